# yaml-language-server: $schema=@STEM@.schema.json
format: 1
game: @GAME@
doc: Two fighters trade blows until one falls.

# Each file in items/ is part of the game. Add one there to add an item.
include: [items/*.yaml]

constants:
  hit_chance: 80%

units:
  fighter:
    holds: gear
    slots: {hand: 2}
    fields:
      name: {type: text, default: "Fighter"}
      health: {default: 30, min: 0}
    stats:
      attack: 4
      alive: health > 0
    actions:
      hurt:
        takes: {amount: number}
        do: health -= amount
      strike:
        doc: One blow, which may miss. Gives whether it landed.
        takes: {foe: fighter}
        gives: bool
        do: |
          let lands = chance(hit_chance)
          if lands then
            foe.hurt(attack)
          end
          return lands
    examples:
      health stops at zero: |
        let ada = fighter(health = 5)
        ada.hurt(8)
        expect ada.health == 0
        expect not ada.alive

items:
  gear:
    doc: Anything that a fighter can carry.
    abstract: true
