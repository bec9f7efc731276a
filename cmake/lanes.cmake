# add_laned(LAYER SOURCE...): the layer's files that use sim/lanes/lanes.h. Where the system's loader
# can choose between two versions of a function, they are compiled with AVX2 and without.
function(add_laned layer)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE laned)
  # No vector is passed between files, so how the ABI would pass one is of no account.
  set_source_files_properties(${laned} PROPERTIES COMPILE_OPTIONS -Wno-psabi)
  get_target_property(sources ${layer} SOURCES)
  include(CheckCSourceCompiles)
  check_c_source_compiles("#include <stdio.h>
    #if !defined __x86_64__ || !defined __GLIBC__
    #error the loader cannot choose
    #endif
    int main(void) { return 0; }" can_choose_lanes)
  # The loader chooses before a sanitizer is ready.
  if(can_choose_lanes AND SANDTABLE_AVX2 AND NOT SANDTABLE_SANITIZE)
    list(REMOVE_ITEM sources ${laned})
    foreach(version avx2 plain)
      add_library(${layer}-${version} OBJECT ${laned})
      target_include_directories(${layer}-${version} PRIVATE ${PROJECT_BINARY_DIR}/include/${layer}
                                                             ${PROJECT_BINARY_DIR}/include/sim)
      target_compile_options(${layer}-${version} PRIVATE -include sim/lanes/rename.h)
      if(NOT layer STREQUAL sim)
        target_compile_definitions(${layer}-${version}
                                   PRIVATE LANED_OWN="rules/${layer}/lanes/functions.def")
      endif()
      list(APPEND sources $<TARGET_OBJECTS:${layer}-${version}>)
    endforeach()
    target_compile_definitions(${layer}-avx2 PRIVATE LANED_AVX2)
    target_compile_options(${layer}-avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
    optimise_across_files(${layer}-avx2)
  else()
    list(FILTER sources EXCLUDE REGEX "/lanes/choose.c$")
  endif()
  set_target_properties(${layer} PROPERTIES SOURCES "${sources}")
endfunction()
