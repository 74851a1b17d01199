format: 1
game: delve
doc: An archer, two goblins, and a shop.

# The first edition had other names for these, and its saves still load.
renamed: {hero.gold: coins, bow: longbow}

constants:
  bounty: 15

units:
  creature:
    abstract: true
    holds: gear
    fields:
      x: {type: whole}
      y: {type: whole}
      health: {default: life, min: 0, max: life}
    stats:
      life: 20
      attack: 3
    actions:
      step:
        takes: {dx: whole, dy: whole}
        do: |
          require is_floor(x + dx, y + dy), "there is a wall in the way"
          x += dx
          y += dy
      hurt:
        takes: {amount: number}
        do: |
          health -= amount
          emit wound(who = self, amount = amount)

  hero:
    extends: creature
    slots: {hand: 1}
    fields:
      coins: 30
    stats:
      attack: 6
    actions:
      buy:
        takes: {ware: gear}
        do: |
          require coins >= ware.price, "you are {ware.price - coins} coins short"
          coins -= ware.price
          equip(ware)
      shoot:
        takes: {target: goblin}
        do: |
          require can_see(x, y, target.x, target.y), "you cannot see it from here"
          target.hurt(attack + random(0, 1))
          if target.health == 0 then
            coins += bounty
            emit kill(bounty = bounty)
            destroy(target)
          end

  goblin:
    extends: creature
    stats:
      life: 12

  level:
    fields:
      player: hero(x = 1, y = 1)
      goblins: "[goblin(x = 6, y = 2), goblin(x = 8, y = 4)]"
    actions:
      goblins_act: |
        goblins = goblins.of(goblin)
        for foe in goblins.filter(can_see(it.x, it.y, player.x, player.y)) do
          player.hurt(foe.attack)
        end

items:
  gear:
    abstract: true
    stats: {price: 0}
  longbow:
    doc: Hits harder.
    extends: gear
    tags: [for_sale]
    slot: hand
    stats: {price: 20}
    bonus: {attack: 4}
  tonic:
    doc: Heals for a while, and steadies the hand.
    extends: gear
    tags: [for_sale]
    stats: {price: 15}
    lasts: 4
    every: 1
    on_tick: owner.health += 2
    percent: {attack: 50%}

rules:
  # The program has the map. These stand in for it in the examples.
  is_floor:
    host: true
    takes: {x: whole, y: whole}
    gives: bool
    do: return true
  can_see:
    host: true
    takes: {x: whole, y: whole, to_x: whole, to_y: whole}
    gives: bool
    do: return true

examples:
  a longbow kills a goblin in two shots: |
    let here = level()
    here.player.buy(longbow())
    for shot in 1..2 do here.player.shoot(here.goblins[0]) end
    expect here.player.coins == 30 - 20 + bounty
