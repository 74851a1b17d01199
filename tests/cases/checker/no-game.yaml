format: 1  # error: does not name its game
