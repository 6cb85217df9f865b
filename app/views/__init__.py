"""Read-only values that `play` hands to the screens and the commands. None is a stored form."""
