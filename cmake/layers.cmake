# add_layer(FOLDER): a library of every .c file below the current folder.
# Headers are included by their path from the root ("sim/core/play.h"), but a target sees only the
# folders of the layers that it links, so an include against the arrows fails to build.
function(add_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(${folder} STATIC ${sources})
  expose_folder(${folder} ${folder})
endfunction()

# expose_folder(TARGET FOLDER): lets TARGET, and whatever links it, include "FOLDER/...".
function(expose_folder target folder)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  get_filename_component(parent ${root}/${folder} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# optimise_across_files(TARGET): link-time optimisation, where the build asks for it and has it.
function(optimise_across_files target)
  if(lto_works)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    target_compile_options(${target} PRIVATE -ffat-lto-objects -fno-tree-vectorize -finline-limit=400
                           --param=max-inline-insns-auto=80)
    target_link_options(${target} PRIVATE --param=inline-unit-growth=200 -Wno-psabi)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
      # Small records are cleared faster by plain stores than by `rep stos`.
      target_compile_options(${target} PRIVATE -mstringop-strategy=vector_loop)
    endif()
  endif()
endfunction()

# link_as_compiled(TARGET): spares TARGET, and whatever links it, the half minute that that takes.
function(link_as_compiled target)
  if(lto_works)
    target_link_options(${target} PUBLIC -fno-lto)
  endif()
endfunction()

if(SANDTABLE_LTO AND CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT lto_works)
endif()
