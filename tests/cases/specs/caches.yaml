format: 1
game: caches
doc: What the generated code caches, shares or leaves unbuilt must never show in a result.

units:
  bearer:
    holds: thing
    fields: {level: 1, log: {type: [number], default: []}, notes: {type: [text], default: []}}
    stats: {power: 100}
    actions:
      act: nothing
      say:
        takes: {line: text}
        gives: text
        do: |
          notes = [line]
          return notes[0]
      forget:
        gives: number
        do: |
          notes = []
          for turn in 1..50 do let filler = "other {turn}" end
          return 0
      recall:
        gives: text
        do: |
          let kept = notes[0]
          forget()
          return kept

  tank:
    fields: {size: 10}
    stats: {flow: 7}
  full_tank:
    extends: tank
    fields: {water: {default: 10, max: size}}
    stats: {flow: {final: "min(it, 5)"}}

items:
  thing: {abstract: true, fields: {size: 1}}
  pebble: {extends: thing}
  brick: {extends: thing, bonus: {power: size}}
  badge: {extends: thing, bonus: {power: owner.level}}
  lever: {extends: thing, bonus: {power: size * owner.level}}
  clock: {extends: thing, bonus: {power: now}}
  lens: {extends: thing, multiply: {power: size}}
  leash:
    extends: thing
    fields: {pet: {type: bearer}}
    bonus: {power: if pet == none then 0 else 7}
  crate: {extends: thing, holds: thing, bonus: {power: items.sum(it.power)}}
  belt: {extends: thing, holds: thing, contents: active}
  echo: {extends: thing, stacks: 1, on_unequip: if size > 1 then owner.equip(echo(size = size - 1)) end}
  salve: {extends: thing, stacks: 1, renews: true, lasts: 3}
  bell: {extends: thing, after: {act: "owner.log += [size]"}}
  loud_bell: {extends: bell, priority: 1}
  megaphone:
    extends: thing
    before:
      say: for turn in 1..3 do line = "{line}!" end
    after:
      say: owner.forget()

examples:
  a sum follows each item that comes and goes: |
    let ana = bearer(items = [brick()])
    expect ana.power == 101
    ana.equip(brick(size = 2))
    expect ana.power == 103
    ana.equip(brick(size = 4)); ana.equip(pebble()); ana.equip(brick(size = 8))
    expect ana.power == 115
    ana.equip(brick(size = 16)); destroy(ana.items[3])
    expect ana.power == 131
    ana.equip(belt(items = [brick(size = 32)]))
    expect ana.power == 163
    destroy(ana.items[0])
    expect ana.power == 162

  a sum follows what is deep in a container, and undo: |
    let deep = brick()
    let inner = crate(items = [deep, badge()])
    let ana = bearer(items = [crate(items = [inner, badge()])])
    expect ana.power == 103
    trial
      deep.size = 10
      expect ana.power == 112
    end
    expect ana.power == 103
    trial
      inner.equip(badge())
      ana.level = 5
      expect ana.power == 116
    end
    expect ana.power == 103

  a sum follows the clock and a destroyed reference: |
    let rex = bearer()
    let ana = bearer(items = [clock(), leash(pet = rex)])
    expect ana.power == 107
    wait(2)
    destroy(rex)
    expect ana.power == 102

  more terms than a sum has room for: |
    let ana = bearer(level = 2)
    for n in 1..12 do
      ana.equip(lever(size = n))
      expect ana.power == 100 + n * (n + 1)
    end
    let bo = bearer()
    for n in 1..12 do
      bo.equip(lens(size = 2))
      expect bo.power == 100 * pow(2, n)
    end

  more triggers than a sum has room for: |
    let ana = bearer()
    for n in 1..12 do
      ana.equip(if mod(n, 2) == 0 then loud_bell(size = n) else bell(size = n))
      ana.log = []
      ana.act()
      expect ana.log == (1..n).filter(mod(it, 2) == 0) + (1..n).filter(mod(it, 2) == 1)
    end

  lists that grew from one list stay apart: |
    let stem = (1..20).map(it)
    stem += [21]
    let left = stem + [100]
    let right = stem + [200]
    expect stem.count == 21 and left[21] == 100 and right[21] == 200
    expect left.drop(2) + [7] == (3..21) + [100, 7] and left.take(20) + [7] == (1..20) + [7]
    expect left[20] == 21 and (1..40) - (2..39) == [1, 40]
    expect (1..40).map("{it}") - (2..39).map("{it}") == ["1", "40"]

  a text outlives the field that it was read from: |
    let ana = bearer(items = [megaphone()])
    expect ana.say("hey {ana.level}") == "hey 1!!!"
    ana.notes = ["kept {ana.level}"]
    expect ana.recall() == "kept 1"

  what only a subclass adds is found through its parent: |
    let full = full_tank()
    let tanks = [tank(), full]
    for t in tanks do t.size = 4 end
    expect full.water == 4 and tanks.map(it.flow) == [7, 5]

  a stack that an effect fills again is emptied again: |
    let ana = bearer(items = [echo(size = 3)])
    ana.equip(echo(size = 0))
    expect ana.items.map(it.size) == [0]
    expect bearer(items = [salve(size = 1), salve(size = 2)]).items.map(it.size) == [1]

  take and drop need a count: |
    expect error "not negative" do print [1, 2].take(-1) end
    expect error "whole" do print [1, 2].drop(0.5) end

  the limits on lengths and on containers: |
    let doubled = [1]
    expect error "length limit" do
      let growing = doubled
      for turn in 1..60 do growing += growing end
    end
    expect error "length limit" do
      let words = "ab"
      for turn in 1..60 do words = "{words}{words}" end
    end
    let outer: thing = badge()
    for turn in 1..200 do outer = crate(items = [outer]) end
    expect bearer(items = [outer]).power == 101
    outer.owner.unequip(outer)
    expect error "200" do crate(items = [outer]) end
