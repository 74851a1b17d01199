format: 1
game: memories
doc: A unit remembers who reaches it and what their auras come to. Each example reads, makes one change, and reads again.

constants:
  low_health: 30

units:
  team:
    holds: gear
    fields:
      members: {type: [fighter], default: []}
      seats: {type: map of number to fighter, default: {}}
    stats:
      living: members.of(fighter).filter(it.health > 0)
  fighter:
    holds: gear
    among: [side, side.living, side.seats.values, token.bearer]
    fields:
      side: {type: team, default: none}
      token: {type: gear, default: none}
      health: {default: 100, min: 0, max: max_health}
    stats: {max_health: 100, attack: 10, armour: 0, speed: 1}
    on_create: if side != none then side.members += [self] end
    actions:
      shout: {gives: number, do: return 0}

items:
  gear:
    abstract: true
    stats:
      bearer: if owner is fighter then owner else none
  pack: {extends: gear, holds: gear, contents: active}
  box: {extends: gear, holds: gear}
  flag:
    extends: gear
    fields: {size: 5}
    auras: {wave: {to: fighter, bonus: {attack: size}}}
    after: {shout: {of: fighter, do: return result + 1}}
  furled_flag: {extends: flag, fields: {open: true}, while: open}
  curse:
    extends: gear
    fields: {share: 0}
    auras: {wither: {to: fighter, percent: {max_health: share}}}
  salve:
    extends: gear
    auras:
      low: {to: fighter, if: it.health <= low_health, bonus: {armour: 1}}
      half: {to: fighter, if: 50 == it.health, bonus: {armour: 10}}
      exact: {to: fighter, if: it.health < 20, bonus: {speed: it.health}}
  tally:
    extends: gear
    auras: {load: {to: fighter, bonus: {speed: it.items.count}}}
  candle:
    extends: gear
    lasts: 10
    auras: {glow: {to: fighter, bonus: {max_health: remaining}}}
  plate: {extends: gear, bonus: {armour: 4}}
  mirror:
    extends: gear
    auras: {echo: {to: fighter, bonus: {attack: it.armour}}}

rules:
  felt:
    doc: The attack that auras add to a fighter, and how many flags hear it.
    takes: {who: fighter}
    gives: [number]
    do: return [who.attack - 10, who.shout()]

examples:
  a source moves between containers and sides: |
    let ana = fighter(side = team())
    let bo = fighter(side = team(), items = [flag(size = 1)])
    let bag = pack()
    let chest = box()
    let banner = flag()
    ana.side.equip(bag)
    expect felt(ana) == [0, 0]
    bag.equip(banner)
    expect felt(ana) == [5, 1]
    banner.size = 6
    expect felt(ana) == [6, 1]
    ana.side.unequip(bag); chest.equip(bag); ana.side.equip(chest)
    expect felt(ana) == [0, 0]
    chest.unequip(bag); bo.equip(bag)
    expect felt(ana) == [0, 0] and felt(bo) == [7, 2]
    ana.side = bo.side
    expect felt(ana) == [7, 2]
    trial
      destroy(bag)
      expect felt(ana) == [1, 1]
    end
    expect felt(ana) == [7, 2]
    destroy(bo)
    expect felt(ana) == [0, 0]
  a member of a map is written: |
    let ana = fighter(side = team())
    let bo = fighter(items = [flag()])
    ana.side.seats[1] = ana
    expect felt(ana) == [0, 0]
    ana.side.seats[1] = bo
    expect felt(ana) == [5, 1]
    ana.side.seats[1] = none
    expect felt(ana) == [0, 0]
  an item that among goes through is moved and destroyed: |
    let ana = fighter(token = box())
    let bo = fighter(items = [flag()])
    expect felt(ana) == [0, 0]
    bo.equip(ana.token)
    expect felt(ana) == [5, 1]
    destroy(ana.token)
    expect felt(ana) == [0, 0]
  a subclass can switch an inherited aura off: |
    let banner = furled_flag()
    let ana = fighter(side = team(items = [banner]))
    expect felt(ana) == [5, 1]
    banner.open = false
    expect felt(ana) == [0, 0]
  a bearer falls and rises, by a write or by a bound: |
    let ana = fighter(side = team())
    let hex = curse()
    let bo = fighter(side = ana.side, items = [flag()])
    bo.side = team(items = [hex])
    bo.health = 0.000001
    expect felt(ana) == [5, 1]
    bo.health = 0
    expect felt(ana) == [0, 0]
    bo.health = 40
    expect felt(ana) == [5, 1]
    hex.share = -100%
    expect felt(ana) == [0, 0]
    hex.share = 0
    expect felt(ana) == [5, 1] and bo.health == 40
  a field comes up to each number that it is compared with, and passes it: |
    let ana = fighter(side = team(items = [salve()]))
    let seen: [number] = []
    for health in [51, 50, 49, 31, 30, 29, 30, 31, 50, 51, 2, 99] do
      ana.health = health
      seen += [ana.armour]
    end
    expect seen == [0, 10, 0, 0, 1, 1, 1, 0, 10, 0, 1, 0]
    ana.health = 7
    expect ana.speed == 8
    ana.health = 6
    expect ana.speed == 7
  what the reached unit carries changes: |
    let ana = fighter(side = team(items = [tally(), mirror()]))
    expect ana.speed == 1 and ana.attack == 10
    ana.equip(plate())
    expect ana.speed == 2 and ana.attack == 14
    destroy(ana.items[0])
    expect ana.speed == 1 and ana.attack == 10
  the clock moves a share, and a bound with it: |
    let ana = fighter(side = team(items = [candle()]))
    ana.health = 110
    wait(4)
    expect ana.max_health == 106 and ana.health == 106
  more sources than a memory has room for: |
    let ana = fighter(side = team())
    for count in 1..20 do
      ana.side.equip(flag(size = 1))
      expect felt(ana) == [count, count] and felt(ana) == [count, count]
    end
