format: 1
game: circles
units:
  fighter:
    holds: gear
    among: [allies.filter(it.speed > 0)]  # error: fighter.among -> fighter.speed, the aura 'haste'
    fields: {allies: {type: [fighter], default: []}}
    stats: {speed: 1}
  archer:
    holds: gear
    among: [leader]
    fields: {leader: {type: archer, default: none}}
    stats: {aim: 1, range: 1}
items:
  gear: {abstract: true}
  drum: {extends: gear, auras: {haste: {to: fighter, bonus: {speed: 1}}}}
  lens:
    extends: gear
    auras:
      focus:
        to: archer
        if: it.leader.range > 1  # error: lens.auras.focus.if -> archer.range, of any unit
        bonus: {aim: 1, range: 1}
