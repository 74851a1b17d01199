format: 1
game: horde
include: [../horde/game.yaml]

rules:
  count_out:
    takes: {crowd: field}
    do: for m in crowd.mobs do emit seen(who = m, words = "at {m.x}") end
