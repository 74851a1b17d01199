format: 1
game: overrides
units:
  fighter:
    fields: {hp: 1, pos_x: 0, tier1: 0, armour: 0, strength: 1}
    stats: {max_health: 100, speed: 1, charge: 1}
    actions: {strike: nothing}
  ogre:
    extends: fighter
    fields:
      armor: 5  # warning: 'armor', armour, fighter
      mp: 1
      pos_y: 0
      tier2: 0
    stats:
      max_helth: 900  # warning: max_helth, did you mean 'max_health'
      min_health: 1
      steed: 2
      pace: steed
      charge: 2
      charges: 3
    actions:
      strkie: nothing  # warning: strkie, strike
  chief:
    extends: ogre
    fields:
      Strength: 2  # warning: Strength, strength, fighter
examples:
  it still builds: expect ogre().max_health == 100
