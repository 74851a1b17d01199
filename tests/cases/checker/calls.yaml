format: 1
include: [world.yaml]
examples:
  actions and rules: |
    let ada = hero()
    ada.pay()  # error: needs the argument 'amount', pay(amount: number
    ada.pay(1, 2, 3)  # error: too many arguments
    ada.pay(amuont = 1)  # error: no argument 'amuont', 'amount'
    ada.pay(1, amount = 2)  # error: given twice
    ada.pay(tip = 1, 2)  # error: after a named one
    ada.pay(true)  # error: 'amount' must be number
    ada.pay(x -> 1)  # error: only a list function
    ada.py(1)  # error: no member 'py', 'pay'
    print twise(1)  # error: unknown action, 'twice'
    print sum([1])  # error: after a dot
  constructors: |
    print gear()  # error: abstract
    print rock(1)  # error: named arguments
    print rock()  # error: needs a value for 'mass'
    print rock(mas = 1)  # error: no field 'mas', 'mass'
    print rock(mass = 1, mass = 2)  # error: given twice
    print rock(mass = 1, items = [])  # error: 'holds'
    print hero(might = 1)  # error: is a stat of hero
    print hero(items = wand())  # error: must be [gear], list of one
    print hero(name = 1)  # error: must be text, "{x}"
    print hero(friend = rock(mass = 1))  # error: must be hero
  built-in functions: |
    let ada = hero()
    print min(1)  # error: too few, min(a
    print abs(1, 2)  # error: too many
    print abs(x = 1)  # error: no named argument
    print sqrt("a")  # error: an argument of 'sqrt' must be number
    print [1].filter  # error: too few, list.filter(condition)
    print [1].any(it)  # error: the formula of 'any' must be bool
    print ["a"].sort(it)  # error: the formula of 'sort' must be number
    print ada.items.sum  # error: list of numbers, [gear]
    print [1].pick(1, 2)  # error: too many
    print [1].take(true)  # error: 'take' must be number
    print [1].of(hero)  # error: list of objects
    print ada.items.of(wand())  # error: bare name
    print [ada].map(it.rest())  # error: gives nothing
    print [1].map(ada -> 1)  # error: already a local
    print unique(wand)  # error: item class
    ada.equip(ada)  # error: must be gear
    ada.replace(wand())  # error: too few
    destroy(1)  # error: needs an object
    print load(hero, "a.csv")  # error: only be used in a script
items:
  charm:
    extends: gear
    stats:
      alone: unique(hero)  # error: hero is a unit
