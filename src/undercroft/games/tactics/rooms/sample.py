"""A room to show on a menu. The README has it too, to be solved."""

SAMPLE = """\
Clear it in 3
....z
.....
.....
B...@
.....
zombie: hp 2
boar: hp 5, aims at you"""
