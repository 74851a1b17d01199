format: 1
game: towers
doc: A tower defence, which meets the corners of order, timers and undoing.
enums:
  ground: [Grass, road, río]
constants:
  step: 0.5
units:
  fort:
    fields: {life: {default: 20, min: 0}, gold: 0}
  creep:
    holds: mod
    fields:
      base: {type: fort, default: none}
      at: 0
      hp: {default: cap, max: cap, min: floor_hp}
      floor_hp: 0
      shield: {default: 0, max: hp / 2}
      next: {type: creep, default: none}
      trail: {type: [text], default: []}
    stats:
      cap: 40
      pace: 2
      bonus: self.bonus.pace
      length: {type: number, own: "1 + (if next == none then 0 else next.length)"}
      clock: now
    actions:
      hurt:
        takes: {amount: {default: step * 2}, on: {default: ground.road}, marks: {type: [text], default: ["x"]}}
        do: |
          hp -= amount
          trail += marks
          if hp == 0 then destroy(self); trail += ["dead"] end
      bump: {gives: number, do: at += 1; return at}
      swap: {takes: {other: creep}, gives: number, do: next = other; return 1}
      vanish: {gives: number, do: destroy(self); return at}
      spawn: {gives: creep, do: next = creep(at = at); return next}
  runner:
    extends: creep
    fields: {hp: {min: 1}, shield: 5}
    stats: {pace: super * 2}
    on_create: equip(legs())
items:
  mod: {}
  legs:
    extends: mod
    every: step
    on_tick: |
      owner.at += owner.pace * step
      if owner.at >= 10 and owner.base != none then
        owner.base.life -= owner.base.pace
        destroy(owner)
      end
  frost:
    extends: mod
    lasts: 2
    bonus: {pace: -remaining / 2}
  rage:
    extends: mod
    fields: {level: 0}
    bonus: {pace: level, cap: -level}
    percent: {pace: "if owner.hp < 10 then 100% else 0"}
    after:
      hurt: level += 1
  echo:
    extends: mod
    before:
      hurt: |
        marks += ["echo"]
        for i in 1..3 do
          trial
            amount += 1
            if amount > 50 then cancel end
          end
        end
  loud_echo:
    extends: echo
    before:
      hurt: |
        super
        amount *= 2
  sack:
    extends: mod
    holds: mod
    bonus: {pace: items.sum(it.pace)}
  mimic:
    extends: mod
    fields: {model: {type: mod, default: none}}
    bonus: {pace: "if model == none then 0 else model.bonus.pace"}
  bomb:
    extends: mod
    lasts: 1
    on_expire: |
      remaining = 5
      owner.unequip(self)
      owner.hurt(3)
  hopper:
    extends: mod
    fields: {to: {type: creep}}
    every: 1
    on_tick: |
      owner.unequip(self)
      to.equip(self)
      to = owner
      owner.at += 1
  sticky:
    extends: mod
    on_unequip: owner.equip(self)
rules:
  pair: {takes: {a: number, b: number}, gives: text, do: 'return "{a} {b}"'}
  lose:
    takes: {c: creep}
    gives: bool
    do: |
      let all = [c]
      destroy(c)
      return c == none and all[0] == none and not c is creep
  order:
    takes: {c: creep}
    gives: [text]
    do: |
      let out = [pair(b = c.bump(), a = c.bump())]
      out += ["{c.at + c.bump()} {c.at}"]
      c.at += c.bump()
      out += ["{c.at}"]
      let old = c.next
      c.next.at = c.swap(creep())
      out += ["{old.at} {c.next.at}"]
      let x = 1
      x += x + 1
      return out + ["{x}", "{[c.at, c.bump(), c.at]}", "{(c.at..c.bump()).count}"]
  countdown:
    takes: {n: number}
    gives: number
    do: return if n == 0 then 0 else 1 + countdown(n - 1)
  named:
    takes: {c: creep}
    gives: text
    do: |
      let word = "a"
      let kind = ground.road
      trial
        word = "{word}{c.bump()}"
        trial
          word = "{word}{c.bump()}"
          kind = ground.río
          wait(3)
        end
        word = "{word}{c.bump()} {now}"
      end
      return "{word} {kind:4}|{c.at}"
examples:
  order: |
    let c = creep(next = creep())
    expect order(c) == ["2 1", "5 3", "8", "1 0", "3", "[8, 9, 9]", "2"]
    expect named(creep()) == "a122 0 río |0"
    expect lose(creep())
    expect countdown(195) == 195
    expect creep(at = 4).vanish() == 4
    expect creep().spawn().spawn().length == 1
    expect error "" do c.next.next.at = 1 end
    let d = creep()
    expect error "" do d.at += d.vanish() end
    expect d != none
  base is a field and a layer: |
    let home = fort()
    let r = runner(base = home)
    wait(2)
    expect r.at == 8 and r.base.pace == 4 and r.base.life == 20 and r.clock == 2
    wait(0.5)
    expect r == none and home.life == 16
  stats follow the present: |
    let c = creep(items = [frost()])
    expect c.pace == 1 and c.bonus == -1
    wait(1)
    expect c.pace == 1.5
    c.items[0].remaining *= 3
    expect c.pace == 0.5
    wait(3)
    let r = rage()
    let inner = sack(items = [r])
    c.equip(sack(items = [inner]))
    expect c.pace == 2
    r.level = 3
    expect c.pace == 5 and r.owner == c
    trial
      inner.unequip(r)
      expect c.pace == 2
      c.equip(r)
      expect c.hp == 37
      c.hurt(30)
      expect c.pace == 12
    end
    expect c.pace == 5 and c.hp == 40
    let other = creep(items = [mimic(model = r)])
    expect other.pace == 5
    r.level = 1
    expect other.pace == 3
    destroy(inner)
    expect other.pace == 2 and c.pace == 2 and r == none
  bounds chain: |
    let c = creep(shield = 20)
    c.hurt(10)
    expect c.shield == 15
    c.floor_hp = 50
    expect c.hp == 50 and c.shield == 15
    let r = runner()
    r.hurt(100)
    expect r.hp == 1 and r.shield == 0.5
    expect error "" do runner(hp = 0) end
    expect runner(hp = 4).shield == 2
  triggers: |
    let c = creep(items = [loud_echo()])
    c.hurt()
    expect c.hp == 32 and c.trail == ["x", "echo"]
    c.hurt(49)
    expect c.hp == 32
    c.hurt(20, marks = [])
    expect c == none
  effects that move items: |
    let a = creep()
    let b = creep()
    let h = hopper(to = b)
    a.equip(h)
    a.equip(bomb())
    wait(3)
    expect a.at == 2 and b.at == 1 and h.owner == b and a.hp == 37 and a.items == []
    let s = sticky()
    a.equip(s)
    a.unequip(s)
    expect s.owner == a
    expect error "" do destroy(s) end
  expect error keeps the outer locals and undoes the rest: |
    let c = creep()
    let word = ""
    let n = 0
    expect error "stop 2" do
      for i in 1..3 do
        word = "{word}{i}"
        trial
          n += 1
          c.hurt()
          require i < 2, "stop {i}"
        end
      end
    end
    expect word == "12" and n == 2 and c.hp == 40
    expect error "" do
      destroy(c)
      expect error "none" do c.hurt() end
      c.hurt()
    end
    expect c.hp == 40
    trial destroy(c); expect c == none end
    expect c != none and c.hp == 40
    let before = 0
    expect error "" do before = random(1, 1_000_000_000); wait(-1) end
    expect before == random(1, 1_000_000_000)
