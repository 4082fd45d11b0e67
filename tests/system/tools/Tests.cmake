target_compile_definitions(${suite} PRIVATE $<$<BOOL:${MAVTOWER_SANITIZE}>:MAVTOWER_SANITIZED>)
