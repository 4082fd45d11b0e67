add_dependencies(${suite} mavtower mavtowerd mavtowerctl)
