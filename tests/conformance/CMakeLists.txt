# One suite, run for every shipped scenario and every system's mirror.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(test-conformance ${sources})
target_link_libraries(test-conformance PRIVATE test_support OpenMP::OpenMP_C)

file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/experiments/scenarios/*.yaml mirrors/*.yaml)
foreach(scenario IN LISTS scenarios)
  get_filename_component(name ${scenario} NAME_WE)
  add_test(NAME conformance-${name} COMMAND test-conformance ${name} sound)
  add_test(NAME skill-${name} COMMAND test-conformance ${name} skill)
  # These play thousands of games; the sanitizer run leaves them out.
  set_tests_properties(skill-${name} PROPERTIES LABELS statistical)
endforeach()
