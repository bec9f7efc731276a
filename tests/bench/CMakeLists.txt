# Benchmarks are built with the tests, but are not tests; docs/performance.md says how to run them.
foreach(name play ladder)
  add_executable(bench-${name} bench_${name}.c)
  target_link_libraries(bench-${name} PRIVATE experiments OpenMP::OpenMP_C)
endforeach()
optimise_across_files(bench-play)
link_as_compiled(bench-ladder)

add_executable(bench-spin bench_spin.c)
target_link_libraries(bench-spin PRIVATE OpenMP::OpenMP_C)

# Built by bench.py. --wrap cannot reach calls that link-time optimisation has resolved.
add_executable(bench-serial EXCLUDE_FROM_ALL bench_serial.c)
target_link_libraries(bench-serial PRIVATE cli OpenMP::OpenMP_C)
foreach(name stage_play play_game measure_game parts_write packed_new)
  target_link_options(bench-serial PRIVATE LINKER:--wrap=${name})
endforeach()
link_as_compiled(bench-serial)
