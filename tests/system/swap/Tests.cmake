target_link_libraries(${suite} PRIVATE mavtower_editor)
