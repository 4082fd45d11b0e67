add_dependencies(${suite} mavtower-example)
