format: 1
game: bound_corners
doc: Bounds that drift, copies, the results of triggers, and names that hide built-ins.
include: [bound_corners.csv]
mixins:
  tough: {stats: {max_hp: super + 10}}
  quick: {tags: [fast], fields: {pace: 2}}
  rattle:
    fields: {boom: 5}
    before: {die: 'owner.note("before {boom}")'}
    auras: {glow: {to: man, if: it != owner, bonus: {attack: boom}}}
    lasts: 4
    on_expire: 'owner.note("expired")'
constants:
  log: 3
units:
  book: {fields: {lines: {type: [text], default: []}}}
  pool: {fields: {cap: 100, floor: 0}}
  man:
    holds: gear
    among: [friends]
    fields:
      friends: {type: [man], default: []}
      diary: {type: book, default: book()}
      source: {type: pool, default: pool()}
      mana: {default: 100, min: source.floor, max: source.cap}
      focus: {default: 100, max: mana}
      rage: {type: whole, default: 50, max: 50.5 - now}
      hp: {default: max_hp, min: 0, max: max_hp}
      other: 0
      best: {type: gear, default: none}
      kit: {type: 'map of text to [gear]', default: {}}
      me: {type: man, default: none}
    stats: {max_hp: 100, attack: 1, glow: mana * 2}
    actions:
      note: {takes: {s: text}, do: 'diary.lines += [s]'}
      die: destroy(self)
      find: {gives: '[number]', do: 'return [1]'}
      pickup: {gives: gear, do: return none}
      hit: {takes: {n: whole}, gives: whole, do: return n}
  twin:
    fields:
      mate: {type: twin, default: none}
      v: {default: 10, max: if mate == none then 100 else mate.v - 1}
  spook: {extends: man, with: [rattle]}
  early: {extends: man, fields: {seen: 0}, on_create: source.cap = 10; seen = mana}
  late: {extends: man, on_create: source.cap = 10; source.cap = 60}
  own:
    fields: {class: 3, make: 4, classes: 5, percent: 6, remaining: 1, count: 9, keys: 2}
    actions: {copy: {gives: number, do: return 7}, t: {gives: number, do: return copy() + div(1)}}
  sub: {extends: own}
rules:
  div: {takes: {a: number}, gives: number, do: return 100}
items:
  gear: {abstract: true, fields: {link: {type: gear, default: none}, boss: {type: man, default: none}}}
  charm: {extends: gear, with: [rattle]}
  bag: {extends: gear, holds: gear, contents: active}
  cell: {extends: gear, fields: {charge: {default: 80, max: if owner == none then 1000 else owner.other}}}
  timer: {extends: gear, lasts: 10, every: 4, on_tick: 'owner.note("t{now}")'}
  peek: {extends: gear, on_equip: 'owner.source.cap = 5; owner.note("{owner.mana}"); owner.source.cap = 70'}
  fading: {extends: gear, lasts: 10, bonus: {max_hp: remaining * 10}}
  lists: {extends: gear, after: {find: 'return result + [2]'}, before: {pickup: cancel self}}
  lists2: {extends: lists, after: {find: 'super; return result + [3]'}}
  lists3: {extends: lists, after: {find: 'super'}}
  half: {extends: gear, after: {hit: return result / 2}}
  halfb: {extends: gear, before: {hit: cancel n / 2}}
  mover: {extends: gear, before: {hit: {of: man, do: 'it.friends = []'}}, after: {hit: {of: man, do: return result + 1}}}
  swap: {extends: gear, before: {hit: 'let o = owner; o.unequip(self); o.equip(self)'}, after: {hit: return 99}}
  dice: {extends: gear, fields: {n: 0}, after: {hit: {cooldown: 'random(2, 2)', do: self.n += 1}}}
