# The library, its headers, and the CMake package that gives mavtower::core.
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/mavtower)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/mavtower)

# Qt keeps the initialisers of a static library's resources in objects of their own.
get_property(resources GLOBAL PROPERTY mavtower_core_RESOURCE_TARGETS)
set_target_properties(mavtower_core PROPERTIES EXPORT_NAME core)
install(TARGETS mavtower_core ${resources} EXPORT mavtower
    ARCHIVE COMPONENT library
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/mavtower COMPONENT library
    INCLUDES DESTINATION ${headers})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${headers} COMPONENT library
    FILES_MATCHING PATTERN *.h PATTERN cyclone EXCLUDE)

install(EXPORT mavtower NAMESPACE mavtower:: FILE mavtower-targets.cmake
    DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(mavtower-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/mavtower-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/mavtower-config-version.cmake
    DESTINATION ${package} COMPONENT library)
