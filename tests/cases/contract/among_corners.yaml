format: 1
game: among_corners
doc: Auras and reactions together with containers, copies, trials and the clock.
mixins:
  cheer:
    fields: {cheer_by: 3}
    auras:
      cheer: {to: fighter, if: it.side == owner.side, bonus: {attack: cheer_by}}
  mourner:
    fields: {mourned: 0}
    after:
      die: {of: fighter, if: it != owner, do: mourned += 1}
  regen:
    every: 1
    on_tick: owner.hp += 1
units:
  journal: {fields: {lines: {type: [text], default: []}}}
  team:
    holds: gear
    fields:
      members: {type: [fighter], default: []}
      foes: {type: team, default: none}
      book: {type: journal, default: journal()}
      table: {type: map of number to fighter, default: {}}
      grid: {type: [fighter], default: []}
  fighter:
    holds: gear
    among: [side, side.members, side.foes.members, side.table.values, side.grid, beacon.owner_unit]
    fields:
      side: {type: team}
      beacon: {type: marker, default: none}
      x: 0
      name: '"f"'
      hp: {default: max_hp, min: 0, max: max_hp}
    stats:
      max_hp: 100
      attack: 10
      armour: 0
      speed: 10
      dmg: {takes: {foe: fighter, k: {type: number, default: 2}}, own: 10 * k, final: it - foe.armour}
    on_create: side.members += [self]
    actions:
      say: {takes: {s: text}, do: 'side.book.lines += [s]'}
      die: destroy(self)
      hurt: {takes: {n: number}, gives: number, do: hp -= n; return n}
      ping: nothing
      label: {gives: text, do: return name}
  lord: {extends: fighter, with: [cheer, mourner, regen]}
  loner: {extends: fighter, among: []}
  ghost:
    extends: fighter
    lasts: 3
    every: 1
    on_tick: say("ghost tick {remaining}")
    on_expire: say("ghost gone")
    after: {die: 'say("rattle {name}")'}
items:
  gear: {abstract: true}
  marker: {extends: gear, stats: {owner_unit: if owner is fighter then owner else none}}
  pack: {extends: gear, holds: gear, contents: active}
  box: {extends: gear, holds: gear}
  switchpack: {extends: pack, fields: {on: true}, while: on}

  flag:
    extends: gear
    fields: {n: 5, r: 100}
    auras:
      flag: {to: fighter, if: abs(it.x) <= r, bonus: {attack: n}}
  uniq:
    extends: gear
    fields: {b: 0, p: 0, m: 1}
    auras:
      u: {to: fighter, unique: true, bonus: {armour: b}, percent: {speed: p}, multiply: {speed: m}}
  uniq2:
    extends: gear
    auras:
      u: {to: fighter, unique: true, bonus: {armour: -7}}
  notuniq:
    extends: uniq2
    auras:
      u: {unique: false, bonus: {speed: 1}}
  vigour:
    extends: gear
    auras: {v: {to: fighter, if: it.x == 0 and it.hp > 0, bonus: {max_hp: 50}}}
  timed:
    extends: gear
    lasts: 10
    auras: {t: {to: fighter, bonus: {attack: remaining}}}
  counter:
    extends: gear
    auras: {c: {to: fighter, bonus: {speed: it.items.count}}}
  slayer:
    extends: gear
    auras: {s: {to: fighter, percent: {dmg: if foe is lord then k * 50% else 0}}}
  spy:
    extends: gear
    fields: {tag: {type: text}}
    before: {ping: {of: fighter, do: 'it.say("b{tag}")'}}
    after: {ping: {of: fighter, do: 'it.say("a{tag}")'}}
  hispy: {extends: spy, priority: 5, after: {ping: {priority: -1}}}
  bomb:
    extends: gear
    fields: {heard: 0}
    after:
      die:
        of: fighter
        do: |
          heard += 1
          let v = it.side.members.of(fighter).first(f -> f != owner)
          if v != none then v.die() end
  cool:
    extends: gear
    fields: {runs: 0}
    after: {hurt: {cooldown: n, if: result > 0, do: runs += 1; return result * 2}}
  cooler:
    extends: cool
    after: {hurt: 'return super + 1'}
  ticker:
    extends: gear
    every: 1
    lasts: 3
    on_tick: if owner is fighter then owner.say("item tick") end
    on_expire: if owner is fighter then owner.say("item gone") end
