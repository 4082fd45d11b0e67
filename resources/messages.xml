<mavlink/>
