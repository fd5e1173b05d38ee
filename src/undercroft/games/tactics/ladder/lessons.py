"""The first chapter, for someone who has read nothing: a line and a room for each rule."""

LESSONS = {
    "Move into the zombie, to strike it.": """
        Clear it in 1
        ...
        .@z
        ...
        zombie: hp 3
    """,
    "Step beside it, and it strikes first. So wait, and let it come to you.": """
        Clear it in 2
        .....
        .@.z.
        .....
        zombie: hp 3
    """,
    "Your blow deals 3, and a zombie that you strike loses its turn.": """
        Clear it in 3
        .....
        z@..z
        .....
        zombie at 1 2: hp 6
        zombie at 5 2: hp 3
    """,
    "After your move, the boar charges along the marked tiles. Step off them.": """
        Clear it in 1
        .....
        _@..B
        .&...
        boar: hp 7, aims at you
    """,
    "After its blow, the ogre must rest. Step off the marks to its side, and strike.": """
        Clear it in 3
        ..O
        .@.
        ...
        ogre: hp 6, aims at you
    """,
    "This ogre is too strong for your sword. Shove it into the pit.": """
        Clear it in 1
        ....
        @O_.
        ....
        ogre: hp 10
    """,
    "A shove stops a blow that is aimed at you. Into a wall, it also deals 2.": """
        Clear it in 2
        .O.
        .@.
        ...
        ogre: hp 5, aims at you
    """,
    "Their blows hit each other too. Step beside the bloat to set it off, and step back.": """
        Clear it in 2
        ....
        @.b.
        ...z
        bloat: hp 2
        zombie: hp 5
    """,
}
