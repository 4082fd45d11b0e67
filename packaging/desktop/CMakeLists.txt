set(data ${CMAKE_INSTALL_DATADIR})
install(FILES mavtower.desktop DESTINATION ${data}/applications COMPONENT app)
install(FILES local.mavtower.mavtower.metainfo.xml DESTINATION ${data}/metainfo COMPONENT app)
install(FILES mime-types.xml RENAME mavtower.xml DESTINATION ${data}/mime/packages COMPONENT app)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/mavtower.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT app)
