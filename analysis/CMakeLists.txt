find_package(GSL REQUIRED)
find_package(HDF5 1.10 REQUIRED COMPONENTS C)
find_package(ZLIB REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)

add_layer(analysis)
embed_files(analysis page_assets ${CMAKE_CURRENT_SOURCE_DIR}/pages *.html *.css *.js)
# Two headers without code are all that this layer sees of the kernel.
expose_folder(analysis sim/core/limits.h)
expose_folder(analysis sim/doc/asset.h)
target_compile_definitions(analysis PUBLIC SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(analysis PUBLIC m PkgConfig::JANSSON GSL::gsl OpenMP::OpenMP_C
                               PRIVATE HDF5::HDF5 ZLIB::ZLIB ${GLPK_LIBRARY})
