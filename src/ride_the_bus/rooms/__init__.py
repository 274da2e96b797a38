"""Who sits where, on which device, and who may do what.

`model` holds the values. The functions in `people`, `play` and `evening` are commands: each takes a
room and returns the next one, or raises and changes nothing. `commands.carry_out` is the one place
where a command is run, and `codec` turns a room into JSON and back.
"""
