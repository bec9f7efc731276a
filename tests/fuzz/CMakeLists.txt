# libFuzzer programs for the three readers of input. They need clang; docs/importing.md has the commands.
option(SANDTABLE_FUZZ "Build the fuzzers" OFF)
if(NOT SANDTABLE_FUZZ)
  return()
endif()

target_compile_options(sim PRIVATE -fsanitize=fuzzer-no-link)
foreach(reader scenario force map)
  add_executable(fuzz-${reader} ${reader}.c fuzz.c)
  target_link_libraries(fuzz-${reader} PRIVATE rules)
  target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
