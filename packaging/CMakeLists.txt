# What `cmake --install` installs, in the components daemon, app and library.
include(GNUInstallDirs)

include(cmake/Library.cmake)
if(MAVTOWER_PROGRAMS)
    include(cmake/Programs.cmake)
    if(LINUX)
        add_subdirectory(service)
        if(MAVTOWER_WINDOW)
            add_subdirectory(desktop)
        endif()
        add_subdirectory(debian)
    endif()
endif()
