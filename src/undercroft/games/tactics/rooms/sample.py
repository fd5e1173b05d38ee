"""A room to show on a menu. The README has it too, to be solved."""

SAMPLE = """\
Clear it in 3
.....
.B.K.
.b_b.
.@...
boar: hp 2, aims down
knight: hp 2
bloat at 2 3: hp 2
bloat at 4 3: hp 2"""
