format: 1
game: rosters
doc: A unit's memories outlast a write to a list in its `among`, unless one who comes, goes or moves has an aura or hears it.

units:
  team:
    fields:
      members: {type: [fighter], default: []}
  fighter:
    holds: gear
    among: [side.members]
    fields:
      side: {type: team}
      strength: 10
      mark: 0
    stats: {attack: strength, armour: 0}
    on_create: side.members += [self]
    actions:
      shout: {gives: number, do: return 0}

items:
  gear: {abstract: true}
  sword: {extends: gear, bonus: {attack: 2}}
  rage: {extends: gear, bonus: {attack: owner.mark}}
  frenzy: {extends: gear, multiply: {attack: 1 + owner.mark}}
  drum: {extends: gear, auras: {beat: {to: fighter, percent: {attack: 50%}}}}
  gong: {extends: gear, auras: {boom: {to: fighter, multiply: {attack: 2}}}}
  flag:
    extends: gear
    fields: {size: 5}
    auras: {wave: {to: fighter, bonus: {armour: size}, unique: true}}
  crowd: {extends: gear, auras: {cheer: {to: fighter, bonus: {armour: it.side.members.count}}}}
  horn:
    extends: gear
    fields: {digit: 1}
    after: {shout: {of: fighter, do: return 10 * result + digit}}

rules:
  felt:
    takes: {who: fighter}
    gives: [number]
    do: return [who.attack, who.armour, who.shout()]

examples:
  each kind of bearer leaves, and comes back: |
    let side = team()
    let ana = fighter(side = side)
    let idler = fighter(side = side)
    let drummer = fighter(side = side, items = [drum()])
    let ensign = fighter(side = side, items = [flag()])
    let herald = fighter(side = side, items = [horn()])
    expect felt(ana) == [15, 5, 1]
    side.members -= [idler]
    expect felt(ana) == [15, 5, 1]
    side.members -= [drummer]
    expect felt(ana) == [10, 5, 1]
    side.members -= [ensign]
    expect felt(ana) == [10, 0, 1]
    side.members -= [herald]
    expect felt(ana) == [10, 0, 0]
    side.members = [herald, idler, drummer] + side.members
    expect felt(ana) == [15, 0, 1]
    side.members = []
    expect felt(ana) == [10, 0, 0]
  the same members in another order: |
    let side = team()
    let ana = fighter(side = side)
    fighter(side = side, items = [flag(size = 5), horn(digit = 1)])
    fighter(side = side, items = [flag(size = -5), horn(digit = 2)])
    expect felt(ana) == [10, 5, 12]
    side.members = side.members.reverse
    expect felt(ana) == [10, -5, 21]
  a bearer who is listed twice loses the first place: |
    let side = team()
    let ana = fighter(side = side)
    let one = fighter(side = side, items = [horn(digit = 1)])
    let two = fighter(side = side, items = [horn(digit = 2)])
    side.members = [one, two, one]
    expect ana.shout() == 12
    side.members = [two, one]
    expect ana.shout() == 21
  one member is written in place: |
    let side = team()
    let ana = fighter(side = side)
    let drummer = fighter(side = side, items = [drum()])
    for round in 1..3 do
      expect ana.attack == 15
      side.members[1] = ana
      expect ana.attack == 10
      side.members[1] = drummer
    end
  an aura that reads the list itself notices anyone: |
    let side = team()
    let ana = fighter(side = side, items = [crowd()])
    expect ana.armour == 1
    fighter(side = side)
    expect ana.armour == 2
  a list too long to compare: |
    let side = team()
    let ana = fighter(side = side)
    let drummer = fighter(side = side, items = [drum()])
    for n in 1..300 do fighter(side = side) end
    expect ana.attack == 15
    side.members -= [drummer]
    expect ana.attack == 10
  a write that is undone: |
    let side = team()
    let ana = fighter(side = side)
    let drummer = fighter(side = side, items = [drum()])
    trial
      side.members -= [drummer]
      expect ana.attack == 10
    end
    expect ana.attack == 15
  a stat under auras follows its own field, its items and their shares: |
    let side = team()
    let ana = fighter(side = side)
    let drummer = fighter(side = side, items = [drum()])
    expect ana.attack == 15
    ana.strength = 20
    expect ana.attack == 30
    ana.equip(sword())
    expect ana.attack == 33
    ana.equip(rage())
    expect ana.attack == 33
    ana.mark = 2
    expect ana.attack == 36
    drummer.equip(gong())
    expect ana.attack == 72
    let bo = fighter(side = side, items = [frenzy()])
    expect bo.attack == 30
    bo.mark = 1
    expect bo.attack == 60
