add_executable(sandtable-faulty faulty.c)
target_link_libraries(sandtable-faulty PRIVATE cli)
target_link_options(sandtable-faulty PRIVATE LINKER:--wrap=play_game)
link_as_compiled(sandtable-faulty)

# Each test_NAME.py is one test, named cli-NAME. Debian's own Python is the one that has h5py.
find_program(SANDTABLE_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" name ${file})
  add_test(NAME cli-${name} COMMAND ${SANDTABLE_PYTHON} -B -m unittest test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli-${name} PROPERTIES ENVIRONMENT SANDTABLE=$<TARGET_FILE:sandtable>)
endforeach()
set_property(TEST cli-files APPEND PROPERTY ENVIRONMENT
             LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/damaged-files.supp)
