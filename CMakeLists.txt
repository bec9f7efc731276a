cmake_minimum_required(VERSION 3.20)
project(sandtable VERSION 1.0.0 LANGUAGES C DESCRIPTION "Monte Carlo balance analyzer for tabletop wargames")

option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_WERROR "Treat warnings as errors" OFF)
option(SANDTABLE_LTO "Optimise across files in release builds" ON)
set(SANDTABLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 doubles the time to build and gains less than the inlining that cmake/layers.cmake asks for.
if(CMAKE_C_FLAGS_RELEASE STREQUAL "-O3 -DNDEBUG")
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Results must not depend on the compiler: no contraction, and never -ffast-math.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wno-overlength-strings
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
add_compile_definitions(_XOPEN_SOURCE=700)
if(SANDTABLE_WERROR)
  add_compile_options(-Werror)
endif()
if(SANDTABLE_SANITIZE)
  add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS C)
include(cmake/layers.cmake)
include(cmake/embed.cmake)

foreach(folder sim rules analysis experiments cli packaging)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
