pkg_check_modules(CUNIT REQUIRED IMPORTED_TARGET cunit)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
expose_folder(test_support tests/support)
embed_files(test_support test_scenarios ${PROJECT_SOURCE_DIR}/experiments/scenarios *.yaml *.csv)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC rules PkgConfig::CUNIT)

# The tests link the libraries as compiled; only the program and the benchmark are optimised whole.
if(lto_works)
  target_link_options(test_support PUBLIC -fno-lto)
endif()

# Each folder of unit/ and rules/ is one CUnit program, named test-FOLDER.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true unit/* rules/*)
foreach(folder IN LISTS folders)
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  if(NOT sources)
    continue()
  endif()
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE test_support)
  if(folder MATCHES "/tests/rules/[^/]*$")
    target_link_libraries(test-${name} PRIVATE ${name})
  elseif(TARGET experiments)
    target_link_libraries(test-${name} PRIVATE experiments)
  endif()
  add_test(NAME ${name} COMMAND test-${name})
endforeach()

# The other folders bring their own targets.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
