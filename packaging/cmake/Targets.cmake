# Gives a target the project's warnings, sanitizers and include root.
function(mavtower_configure target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_options(${target} PRIVATE
        $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers>
        # GCC takes each file of a unity group for a header.
        $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage -fno-semantic-interposition>
        $<$<BOOL:${MAVTOWER_WERROR}>:-Werror>)
    target_link_options(${target} PRIVATE
        "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed,-z,relro,-z,now>")
    if(MAVTOWER_SANITIZE)
        # The check of vptrs opens a pipe, and reports a fault when a test leaves no descriptor.
        target_compile_options(${target} PRIVATE -fsanitize=${MAVTOWER_SANITIZE} -fno-sanitize=vptr
            -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=${MAVTOWER_SANITIZE})
    endif()
endfunction()

# Adds every source under the given folders to a target.
#
# Each folder is compiled as one unit: Qt's headers cost more than our code, so this builds and
# lints several times faster. Names in anonymous namespaces must be unique within a folder.
# NAME_linux.cpp is built on Linux, and NAME_portable.cpp everywhere else.
function(mavtower_add_sources target)
    cmake_parse_arguments(ARG "" "EXCLUDE" "" ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARG_UNPARSED_ARGUMENTS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
             ${folder}/*.cpp ${folder}/*.h)
        if(ARG_EXCLUDE)
            list(FILTER files EXCLUDE REGEX ${ARG_EXCLUDE})
        endif()
        if(LINUX)
            list(FILTER files EXCLUDE REGEX "_portable\\.cpp$")
        else()
            list(FILTER files EXCLUDE REGEX "_linux\\.cpp$")
        endif()
        foreach(file IN LISTS files)
            cmake_path(GET file PARENT_PATH parent)
            string(MAKE_C_IDENTIFIER "${target}_${parent}" group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endforeach()
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# Compiles the files that match the globs, relative to resources/, in as :/mavtower/PATH.
function(mavtower_add_resources target name)
    set(root ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE globs)
    file(GLOB files CONFIGURE_DEPENDS ${globs})
    qt_add_resources(${target} ${name} PREFIX /mavtower BASE ${root} FILES ${files}
                     OUTPUT_TARGETS objects)
    set_property(GLOBAL APPEND PROPERTY ${target}_RESOURCE_TARGETS ${objects})
endfunction()
