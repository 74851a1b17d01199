format: 1
game: quest
doc: A value of every type and an item of every kind, for the tests of the C interface and of saves.

constants:
  top_life: 100
  a_half: 0.5
  debt: -2.25
  motto: '"On \"and\" on"'
  primes: [2, 3, 5]
  eldest: race.elf

enums:
  race: [human, elf, dwarf]

units:
  hero:
    holds: gear
    slots: {hand: 1}
    fields:
      name: {type: text}
      health: {default: 50, min: 0, max: life}
      people: race.human
      level: {type: whole, default: 1}
      brave: false
      friend: {type: hero, default: none}
      diary: {type: "[text]", default: []}
      grid: {type: "[[number]]", default: []}
      trophies: {type: "[gear]", default: []}
    stats:
      life: top_life + friend_level
      friend_level: if friend == none then 0 else friend.level
      attack: 5
      title: {type: text, own: "{name} the {people}"}
      frailty: 100 / health
    actions:
      hurt:
        takes: {amount: number, times: {type: whole, default: 1}}
        do: health -= amount * times
      greet:
        takes: {other: hero}
        gives: text
        do: return "Hello, {other.name}"
      write:
        takes: {line: text}
        do: diary += [line]
      shout: |
        health -= 1
        print name, "shouts"
        emit shout(who = self, words = "{name}!", volume = 2.5, people = people, carried = items)
        health -= 1
      forge:
        gives: sword
        do: return sword(edge = level)
      recruit:
        takes: {count: whole}
        gives: "[hero]"
        do: |
          let band: [hero] = []
          for i in 1..count do band += [hero(name = "Recruit {i}")] end
          return band
      roll:
        gives: number
        do: return random(1, 1000000)
      blunder: |
        write("Oops {roll()}")
        equip(poison())
        wait(2)
        give_up()
      give_up: require false, "{name} gives up"
      spin: while true do level += 1 end

  knight:
    extends: hero

  statue:
    fields:
      height: 2

items:
  gear:
    abstract: true

  sword:
    extends: gear
    tags: [sharp]
    slot: hand
    fields:
      edge: {default: 3, min: 0}
    bonus: {attack: edge}

  amulet:
    extends: gear
    base: {life: 20}
    percent: {attack: 50%}
    multiply: {attack: 2}

  poison:
    extends: gear
    lasts: 5
    every: 1
    on_tick: owner.hurt(2)

  bag:
    extends: gear
    holds: gear

  belt:
    extends: gear
    holds: gear
    contents: active

  relic:
    extends: gear
    holds: gear

  letter:
    extends: gear
    fields:
      ink: 1

  map:
    extends: gear
    fields:
      scale: 10

rules:
  duel:
    takes: {first: hero, second: hero}
    gives: hero
    do: |
      first.hurt(second.attack + random(0, 1))
      second.hurt(first.attack + random(0, 1))
      return if first.health >= second.health then first else second

  total_edge:
    takes: {blades: "[sword]"}
    gives: number
    do: return blades.sum(it.edge)
