format: 1
game: values
enums:
  way: [north, east]
constants:
  odds: {1: 2}
  words: {north: 1}  # error: unknown name 'north', way.north, in quotes
units:
  hero:
    holds: gear
    fields:
      cost: 1
      friend: {type: hero, default: none}
      a: {type: map of hero to number, default: {}}  # error: keys of a map, map of class of hero
      b: {type: class of way, default: none}  # error: needs the name of a class
      c: {type: map of text}  # error: 'to'
      d: {default: {}}  # error: does not tell the type
      e: {type: map of text to number, default: []}  # error: an empty map is written {}
      f: {sword: 1}  # error: no key 'sword', {default: {sword: ...}}
    stats:
      marks: [1]
      luck: '[1, 2].shuffle[0]'  # error: must be pure, depends on chance
      twin: copy(self).cost  # error: must be pure, creates an object
      rival: self.class.make().cost  # error: must be pure, creates an object
    actions:
      rest: nothing
  squire: {extends: hero}
items:
  gear: {abstract: true}
  sword: {extends: gear}
examples:
  maps: |
    let m = {1: 2}
    print {true: 1}  # error: a key must be
    print {hero(): 1}  # error: x.class
    print {1: 1, "a": 2}  # error: the keys of a map must have a type in common
    print {1: 1, 2: "a"}  # error: the values of a map must have a type in common
    print m["a"]  # error: a key of this map must be number
    print m.get(1, "a")  # error: the fallback
    print m.get(1)  # error: too few, map.get(key, fallback)
    print m.sum  # error: m.values.sum
    print m.has(1)  # error: key in m
    print m - 1  # error: a list of keys, [x]
    print m - m  # error: b.keys
    print m + [1]  # error: joins two maps
    print "a" in m  # error: a key of this map
    for k in m do nothing end  # error: m.keys
    m[1] = "a"  # error: a member of 'm' must be number
    m *= 2  # error: only a number
    odds[1] = 3  # error: is a constant
    hero().marks[0] = 1  # error: is a stat
    m.keys[0] = 1  # error: only a local
    trial m[1] = 1 end  # error: a map, trial
  classes: |
    let k: class of hero = squire
    hero().equip(sword)  # error: not an object, sword()
    k = hero()  # error: x.class
    k = sword  # error: must be class of hero
    print k == hero()  # error: x.class == NAME
    print k == sword  # error: never be the same
    print k.friend  # error: cannot refer to an object
    print k.items  # error: cannot refer to an object
    print k.cots  # error: did you mean 'cost'
    k.rest()  # error: a class and not an object
    print k.make  # error: needs brackets
    print k.make(1)  # error: named arguments
    print k.classes  # error: the name of a class
    k.cost = 2  # error: never changes
    print gear  # error: abstract, gear.classes
    print [sword] + [none].take(1)  # error: only a none that is written here
  functions: |
    print [1].flatten  # error: a list of lists
    print ["a"].product  # error: a list of numbers
    print [1].index("a")  # error: a member of this list
    print [1].join(2)  # error: must be text
    print [1].pick(random(1, 2))  # error: must be pure
    print copy([1])  # error: needs an object, never changes
    print log(1, 2, 3)  # error: too many, log(x, base)
    print "{"a":%}"  # error: only a number
  syntax: |
    print "{1:%+}"  # error: in that order
    print {1, 2}  # error: a list is [a, b]
