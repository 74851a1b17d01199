format: 1
game: tower
doc: What a shipped game asks of the C interface.

constants:
  toll: 5
  floors: ['"cellar"', '"hall"']

enums:
  rank: [serf, squire, lord]

units:
  hero:
    doc: Someone who climbs.
    holds: gear
    slots: {hand: 1, head: 1}
    fields:
      name: '"Ada"'
      gold: {default: 10, doc: What is left to spend.}
      health: {default: 50, min: 0, max: life}
      status: rank.squire
      x: 0
      friend: {type: hero, default: none}
    stats:
      life: 100
      attack: {own: 10, final: "min(it, 40)"}
    actions:
      pay:
        takes: {price: {type: number, doc: In gold.}}
        do: |
          emit offer(who = self, price = price)
          require gold >= price, "{name} is {price - gold:.1} short {{really}}"
          gold -= price
      promote:
        takes: {to: rank}
        gives: rank
        do: |
          let before = status
          status = to
          emit promotion(to = to)
          return before
      die: |
        emit death(who = self, words = "{name} falls")
        destroy(self)
      roll:
        gives: number
        do: return random(1, 1000000)

  knight:
    extends: hero

items:
  gear: {abstract: true}
  sword:
    extends: gear
    tags: [sharp]
    slot: hand
    fields: {edge: 3}
    bonus: {attack: edge}
  pike: {extends: gear, slot: [hand, hand]}
  boots: {extends: gear, slot: feet}
  crown:
    extends: gear
    slot: head
    requires: {only a lord may wear it: owner.status == rank.lord}
    base: {attack: 2, life: 20}
    percent: {attack: 50%}
    multiply: {attack: 2}
  curse: {extends: gear, percent: {attack: -150%}}
  cloak: {extends: gear, bonus: {attack: if is_dark() then 7 else 0}}
  bag: {extends: gear, holds: gear}
  satchel: {extends: gear, holds: gear, slots: {feet: 1}}
  regrowth: {extends: gear, every: 1, on_tick: owner.health += 1}
  leech:
    extends: gear
    every: 1
    on_tick: |
      owner.health -= 10
      emit bite(who = owner)
      require now != 2, "the leech is full"
  spin: {extends: gear, every: 1, lasts: 1, on_tick: while true do owner.x += 1 end}
  bomb:
    extends: gear
    lasts: 1
    on_expire: owner.gold = 1 / 0
  clinger:
    extends: gear
    lasts: 1
    base: {life: 50}
    on_unequip: require false, "it will not let go"

rules:
  can_see:
    host: true
    takes: {from: hero, to: hero}
    gives: bool
    do: return abs(from.x - to.x) <= 5
  is_dark:
    host: true
    gives: bool
    do: return false
  path:
    host: true
    takes: {goal: text, by: rank}
    gives: "[number]"
    do: return [1]
  shoot:
    takes: {from: hero, to: hero}
    do: |
      from.gold -= 1
      require can_see(from, to), "no line of sight"
      to.health -= from.attack
  distance:
    gives: number
    do: return path("the {floors[1]}", rank.lord).sum(it)
  loot: |
    let blade = sword(edge = 9)
    let spares = [sword(), sword()]
    emit found(item = blade, note = 1, spares = spares)
  rummage: |
    let empty = bag()
    emit found(item = empty, note = "dusty")
  chatter:
    takes: {count: whole}
    do: for i in 1..count do emit line(words = "line {i}") end
  names:
    takes: {count: whole}
    gives: "[text]"
    do: return (1..count).map("name {it}")
