format: 1
game: clamped_default
doc: No field here drifts, so nothing but the clamping itself can outdate what the captain remembers of his aura.
units:
  captain:
    among: []
    fields:
      rank: {default: 9, max: 3}
      first_attack: attack
    stats: {attack: 10}
    auras:
      drill: {to: captain, bonus: {attack: it.rank}}
examples:
  a default is clamped after another has read the aura: expect captain().attack == 13
