# A project of its own, which uses mavtower as any other would. See docs/library.md.
cmake_minimum_required(VERSION 3.25)
project(listen_from_thread LANGUAGES CXX)

set(MAVTOWER_GIT "" CACHE STRING "A git URL to fetch mavtower from, in place of an installed one")
set(MAVTOWER_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(MAVTOWER_GIT)
    include(FetchContent)
    FetchContent_Declare(mavtower GIT_REPOSITORY ${MAVTOWER_GIT} GIT_TAG ${MAVTOWER_GIT_TAG})
    FetchContent_MakeAvailable(mavtower)
else()
    find_package(mavtower 0.1 REQUIRED)
endif()

add_executable(listen_from_thread listen_from_thread.cpp)
target_link_libraries(listen_from_thread PRIVATE mavtower::core)
