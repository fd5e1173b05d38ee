"""The first chapter, for someone who has read nothing: a line and a room for each rule."""

LESSONS = {
    "Step toward the zombie, into it, to strike it.": """
        Clear it in 1
        ...
        .@z
        ...
        zombie: hp 3
    """,
    "Your blow deals 3, and a struck zombie loses its turn.": """
        Clear it in 2
        ...
        .@z
        ...
        zombie: hp 6
    """,
    "Whoever steps beside the other is struck first. So wait, and let it come.": """
        Clear it in 2
        .....
        .@.z.
        .....
        zombie: hp 3
    """,
    "The arrow lands on the red tiles after your move, whoever is there. Step off.": """
        Clear it in 1
        .&&.
        z@.a
        ....
        archer: hp 3, aims left
        zombie: hp 3
    """,
}
