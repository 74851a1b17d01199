format: 1
game: short_ways
doc: Code that the passes shorten gives what the rules say, at the edges too. Examples are scripts, so that code is in rules.

units:
  hero:
    holds: gear
    fields:
      kept: {type: [number], default: []}
      rows: {type: [[number]], default: []}
      load: {default: items.count}
      log: 0
    stats: {attack: 0}
    actions:
      keep: {takes: {list: [number]}, do: kept = list}
      clear_rows: {gives: number, do: "rows = []; kept = [7, 7]; return 1"}
      shout: nothing
  squire:
    extends: hero
    fields:
      armed: {default: arm(self)}

items:
  gear: {abstract: true}
  bag: {extends: gear, holds: gear, contents: active}
  bell:
    extends: gear
    fields: {digit: 1}
    bonus: {attack: digit}
    after: {shout: {cooldown: 2, do: owner.log = 10 * owner.log + digit}}
  great_bell: {extends: bell, fields: {weight: 50}}
  fury: {extends: gear, stacks: 2, lasts: 3, bonus: {attack: 1}}
  slow_burn: {extends: gear, lasts: 2, every: 3, on_tick: owner.log += 1}
  burn: {extends: gear, lasts: 2, every: 2, on_tick: owner.log += 10}
  leech:
    extends: gear
    lasts: 1
    fields: {host: {type: hero}}
    on_create: host.equip(self)

rules:
  arm:
    takes: {who: hero}
    gives: bool
    do: who.equip(fury()); return true
  same:
    takes: {list: [number]}
    gives: [number]
    do: return list
  total_of:
    takes: {list: [number]}
    gives: number
    do: return list.sum(it)
  before_each:
    takes: {list: [number], first: number}
    gives: number
    do: |
      let total = 0
      for i in first..list.count do total = 10 * total + list[i - 1] end
      return total
  remainders:
    takes: {low: number, divisor: number}
    gives: [number]
    do: |
      let found: [number] = []
      for d in divisor..divisor do
        for i in low..low + 2 do found += [mod(i, d)] end
      end
      return found
  neighbours:
    takes: {x: number}
    gives: number
    do: |
      for i in x..x do return mod(i + 1, 10) + mod(i - 1, 10) end
      return 0
  any_of:
    takes: {list: [number]}
    gives: number
    do: return list[random(0, list.count - 1)]
  lists_in_turn:
    takes: {who: hero}
    gives: [number]
    do: |
      let last = [0]
      let first = [0]
      for n in 1..3 do
        let made = [n, n]
        if n == 1 then first = same([n, 5]) end
        if n == 2 then who.keep([n, 6]); who.rows += [[n, 7]] end
        if n < 3 then last = made end
      end
      return first + last
  doubled_total:
    takes: {count: whole}
    gives: number
    do: return total_of((1..count).map(2 * it))
  picked_row:
    takes: {who: hero}
    gives: [number]
    do: |
      who.rows = [[who.log, 4]]
      let row = who.rows.pick
      who.clear_rows()
      return row
  shuffled:
    takes: {who: hero}
    gives: [number]
    do: |
      who.rows = [[who.log]]
      let row = who.rows.shuffle[0]
      let also = who.rows[random(0, 0)]
      return [who.clear_rows()] + row + also
  ringer:
    gives: hero
    do: return hero(items = [bell(digit = 1), bell(digit = 2), great_bell(digit = 3)])
  bag_of_bells:
    gives: bag
    do: return bag(items = [bell(digit = 4), bell(digit = 5)])
  ringing_squire:
    gives: hero
    do: return squire(items = [bell()])
  anger:
    takes: {who: hero}
    do: who.equip(fury())
  scorch:
    takes: {who: hero}
    do: who.equip(slow_burn()); who.equip(burn())
  infest:
    takes: {who: hero, host: hero}
    do: who.equip(leech(host = host))

examples:
  an index that is worked out from a loop's variable: |
    expect before_each([1, 2, 3], 1) == 123
    expect before_each([1, 2, 3], 1.5) == 23
    expect error "-1" do before_each([1, 2, 3], 0) end
  a remainder has the sign of its divisor: |
    expect remainders(-4, 3) == [2, 0, 1]
    expect remainders(2, -3) == [-1, 0, -2]
    expect remainders(2, -1) == [0, 0, 0]
    expect error "zero" do remainders(1, 0) end
  a loop's variable overflows where any number would: |
    expect neighbours(9223372036853) == 4 + 2
    expect neighbours(-9223372036853) == 8 + 6
    expect error "overflow" do neighbours(9223372036854) end
    expect error "overflow" do neighbours(-9223372036854) end
  a random position: |
    expect any_of([8]) == 8
    expect error "-1" do any_of([]) end
  a list that is returned, stored or assigned outlasts its block: |
    let ana = hero()
    expect lists_in_turn(ana) == [1, 5, 2, 2]
    expect ana.kept == [2, 6]
    expect ana.rows == [[2, 7]]
  a list that is only read may have any length: |
    expect [0, 11, 12, 100].map(doubled_total(it)) == [0, 132, 156, 10100]
  what chance picks from a field outlasts a write to it: |
    expect picked_row(hero(log = 3)) == [3, 4]
    expect shuffled(hero(log = 3)) == [1, 3, 3]
  new starting items are equipped in order, before the defaults: |
    let ana = ringer()
    expect [ana.load, ana.attack] == [3, 6]
    expect ana.items.all(it.owner == ana)
    ana.unequip(ana.items[0])
    ana.equip(bag_of_bells())
    ana.shout()
    expect ana.log == 2345
  a default may equip more beside them: |
    let bo = ringing_squire()
    expect bo.attack == 2
    wait(3)
    expect bo.attack == 1
  a subclass with more fields has its own cooldown: |
    let ana = hero(items = [bell(digit = 1), great_bell(digit = 2)])
    ana.shout()
    ana.shout()
    wait(2)
    ana.shout()
    expect ana.log == 1212
    expect ana.items.of(great_bell)[0].weight == 50
  buffs that are equipped as they are made: |
    let ana = hero()
    for n in 1..3 do anger(ana); wait(1) end
    expect ana.attack == 2
    wait(1)
    expect ana.attack == 1
    scorch(ana)
    wait(5)
    expect [ana.log, ana.items.count] == [10, 0]
  one that equips itself as it is made cannot be equipped again: |
    expect error "already held" do infest(hero(), hero()) end
