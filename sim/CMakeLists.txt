pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(RANDOM123_INCLUDE Random123/philox.h REQUIRED)

add_layer(sim)
add_laned(sim
          ai/deploy_places.c
          ai/rank.c
          ai/spots.c
          ai/spots_intent.c
          ai/survey.c
          ai/survey_rate.c
          core/near.c
          core/nearest.c
          space/points.c
          space/table_follow.c
          space/table_probe.c
          space/table_sight.c
          space/table_walk.c)
optimise_across_files(sim)
target_include_directories(sim SYSTEM PRIVATE ${RANDOM123_INCLUDE})
target_link_libraries(sim PUBLIC m PRIVATE PkgConfig::YAML PkgConfig::JANSSON EXPAT::EXPAT
                                           ZLIB::ZLIB ${CSV_LIBRARY} OpenMP::OpenMP_C)
