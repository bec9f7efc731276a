# Each cmd_NAME.c defines `const Command NAME_command`.
file(GLOB command_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cmd_*.c)
set(declarations "")
set(entries "")
foreach(file IN LISTS command_files)
  string(REGEX REPLACE "^cmd_(.*)\\.c$" "\\1_command" symbol ${file})
  string(APPEND declarations "extern const Command ${symbol};\n")
  string(APPEND entries "&${symbol}, ")
endforeach()
file(CONFIGURE OUTPUT commands.c CONTENT
     "#include \"cli/command.h\"\n${declarations}const Command *const commands[] = {${entries}NULL};\n")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cli STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/commands.c)
expose_folder(cli cli)
target_link_libraries(cli PUBLIC experiments)

function(add_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE cli ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_program(sandtable main/plain.c)
optimise_across_files(sandtable)

option(SANDTABLE_MPI "Build sandtable-mpi when MPI is found" ON)
if(SANDTABLE_MPI)
  find_package(MPI QUIET COMPONENTS C)
  if(MPI_C_FOUND)
    add_program(sandtable-mpi main/mpi.c MPI::MPI_C)
    link_as_compiled(sandtable-mpi)
  endif()
endif()
