format: 1
game: quest_patched
doc: quest.yaml after a patch. The tests give it the old name, and load the old game's saves into it.

enums:
  race: [orc, elf, human]  # In another order, and without dwarf.

units:
  hero:
    holds: gear
    fields:
      mana: 10 * level  # New, and first.
      level: {type: whole, default: 1}
      name: {type: text}
      health: {default: 50, min: 0, max: life}
      people: race.orc
      brave: false
      friend: {type: hero, default: none}
      diary: {type: "[text]", default: []}
      grid: {type: "[[number]]", default: []}
      trophies: {type: "[gear]", default: []}
      nickname: {type: text, default: "Little {name}"}
    stats:
      life: 60  # It was 100.
      attack: 5
    actions:
      hurt:
        takes: {amount: number}
        do: health -= amount

  knight:  # No longer a hero.
    holds: sword
    fields:
      name: {type: text}

  statue:
    fields:
      height: 2
      sculptor: {type: text}  # New, with no default.

items:
  gear:
    abstract: true

  sword:
    extends: gear
    fields:
      edge: {type: whole, default: 3}  # It could have a fraction.
    bonus: {attack: 2 * edge}

  amulet:
    extends: gear
    fields:
      charge: 15
    base: {life: charge}
    lasts: 30  # It was for ever.

  poison:
    extends: gear
    every: 1  # It also had `lasts`.
    on_tick: owner.hurt(2)

  bag:
    extends: gear
    holds: gear
    contents: active  # It was inert.

  belt:
    extends: gear
    holds: gear  # It was active.

  letter:  # Without ink.
    extends: gear

  map:
    extends: gear
    fields:
      scale: {type: text, default: "large"}  # It was a number.
