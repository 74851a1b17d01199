format: 1
game: reaction_corners
doc: Switches, renewals and triggers that move, destroy or restart one another.
mixins:
  poisonous: {on_renew: n += it.n, stacks: 1}
units:
  book: {fields: {lines: {type: [text], default: []}}}
  team: {holds: bond, fields: {members: {type: [man], default: []}}}
  man:
    holds: gear
    slots: {hand: 2}
    among: [side, side.members]
    accepts: {too many: equipped.count <= cap}
    fields:
      side: {type: team, default: none}
      cap: 99
      str: 10
      off: false
      diary: {type: book, default: book()}
      hp: {default: max_hp, min: 0, max: max_hp}
      lo: {default: 0, min: armour}
    stats: {max_hp: 100, armour: 0, attack: 10, speed: 10, crit: 0}
    on_create: if side != none then side.members += [self] end
    actions:
      say: {takes: {s: text}, do: 'diary.lines += [s]'}
      hurt: {takes: {n: number, by: {type: man, default: none}}, gives: number, do: hp -= n; return n}
      die: destroy(self)
      outer: {gives: number, do: return 1}
  kid: {extends: man, actions: {hurt: return super + 1}}
items:
  bond: {abstract: true}
  gear: {abstract: true, fields: {n: 1}}
  bag: {extends: gear, holds: gear, contents: active, fields: {open: true}, while: open, bonus: {speed: items.sum(it.bonus.crit)}}
  lucky: {extends: gear, bonus: {crit: 2}, while: not owner.off}
  vital: {extends: gear, bonus: {max_hp: 50}}
  thresh: {extends: gear, bonus: {max_hp: 50}, while: owner.hp > 60}
  dep: {extends: gear, bonus: {attack: 5}, while: owner.armour > 0}
  plate: {extends: gear, bonus: {armour: n}}
  venom: {extends: gear, with: [poisonous], on_equip: 'owner.say("eq")', on_unequip: 'owner.say("uneq")', bonus: {max_hp: -10 * n}}
  selfkill: {extends: gear, stacks: 1, on_renew: destroy(self)}
  rebag: {extends: gear, holds: gear, contents: active, stacks: 1, on_renew: 'for g in it.items do it.unequip(g); equip(g) end'}
  wide: {extends: gear, slot: [hand, hand], stacks: 1}
  stuffer: {extends: gear, holds: gear, contents: active, stacks: 1, on_renew: 'it.equip(banner()); it.equip(bag(items = [plate()])); n = owner.max_hp + owner.armour'}
  banner: {extends: gear, auras: {v: {to: man, bonus: {max_hp: 50}, unique: true}}, lasts: 5}
  cover: {extends: gear, before: {hurt: {of: man, if: it != owner and n > 5, do: 'owner.hurt(n); cancel 0'}}}
  halve: {extends: bond, priority: 1, before: {hurt: {of: man, do: n /= 2}}}
  thief: {extends: gear, priority: 9, before: {outer: {of: man, do: 'for g in it.items.of(add) do it.unequip(g); owner.equip(g) end'}}}
  add: {extends: gear, after: {outer: {of: man, do: return result + 1}}}
  killer: {extends: gear, priority: 9, after: {outer: {of: man, do: 'for m in it.side.members.of(man).filter(x -> x != owner and x != it) do destroy(m) end'}}}
  offer: {extends: gear, priority: 9, after: {outer: 'for b in owner.items.of(bag) do b.open = not b.open end'}}
  failing: {extends: gear, after: {outer: {cooldown: 5, do: 'n += 1; require owner.str > 0, "weak"'}}}
  echo: {extends: bond, fields: {n: 1}, after: {outer: {of: man, do: 'n += 1; for m in it.side.members do m.outer() end'}}}
  ticky: {extends: gear, every: {period: n, live: true}, on_tick: 'owner.say("{now}")', while: not owner.off}
  m3: {extends: gear, auras: {m: {to: man, multiply: {attack: n}}}, multiply: {attack: 0.333333}}
examples:
  nested while: |
    let b = bag(items = [lucky(), vital()]); let m = man(items = [b])
    expect m.speed == 12 and m.crit == 2 and m.hp == 150
    m.off = true; expect m.crit == 0 and m.speed == 12
    b.open = false; expect m.speed == 10 and m.hp == 100
    b.open = true; expect m.hp == 100
  while on hp: |
    let m = man(items = [thresh()]); m.hp = 100
    expect m.max_hp == 150
    m.hp = 140; expect m.hp == 140
    m.hp = 50; expect m.max_hp == 100
    m.hp = 140; expect m.hp == 100
  while on stat: |
    let m = man(items = [dep()]); expect m.attack == 10
    let p = plate(); m.equip(p); expect m.attack == 15 and m.lo == 1
    p.n = 0; expect m.attack == 10 and m.lo == 1
  renew clamps: |
    let m = man(); m.equip(venom()); m.equip(venom(n = 2))
    expect m.hp == 70 and m.diary.lines == ["eq"] and m.items.count == 1
    let s = man(items = [venom(), venom(), venom()]); expect s.hp == 70 and s.max_hp == 70
    m.cap = 1; m.equip(venom()); expect m.hp == 60
    m.replace(m.items[0], venom()); expect m.hp == 60 and m.max_hp == 90
  selfkill: |
    let m = man(items = [selfkill()]); m.equip(selfkill()); expect m.items == []
    m.equip(rebag(items = [plate()])); m.equip(rebag(items = [plate(n = 2)])); expect m.armour == 3
    let w = wide(); m.equip(w); m.equip(wide()); expect w == none
  what goes into a newcomer does not count: |
    let m = man(items = [stuffer()]); m.equip(stuffer())
    expect m.items[0].n == 100 and m.equipped.count == 1
  banner expiry: |
    let t = team(); let a = man(side = t, items = [banner()]); let b = man(side = t)
    expect b.hp == 150
    wait(5); expect a.hp == 100 and b.hp == 100
    a.equip(banner()); expect a.hp == 100 and b.hp == 150
  cover: |
    let t = team(items = [halve()]); let a = man(side = t, items = [cover()]); let b = kid(side = t)
    expect b.hurt(20) == 0 and a.hp == 95 and b.hp == 100
    expect b.hurt(10) == 6
  moved drops: |
    let t = team(); let a = man(side = t, items = [add()]); let b = man(side = t, items = [thief()])
    expect a.outer() == 1 and a.outer() == 2
  killed drops: |
    let t = team(); let a = man(side = t); man(side = t, items = [add()]); man(side = t, items = [killer(), add()])
    expect a.outer() == 2
  switched on in time: |
    let m = man(items = [bag(open = false, items = [add()]), offer()])
    expect m.outer() == 2 and m.outer() == 1
  failure takes back the cooldown: |
    let f = failing(); let m = man(items = [f], str = 0)
    expect error "weak" do m.outer() end
    m.str = 1; m.outer(); expect f.n == 2
  echo: |
    let e = echo(n = 0); let t = team(items = [e]); let a = man(side = t); man(side = t); man(side = t)
    a.outer(); expect e.n == 5
  ticks: |
    let k = ticky(); let m = man(items = [k]); m.off = true; k.n = 2; wait(1); m.off = false; wait(4)
    expect m.diary.lines == ["3", "5"]
  factors: |
    expect man(items = [m3(n = 3)]).attack == 9.99999 and man(items = [m3(n = 0.1)]).multiply.attack == 0.033333
