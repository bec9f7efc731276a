find_package(Threads REQUIRED)

add_layer(experiments)
embed_files(experiments shipped_scenarios ${CMAKE_CURRENT_SOURCE_DIR}/scenarios *.yaml *.csv)
target_link_libraries(experiments PUBLIC rules analysis Threads::Threads)
