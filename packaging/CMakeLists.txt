# Scenarios, rule data and report assets are built into the program. The copies installed here are
# for reading and for starting from.
include(GNUInstallDirs)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/sandtable.1)
set(completion ${CMAKE_CURRENT_BINARY_DIR}/sandtable.bash)
add_custom_command(
  OUTPUT ${man_page} ${completion}
  COMMAND sandtable --man-page > ${man_page}
  COMMAND sandtable --bash-completion > ${completion}
  DEPENDS sandtable)
add_custom_target(manual ALL DEPENDS ${man_page} ${completion})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
set(data ${CMAKE_INSTALL_DATADIR}/sandtable)
install(TARGETS sandtable)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME sandtable)
install(DIRECTORY ../experiments/scenarios ../examples DESTINATION ${data})
install(FILES slurm-array.sh DESTINATION ${data}/examples)
install(DIRECTORY ../rules DESTINATION ${data} FILES_MATCHING PATTERN *.yaml)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
if(TARGET sandtable-mpi)
  install(TARGETS sandtable-mpi COMPONENT mpi)
endif()

# Two packages, so that a designer's laptop needs no MPI.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sandtable project" CACHE STRING "The packages' Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "Scripted sides play a scenario many times under its full rules, and a report
says whether it is fair and what would make it so. The rule systems are
unofficial, and parts of them are assumed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME sandtable)
set(CPACK_DEBIAN_MPI_PACKAGE_NAME sandtable-mpi)
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "sandtable (= ${PROJECT_VERSION}), mpi-default-bin")
include(CPack)
