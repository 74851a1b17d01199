format: 1
include: [world.yaml]
constants:
  egg: hen + 1
  hen: egg + 1  # error: 'egg' is defined by itself, egg -> hen -> egg
  word: "hello"  # error: quotes inside them
units:
  node:
    holds: gear
    fields:
      next: {type: node, default: none}
    stats:
      length: 1 + next.length  # error: defined by itself, declare its type
      glow: items.sum(it.lit)  # error: 'lit' is not one
      lit: true
