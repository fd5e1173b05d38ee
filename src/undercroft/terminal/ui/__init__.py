"""What every page is made of: a canvas, colours, keys, lists and dialogs."""
