add_executable(log-index-bench ${CMAKE_CURRENT_LIST_DIR}/bench/log_index_bench.cpp)
mavtower_configure(log-index-bench)
target_link_libraries(log-index-bench PRIVATE mavtower_core)
target_link_libraries(${suite} PRIVATE mavtower_replay)
