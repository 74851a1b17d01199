format: 1
game: arena
include: [items/*.yaml]

units:
  fighter:
    holds: gear
    fields:
      name: {type: text}
      health: {default: 30, min: 0}
    stats:
      attack: 4
      alive: health > 0
    actions:
      hurt:
        takes: {amount: number}
        do: |
          health -= amount
          emit wound(who = self, amount = amount)

items:
  gear: {abstract: true}

rules:
  strike:
    takes: {attacker: fighter, target: fighter}
    do: |
      require attacker.alive, "{attacker.name} cannot fight on"
      target.hurt(attacker.attack)
