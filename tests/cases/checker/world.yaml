doc: A small sound game that the cases beside it include.
game: checked
constants:
  limit: 10
enums:
  color: [red, green]
units:
  hero:
    holds: gear
    slots: {hand: 1}
    fields:
      gold: 0
      friend: {type: hero, default: none}
      marks: {type: [number], default: []}
      name: {type: text, default: "Ada"}
      tint: color.red
    stats:
      might: 10
      rich: gold > limit
    actions:
      rest: gold += 1
      pay:
        takes: {amount: number, tip: {type: number, default: 0}}
        do: gold -= amount + tip
      meet:
        takes: {other: hero}
        do: friend = other
      earn:
        gives: number
        do: [gold += 1, return gold]
  mage:
    extends: hero
    fields: {mana: 5}
  rock:
    fields: {mass: {type: number}}
items:
  gear: {abstract: true, fields: {weight: 1}}
  wand: {extends: gear, tags: [magic], fields: {charges: 3}}
rules:
  twice:
    takes: {x: number}
    gives: number
    do: return 2 * x
