format: 1
game: unit_corners
doc: Triggers and timers on units, stats with arguments, and words that are not reserved.
include: [unit_corners.csv]
constants:
  to: 1
  of: 2
  names: {1: '"a"', 2: '"b"'}
mixins:
  mortal: {after: {hurt: if hp <= 0 then destroy(self) end}}
  flying: {}
  dies: {on_tick: destroy(self), every: 1}
  gone: {on_create: destroy(self)}
  short: {lasts: 2}
  req: {requires: {low: owner.hp > 5}}
units:
  words: {fields: {with: 1, among: 1, accepts: 1, lasts: 1, priority: 1, auras: 1, mixins: 1}}
  map: {fields: {class: 1}}
  class: {fields: {map: {type: map, default: none}, m: {type: map of class of map to map, default: {}}, c: {type: class, default: none}, k: {type: class of class, default: class}}}
  book: {fields: {n: 0}}
  man:
    holds: gear
    among: [friends, boss.owner]
    fields:
      friends: {type: [man], default: []}
      boss: {type: gear, default: none}
      hp: 10
      haste: 1
      diary: {type: book, default: book()}
      titles: {type: map of number to text, default: {1: "Sir", 2: "Lady {hp}"}}
      nest: {type: '[map of text to [number]]', default: [{"a": [1, hp]}, {}]}
    stats:
      attack: 1
      beats: {takes: {o: man}, own: hp > o.hp}
      tag: {takes: {s: text, n: {default: hp}}, own: '"{s}{n}"'}
      hit: {takes: {k: class of gear}, own: abstract_ok}
      abstract_ok: 3
    actions:
      hurt: {takes: {n: number}, do: hp -= n}
      give: {takes: {xs: [number], it: {default: 0}}, gives: [number], do: return xs}
  elf: {extends: man, with: [flying], stats: {hit: super + k.price}}
  bat: {with: [flying], among: [pal], fields: {pal: {type: man, default: none}}, stats: {attack: 2}, actions: {hurt: {takes: {n: number}, do: nothing}}}
  frail: {extends: man, with: [mortal], after: {hurt: diary.n += 1}}
  doomed: {extends: man, before: {hurt: destroy(self)}, after: {hurt: diary.n += 1}}
  mayfly: {extends: man, with: [dies], on_tick: diary.n += 1}
  pulse: {extends: man, every: {period: 1 / haste, live: true}, on_tick: haste *= 2; diary.n += 1, lasts: 1.8}
  pulse2: {extends: pulse, every: super * 0.5, lasts: 0.8}
  first: {extends: man, priority: -1, after: {hurt: diary.n *= 10}}
items:
  gear: {abstract: true, fields: {price: 4}}
  plus: {extends: gear, after: {hurt: owner.diary.n += 1}}
  wind: {extends: gear, auras: {w: {to: flying, bonus: {attack: 5}}}, after: {hurt: {of: flying, do: price += n}}}
  guarded: {extends: gear, bonus: {attack: if owner == none then 0 else owner.hp}}
  per: {extends: gear, stacks: {most: 1, per: price}}
  per2: {extends: per, stacks: 2}
  edit: {extends: gear, before: {give: 'xs[0] = 9'}, after: {give: 'let r = result; r[1] = 8; return r'}}
  ghost: {extends: gear, with: [gone], on_create: price = 1 / 0}
  long: {extends: gear, lasts: 9}
  cut: {extends: long, with: [short]}
  both: {extends: gear, with: [req], requires: {low: owner.hp < 20}}
  again: {extends: gear, fields: {n: 0}, lasts: 1, stacks: {most: 1}, on_renew: n += 100, on_expire: if n < 2 then owner.equip(again(n = n + 1)) end}
examples:
  table: expect [row.with, row.among, row.accepts, row.lasts, row.priority, row.auras] == [5, 6, 7, 8, 9, 10]
  words: |
    let c = class(map = map())
    c.m[map] = c.map
    expect c.m[map].class == 1 and c.k == class and c.class == class and to + of == 3 and names[2] == "b"
  yaml: expect man().titles.values == ["Sir", "Lady 10"] and man.nest[0]["a"] == [1, 10]
  args: expect man().beats(man(hp = 1)) and man().tag("x") == "x10" and elf().hit(plus) == 7 and [1, 2].map(man(hp = it)).map(it.tag("a", it.hp)) == ["a1", "a2"]
  own after drops out: |
    let f = frail(); let d = f.diary
    f.hurt(1); f.hurt(9)
    expect d.n == 1
    let g = doomed(diary = d); g.hurt(1)
    expect d.n == 1
  unit mixins: |
    let d = mayfly().diary; wait(3); expect d.n == 0
    d = pulse().diary; wait(3); expect d.n == 3
    d = pulse2().diary; wait(3); expect d.n == 2
    let f = first(items = [plus()]); f.hurt(0); expect f.diary.n == 10
  tags with no parent: |
    let w = wind(); let m = man(items = [w])
    let b = bat(pal = m); let e = elf(friends = [m]); let o = man(boss = w)
    b.hurt(1); e.hurt(2); o.hurt(4)
    expect b.attack == 7 and e.attack == 6 and m.attack == 1 and w.price == 7
    expect elf(boss = w).attack == 6 and elf(boss = plus()).attack == 1
  guarded: |
    let k: class of gear = guarded
    expect error "needs an owner" do print k.bonus.attack end
  per: expect man(items = [per2(), per2(), per2(), per2(price = 1)]).items.count == 3
  edit: |
    let xs = [1, 2]
    expect man(items = [edit()]).give(xs) == [9, 8] and xs == [1, 2]
  gone: expect ghost() == none
  cut: expect man(items = [cut()]).items[0].remaining == 2
  both: |
    expect error "low" do man(hp = 1, items = [both()]) end
    expect error "low" do man(hp = 30, items = [both()]) end
  again: |
    let m = man(items = [again()]); wait(2.5)
    expect m.items.of(again).map(it.n) == [2]
