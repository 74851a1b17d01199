format: 1
game: drifting
doc: Bounds that depend on other objects, and stacks among starting items.

units:
  realm: {fields: {cap: 100}}
  wearer: {abstract: true, holds: gear, fields: {room: 2}}
  hero:
    extends: wearer
    slots: {neck: 2}
    fields:
      land: {type: realm, default: realm()}
      lift: 0
      health: {default: max_health, min: 0, max: max_health}
      shield: {default: health, max: health}
      seen: 0
    stats:
      max_health: land.cap + lift
  greedy:
    extends: hero
    on_create: |
      land.cap = 10
      seen = health
  plain:
    extends: wearer
    fields:
      health: {default: max_health, max: max_health}
    stats: {max_health: 100}
  shrine:
    fields: {x: 0}
    auras:
      grace: {to: pilgrim, if: it.x == x, bonus: {max_health: 50}}
  pilgrim:
    among: [home]
    fields:
      health: {default: max_health, max: max_health}
      x: 5
      home: {type: shrine, default: shrine(x = 5)}
    stats: {max_health: 100}

items:
  gear: {abstract: true, fields: {number: 0}}
  belt:
    extends: gear
    fields: {girth: 50}
    bonus: {max_health: girth}
    on_unequip: girth = 0
  bead: {extends: gear, slot: neck, stacks: {most: owner.room}, bonus: {max_health: 1}}
  ember:
    extends: gear
    stacks: {most: owner.room}
    on_renew: number += it.number
  melting:
    extends: gear
    fields: {ice: {default: 10, max: 10 - now}}
    bonus: {max_health: ice}

examples:
  a bound that reads a drifting field drifts with it: |
    let ana = hero()
    ana.land.cap = 40
    expect ana.shield == 40
    ana.land.cap = 100
    expect ana.shield == 100 and ana.health == 100

  a write that moves a bound clamps before it takes effect: |
    let ana = hero()
    ana.land.cap = 40
    ana.lift = 30
    expect ana.max_health == 70 and ana.health == 40

  a bound that failed can be mended: |
    let ana = hero()
    destroy(ana.land)
    ana.land = realm(cap = 60)
    expect ana.health == 60

  a constructor reads as stored, and clamps at its end: |
    let ana = greedy()
    expect ana.seen == 100
    ana.land.cap = 100
    expect ana.health == 10

  a write to an item stores what its owner read as: |
    let ana = hero(items = [belt()])
    ana.land.cap = 20
    ana.items[0].number = 1
    ana.land.cap = 100
    expect ana.health == 70

  a swap loses no health to what its effects write: |
    let ana = plain(items = [belt()])
    ana.replace(ana.items[0], belt())
    expect ana.health == 150

  a share that reads a drifting field is never stale: |
    let ana = plain(items = [melting()])
    expect ana.max_health == 110
    wait(4)
    expect ana.max_health == 106

  a default waits for the fields that an aura reads: |
    expect pilgrim().health == 150

  walking out of an aura clamps, as any write to the same object does: |
    let ana = pilgrim()
    ana.x = 6
    ana.x = 5
    expect ana.max_health == 150 and ana.health == 100

  most is read for starting items once the defaults are there: |
    let ana = hero(items = (1..3).map(bead(number = it)))
    expect ana.items.map(it.number) == [2, 3] and ana.health == 102
    expect error "neck" do hero(room = 3, items = [bead(), bead(), bead()]) end
    let bo = hero(items = [ember(number = 1), ember(number = 2), ember(number = 4)])
    expect bo.items.map(it.number) == [5, 2]