examples:
  moved sources: |
    let t = team(); let a = fighter(side = t); let b = fighter(side = team())
    let f = flag(); let p = pack(); let bx = box()
    expect a.attack == 10
    a.equip(p); p.equip(f)
    expect a.attack == 15 and b.attack == 10
    f.n = 6
    expect a.attack == 16
    a.unequip(p); expect a.attack == 10
    b.equip(p); expect a.attack == 10 and b.attack == 16
    t.foes = b.side; expect a.attack == 16
    b.unequip(p); bx.equip(p); b.equip(bx); expect a.attack == 10 and b.attack == 10
    bx.unequip(p); t.equip(p); expect a.attack == 16 and b.attack == 10
    p.equip(flag()); expect a.attack == 21
    destroy(f); expect a.attack == 15
    trial destroy(p); expect a.attack == 10 end
    expect a.attack == 15
    destroy(t.foes); expect a.attack == 15
  switch: |
    let t = team(); let a = fighter(side = t)
    let s = switchpack(items = [pack(items = [flag(), spy(tag = "1")])])
    fighter(side = t, items = [s])
    expect a.attack == 15
    s.on = false
    a.ping()
    expect a.attack == 10 and t.book.lines == []
    s.on = true
    a.ping()
    expect a.attack == 15 and t.book.lines == ["b1", "a1"]
  indexed among: |
    let t = team(); let a = fighter(side = t); let b = fighter(side = team(), items = [flag()])
    t.table[1] = a; expect a.attack == 10
    t.table[1] = b; expect a.attack == 15
    t.table[1] = none; expect a.attack == 10
    t.grid = [a, a]; expect a.attack == 10
    t.grid[1] = b; expect a.attack == 15
    t.grid[0] = b; expect a.attack == 15
    t.grid[0] = a; t.grid[1] = a; expect a.attack == 10
    let m = marker()
    a.beacon = m; expect a.attack == 10
    b.equip(m); expect a.attack == 15
    destroy(m); expect a.attack == 10
  unique: |
    let t = team(); let a = fighter(side = t, items = [uniq(b = 7, p = 10%, m = 0.5)])
    let b = fighter(side = t, items = [uniq2(), uniq(b = 1, p = -20%, m = 1.5)])
    expect a.armour == 7 and b.armour == -7 and a.speed == 4 and b.speed == 12
    expect a.bonus.armour == 7 and a.percent.speed == -0.2 and b.multiply.speed == 1.5 and a.base.speed == 10
    t.equip(notuniq())
    expect a.armour == 0 and b.armour == -14 and a.speed == 4.4
  loner: |
    let t = team(items = [flag()]); let a = loner(side = t, items = [flag(n = 1)]); let b = fighter(side = t)
    expect a.attack == 11 and b.attack == 16
  lord: |
    let t = team(); let a = lord(side = t); let b = fighter(side = t)
    expect a.attack == 13 and b.attack == 13
    let c = copy(a)
    expect b.attack == 13 and c.attack == 16
    t.members += [c]
    expect b.attack == 16
    c.cheer_by = 10
    expect b.attack == 23
    b.die()
    expect a.mourned == 1 and c.mourned == 1
    a.hp = 50; c.hp = 40; wait(2)
    expect a.hp == 52 and c.hp == 42
    a.die()
    expect c.attack == 20 and c.mourned == 2
  bounds: |
    let t = team(items = [vigour()]); let a = fighter(side = t)
    expect a.max_hp == 150
    a.hp = 150; expect a.hp == 150
    let b = fighter(side = t); b.hp = 150
    let v = t.items[0]
    t.unequip(v); expect a.hp == 100
    t.equip(v); expect a.hp == 150
    t.unequip(v); a.equip(box()); b.hp -= 10; t.equip(v)
    expect a.hp == 100 and b.hp == 90
    a.hp = 150; a.x = 1; a.x = 0
    expect a.hp == 100
    a.hp = 150; t.unequip(v)
    let c = copy(a)
    t.equip(v)
    expect c.hp == 150
  clock: |
    let t = team(items = [timed()]); let a = fighter(side = t)
    expect a.attack == 20
    wait(4); expect a.attack == 16
    t.items[0].remaining = 1; expect a.attack == 11
    wait(1); expect a.attack == 10
  counter: |
    let t = team(items = [counter()]); let a = fighter(side = t)
    expect a.speed == 10
    a.equip(box()); expect a.speed == 11
    destroy(a.items[0]); expect a.speed == 10
  args: |
    let t = team(items = [slayer()]); let a = fighter(side = t); let l = lord(side = team(), items = [uniq2()])
    expect a.dmg(a) == 20 and a.dmg(l) == 47 and a.dmg(k = 1, foe = l) == 22
  order: |
    let t = team(items = [spy(tag = "t")]); t.foes = team()
    let b = fighter(side = t, items = [spy(tag = "b")])
    let a = fighter(side = t, items = [pack(items = [spy(tag = "1")]), spy(tag = "2")])
    fighter(side = t.foes, items = [spy(tag = "e"), hispy(tag = "H")])
    a.ping()
    expect t.book.lines.join(" ") == "bH b1 b2 bt bb be a1 a2 at ab ae aH"
  chain: |
    let t = team(); let x = bomb(); let a = fighter(side = t, items = [x])
    let fs = (1..20).map(fighter(side = t))
    fs[3].die()
    expect x.heard == 20 and t.members.of(fighter) == [a]
  cooldown: |
    let c = cool(); let a = fighter(side = team(), items = [c]); let b = fighter(side = team())
    expect a.hurt(0) == 0 and a.hurt(3) == 6 and a.hurt(1) == 1
    wait(2.999999); expect a.hurt(1) == 1
    a.unequip(c); b.equip(c); expect b.hurt(1) == 1
    let d = copy(c); a.equip(d); expect a.hurt(1) == 1
    wait(0.000001)
    trial expect b.hurt(9) == 18 end
    expect b.hurt(1) == 2 and a.hurt(1) == 2
    let e = fighter(side = team(), items = [cooler(), cool()])
    expect e.hurt(2) == 10 and e.hurt(2) == 2
  ghost: |
    let t = team()
    let g = ghost(side = t, items = [ticker()])
    wait(5)
    expect t.book.lines == ["ghost tick 2", "item tick", "ghost tick 1", "item tick", "ghost tick 0", "item tick", "ghost gone"] and g == none
    t.book.lines = []
    ghost(side = t, name = "G").die()
    wait(5)
    expect t.book.lines == ["rattle G"]
    let h = ghost(side = t); wait(1.5); let k = copy(h); expect k.remaining == 1.5; h.remaining = 9; wait(1.5)
    expect k == none and h != none
