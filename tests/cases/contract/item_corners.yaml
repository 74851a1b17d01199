format: 1
game: item_corners
doc: Mixins, switches, stacks and timers, in combination.
mixins:
  a: {on_equip: owner.add("a"), bonus: {attack: 1}, multiply: {attack: 2}, requires: {needs a: owner.level >= 1}, after: {act: owner.add("A")}, tags: [ta]}
  b: {with: [a], on_equip: owner.add("b"), bonus: {attack: 10}, after: {act: owner.add("B")}, requires: {needs b: owner.level >= 2}}
  c: {with: [a], on_equip: owner.add("c"), multiply: {attack: 3}, after: {act: {cooldown: 5, do: owner.add("C")}}}
  boom: {on_equip: owner.add("!"); destroy(self)}
  s1: {stats: {power: super + 1}}
  s2: {with: [s1], stats: {power: super * 10}}
  t5: {lasts: 5, on_expire: owner.add("x")}
  pulse: {every: 2, on_tick: owner.add("p")}
  light: {accepts: {too heavy: it.weight < 5}}
  cre: {on_create: weight += 1}
  ren: {on_renew: owner.add("r")}
units:
  man:
    holds: gear
    slots: {hand: 2, head: 1}
    accepts: {overloaded: equipped.sum(it.weight) <= 20}
    fields:
      log: {type: text, default: ""}
      level: 5
      silenced: false
      cap: 2
      haste: 1
      hp: {default: max_hp, max: max_hp, min: 0}
      shield: {default: 0, max: hp}
    stats: {attack: 0, max_hp: 100, speed: 1}
    actions:
      act: nothing
      add: {takes: {s: text}, do: 'log = "{log}{s}"'}
      mute: silenced = true
  strong: {extends: man, accepts: {no feathers: not (it is feather)}, on_create: 'add("{hp}")'}
items:
  gear: {abstract: true, fields: {weight: 0}, stats: {power: 1}}
  feather: {extends: gear}
  lump: {extends: gear}
  p: {extends: gear, with: [c], on_equip: owner.add("p"), bonus: {attack: 100}, after: {act: owner.add("P")}, requires: {needs p: owner.level >= 3}}
  q: {extends: p, with: [b, c]}
  r: {extends: q, on_equip: super; owner.add("r"), bonus: {attack: super + 1000}, after: {act: owner.add("R")}}
  z: {extends: gear, with: [a, boom, c], on_equip: owner.add("z")}
  pw: {extends: gear, with: [s2], stats: {power: super + 3}}
  tm: {extends: gear, with: [t5, pulse], lasts: super + 1, on_tick: owner.add("t"), on_expire: owner.add("y")}
  bag: {extends: gear, holds: gear, contents: active, with: [light]}
  box: {extends: gear, holds: gear, accepts: {box full: items.count <= 1}}
  made: {extends: gear, with: [cre], on_create: weight *= 10}
  big: {extends: gear, slot: [hand, hand]}
  odd: {extends: gear, slot: [hand, head]}
  one: {extends: gear, slot: hand}
  sw:
    extends: gear
    while: not owner.silenced
    bonus: {attack: 5, max_hp: 50}
    every: 1
    lasts: 4
    on_tick: owner.add("t")
    on_expire: owner.add("e")
    on_equip: owner.add("+")
    on_unequip: owner.add("-")
    before: {mute: owner.add("b")}
    after: {mute: owner.add("a")}
  boots: {extends: gear, fields: {v: 1, on: true}, while: on, bonus: {speed: 'if unique(boots, it.v) then v else 0'}}
  st: {extends: gear, fields: {by: 0, n: 0}, stacks: {most: owner.cap, per: by}, on_unequip: 'owner.add("-{n}")'}
  rn:
    extends: gear
    with: [ren]
    fields: {t: 10, n: 0}
    lasts: t
    stacks: 2
    on_renew: 'owner.add("{n}<{it.n}:{it.remaining}:{remaining}:{it.owner == owner} "); remaining += it.remaining'
  rt: {extends: rn, renews: true}
  rs: {extends: rn, renews: soonest}
  live: {extends: gear, every: {period: 1 / owner.haste, live: true}, on_tick: 'owner.add("{now} "); owner.haste *= 2', lasts: 1.8}
  charges: {extends: gear, fields: {n: 5}, bonus: {max_hp: n * 10}}
  fine: {extends: gear, fields: {n: 0, p: 1, l: 1}, every: p, lasts: l, on_tick: n += 1, on_expire: 'owner.log = "{n}"'}
  peek: {extends: gear, bonus: {max_hp: -30}, on_equip: 'owner.add("{owner.hp}")'}
