# Benchmarks are built with the tests, but are not tests: run tests/bench/bench.py.
add_executable(bench-play bench_play.c)
target_link_libraries(bench-play PRIVATE experiments)
optimise_across_files(bench-play)
