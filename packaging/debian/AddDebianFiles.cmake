# Run by cpack on the staged files. Adds what Debian's policy asks of each package.
cmake_minimum_required(VERSION 3.25)

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../resources/messages.LICENSE messages_license)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} key)
    set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    foreach(file changelog copyright)
        configure_file(${CMAKE_CURRENT_LIST_DIR}/${file}.in ${share}/doc/${package}/${file}
            @ONLY NO_SOURCE_PERMISSIONS)
    endforeach()
    file(GLOB pages ${share}/man/man1/*.1)
    execute_process(COMMAND gzip -9n ${pages} ${share}/doc/${package}/changelog
        COMMAND_ERROR_IS_FATAL ANY)
    # Whatever the builder's umask.
    execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/${component}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
