add_dependencies(${suite} mavtower-message-table)