examples:
  read comes back: |
    let m = man(); m.source.cap = 40
    expect m.mana == 40 and m.glow == 80 and m.focus == 40
    m.other = 1
    m.source.cap = 100
    expect m.mana == 100 and m.focus == 100
    m.source.cap = 40; m.equip(bag()); m.source.cap = 100
    expect m.mana == 40 and m.focus == 40
  write: |
    let m = man(); m.source.cap = 40
    m.mana += 5; m.source.cap = 100
    expect m.mana == 40 and m.focus == 40
    m.source.floor = 70; expect m.mana == 70 and m.focus == 40
    m.source.floor = 0; expect m.mana == 40
  focus settles: |
    let m = man(); m.source.cap = 40
    m.source = pool()
    expect m.mana == 40 and m.focus == 40
  fails: |
    let m = man(); m.source.cap = 40; destroy(m.source)
    expect m.mana == 100 and m.glow == 200
  clock: |
    let m = man(); wait(10); expect m.rage == 40
    trial wait(10); expect m.rage == 30 end
    expect m.rage == 40
  twins: |
    let a = twin(); let b = twin(); a.mate = b; b.mate = a
    expect b.v == 8 and a.v == 7
  creation: |
    let e = early(); expect e.seen == 100 and e.mana == 10; e.source.cap = 100; expect e.mana == 10
    expect late().mana == 60
    let m = man(); m.equip(peek()); expect m.diary.lines == ["100"] and m.mana == 70
    m.source.cap = 100; expect m.mana == 70
  item bound: |
    let m = man(other = 50); let c = cell(); m.equip(c)
    expect c.charge == 50
    m.other = 20; expect c.charge == 20
  fading: |
    let m = man(items = [fading()]); expect m.max_hp == 200
    m.hp = 200; wait(5); expect m.hp == 150
    m.items[0].remaining = 10
    expect m.hp == 200
  copy: |
    let m = man(); let b = bag(items = [timer()]); m.equip(b); m.best = b.items[0]; m.kit["a"] = [b, timer()]; m.me = m
    b.link = b.items[0]; b.boss = m
    wait(5); m.source.cap = 30
    let c = copy(m); c.diary = book()
    expect c.me == c and c.best == c.equipped[1] and c.kit["a"][0] == c.items[0] and c.kit["a"][1] == m.kit["a"][1] and c.items[0].boss == c and c.source == m.source and c.best.remaining == 5 and c.best.owner == c
    m.source.cap = 100; expect c.mana == 100
    let d = copy(b); expect d.owner == none and d.link == d.items[0] and d.boss == m and d.items[0].remaining == 0
    wait(4); expect c.diary.lines == ["t8"]
    c.equip(d); expect d.items[0].remaining == 10
  one mixin both: |
    let s = spook(); let m = man(items = [charm(boom = 2)]); let d = s.diary
    s.friends = [m]; m.friends = [s, none, s, m]
    expect s.attack == 3 and m.attack == 6
    wait(4); expect d.lines == ["expired"] and m.diary.lines == ["expired"] and m.attack == 1
  results: |
    expect man(items = [lists(), lists()]).find() == [1, 2, 2] and man(items = [lists2()]).find() == [1, 3] and man(items = [lists3()]).find() == [1]
    expect man(items = [lists()]).pickup() is lists
    expect error "whole" do man(items = [half()]).hit(1) end
    expect error "whole" do man(items = [halfb()]).hit(1) end
    let m = man(friends = [man(items = [mover()])])
    expect m.hit(1) == 2 and m.hit(1) == 1
    expect man(items = [swap()]).hit(1) == 1
    let x = dice(); m.equip(x); m.hit(1); m.hit(1); wait(2); m.hit(1); expect x.n == 2
  names: |
    let o = own()
    expect o.class == 3 and o.percent == 6 and o.t() == 107 and log == 3 and own.make == 4 and sub.count == 9 and own.classes == 5 and own.class == 3
  table: |
    expect ogre.max_hp == 110 and ogre is quick and ogre is fast and ogre.pace == 2 and imp.max_hp == 30 and not (elf is tough)
    expect man.hp == 100 and man.mana == 100