examples:
  order: |
    let m = man(); m.equip(r())
    expect m.log == "acbpr" and m.attack == 1111 * 6 and r.bonus.attack == 1111 and r.multiply.attack == 6 and q.attack == 111
    m.log = ""; m.act(); m.act()
    expect m.log == "ACBRABR" and r is ta and r() is b and not (p is b)
    expect error "needs a" do man(level = 0).equip(r()) end
    expect error "needs b" do man(level = 1).equip(r()) end
    expect error "needs p" do man(level = 2, items = [r()]) end
  boom: |
    let m = man(); m.equip(z()); expect m.log == "a!" and m.attack == 0
  super: expect pw.power == 23 and made().weight == 10 and made.weight == 0
  timers: |
    let m = man(items = [tm()]); wait(9); expect m.log == "ptptptxy"
  accepts: |
    let bg = bag(); let m = strong(items = [bg]); let bx = box()
    expect error "too heavy" do bg.equip(lump(weight = 30)) end
    expect error "no feathers" do bg.equip(feather()) end
    bg.equip(bx)
    expect error "too heavy" do bx.equip(lump(weight = 5)) end
    bx.equip(lump())
    expect error "box full" do bx.equip(feather(weight = 9)) end
    expect error "overloaded" do m.equip(feather(weight = 21)) end
    expect error "overloaded" do man(items = [lump(weight = 11), lump(weight = 11)]) end
    expect error "needs p" do man(level = 2, items = [lump(weight = 21), p()]) end
    expect error "too heavy" do bag(items = [lump(weight = 5)]) end
    expect error "overloaded" do m.replace(bg, feather(weight = 21)) end
    expect m.items == [bg]
  slots: |
    let m = man(items = [big()])
    expect error "hand" do m.equip(one()) end
    m.replace(m.items[0], odd()); m.equip(one())
    expect error "hand" do man(items = [one(), big()]) end
    expect error "head" do man(items = [odd(), odd()]) end
  while: |
    let m = man(); let s = sw(); m.equip(s); m.hp = 150; wait(1)
    m.mute()
    expect m.attack == 0 and m.bonus.attack == 0 and s.bonus.attack == 5 and s.attack == 5 and m.hp == 100 and m.equipped == [s]
    wait(2); m.silenced = false
    expect m.hp == 100
    m.silenced = true; wait(1)
    expect m.log == "+tbe-"
    let big = boots(v = 5); m.equip(boots(v = 2)); m.equip(big)
    expect m.speed == 6
    big.on = false
    expect m.speed == 3
  stacks: |
    let m = man(cap = 3)
    for n in 1..3 do m.equip(st(n = n)) end
    m.equip(st(n = 9, by = 1))
    m.cap = 1
    m.equip(st(n = 4))
    expect m.log == "-1-2-3" and m.items.of(st).map(it.n) == [9, 4]
    m.cap = 0.5
    expect error "whole" do m.equip(st()) end
    expect man(items = [st(n = 1), st(n = 2), st(n = 3)]).items.of(st).map(it.n) == [2, 3]
  renew: |
    let m = man(items = [rn(n = 1), rn(n = 2, t = 5), rn(n = 3, t = 7)])
    expect m.log == "r2<3:7:5:true " and m.items.map(it.remaining) == [10, 12]
    m = man(items = [rt(n = 1), rt(n = 2, t = 5)]); let new = rt(n = 3, t = 7); m.equip(new)
    expect m.log == "r1<3:7:7:true " and new == none
    m = man(items = [rs(n = 1), rs(n = 2, t = 5), rs(n = 3, t = 7)])
    expect m.log == "r2<3:7:7:true "
  live: |
    let m = man(items = [live()]); wait(3); expect m.log == "1 1.5 1.75 "
  charges: |
    let c = charges(); let m = man(items = [bag(items = [c])])
    m.shield = 140
    expect m.hp == 150
    c.n = 1; c.n = 5
    expect m.hp == 110 and m.shield == 110
    m.log = ""; m.equip(peek()); expect m.log == "110"
    m = man(); m.equip(peek()); expect m.log == "100" and m.hp == 70
  ticks: |
    let m = man()
    m.equip(fine(p = 1 / 60, l = 10)); wait(10); expect m.log == "600"
    m.equip(fine(p = 3 / 1.75, l = 12)); wait(12); expect m.log == "7"
    m.equip(fine(p = 1.001, l = 1)); wait(12); expect m.log == "0"
    m.equip(fine(p = 1.0005, l = 0.9995)); wait(12); expect m.log == "1"
    m.equip(fine(p = 1.0005, l = 0.999499)); wait(12); expect m.log == "0"
    m.equip(fine(p = 0.0002, l = 0.0003)); wait(12); expect m.log == "1"
    m.equip(fine(p = 0.0002, l = 0.000301)); wait(12); expect m.log == "2"
    m.equip(fine(p = 0.0002, l = 0.0004)); wait(12); expect m.log == "2"
