format: 1
game: readings
doc: What a class has, where that rests on other fields, other classes and constants.

constants:
  tax: cheapest.price / 10
  cheapest: part.classes.least(it.weight)
  prices: gear.classes.filter(it is part).map(it.price)

units:
  hero:
    holds: gear
    fields:
      name: {type: text}
      level: {default: 12, max: top}
      seen: level                                # a default reads the others before their bounds apply
      top: 10
      luck: {default: 'random(1, 6)', max: 60 / top}
    stats:
      attack: {own: 2 * level, final: 'min(it, 15)'}
      title: {type: text, own: "level {level}"}
      worth: worth_of(self) + items.count
  summoner:
    extends: hero
    fields: {pet_price: sword().price}
  soldier: {fields: {squad: {type: [soldier], default: []}, rank: 2}, among: [squad], stats: {nerve: 1}}
  captain: {extends: soldier, auras: {rally: {to: soldier, bonus: {nerve: rank}}}}
  clock: {fields: {born: 0}}
  late_clock: {extends: clock, fields: {born: now}}
  odd: {abstract: true, fields: {size: 1, twin: {type: class of odd, default: none}}}
  plain: {extends: odd}
  broken: {extends: odd, fields: {size: 1 / (super - 1)}}
  ping: {extends: odd, fields: {twin: pong, size: twin.size}}
  pong: {extends: odd, fields: {twin: ping, size: twin.size}}
  empty: {abstract: true, fields: {size: 1}}

items:
  gear:
    abstract: true
    fields:
      weight: 1
      recipe: {type: [class of gear], default: []}
      price: {type: number, default: recipe.sum(it.price) + tax}
      marks: {default: {"edge": weight}}
  part: {extends: gear, abstract: true}
  hilt: {extends: part, fields: {price: 20}}
  blade: {extends: part, fields: {price: 50, weight: 3}}
  sword: {extends: gear, fields: {recipe: [hilt, blade]}, bonus: {attack: price / 8}, base: {attack: 1}}
  greatsword: {extends: sword, fields: {recipe: [sword, blade]}}

rules:
  worth_of:
    takes: {who: hero}
    gives: number
    do: return 100 * who.level

examples:
  a field is filled in and bounded as a new object's is: |
    expect hero.level == 10 and hero.seen == 12
    expect hero.attack == 15 and hero.base.attack == 20 and hero.bonus.attack == 0
    expect hero.title == "level 10" and hero.worth == 1000

  a unit's own aura counts, and no other: |
    expect soldier.nerve == 1 and captain.nerve == 3

  a class may read other classes, constants and new objects: |
    expect tax == 2 and prices == [50, 20]
    expect sword.price == 72 and greatsword.price == 124
    expect sword.attack == 10 and greatsword.bonus.attack == 15.5
    expect summoner.pet_price == 72
    expect gear.classes.map(it.marks["edge"]) == [3, 1, 1, 1]

  each class that has no value says why: |
    let k: class of odd = broken
    expect error "the class broken has no value for 'size': division by zero" do print k.size end
    k = ping
    expect error "depends on itself" do print k.size end
    k = none
    expect error "cannot use 'size' of none" do print k.size end
    expect error "late_clock has no value for 'born': it needs 'now'" do print clock.classes.map(it.born) end
    expect plain.size == 1 and empty.classes.sum(it.size) == 0

  none is a class of any type: |
    let ks = [sword, none] + [hilt]
    expect "{ks}" == "[sword, none, hilt]" and ks.of(part) == [hilt] and ks.index(none) == 1
    expect not (ks[1] is gear) and none in ks and sword != hilt
    let next = {sword: greatsword, greatsword: none}
    expect next[greatsword] == none and next.get(sword, none) == greatsword and hilt not in next
    expect error "none cannot be a key" do next[next[greatsword]] = none end
    expect error "the key sword twice" do print {ks[0]: 1, sword: 2} end
