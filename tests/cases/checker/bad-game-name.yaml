format: 1
game: my game  # error: not a name
