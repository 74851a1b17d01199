format: 1
game: bad
units:
  fighter:
    holds: banner
    among: [allies]
    fields: {allies: {type: [fighter], default: []}}
    stats: {attack: 10}
items:
  banner:
    auras:
      rally: {to: fighter, bonus: {attack: 10% * owner.attack}}  # error: depends on itself, fighter.attack, x.base.attack
