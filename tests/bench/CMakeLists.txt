# Benchmarks are built with the tests, but are not tests; docs/performance.md says how to run them.
foreach(name play ladder)
  add_executable(bench-${name} bench_${name}.c)
  target_link_libraries(bench-${name} PRIVATE experiments OpenMP::OpenMP_C)
endforeach()
optimise_across_files(bench-play)
link_as_compiled(bench-ladder)
