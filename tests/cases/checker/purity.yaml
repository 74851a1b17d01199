format: 1
include: [world.yaml]
constants:
  roll: random(1, 6)  # error: a constant must be pure, chance
  clock: now  # error: cannot read 'now'
  someone: none  # error: cannot refer to an object
units:
  gambler:
    extends: hero
    fields:
      luck: {default: "random(1, 6)", max: marks.pick}  # error: bound must be pure, 'pick'
    stats:
      twin: hero()  # error: a stat must be pure, creates an object
      income: earn()  # error: 'earn' is not pure, 'gold' is written
      hearsay: relay()  # error: 'relay' is not pure, 'gossip' is not pure, 'print' is output
      watched: peek()  # error: 'peek' is not pure, spy has a trigger
      dreamt: dream()  # error: 'trial'
      dice: marks.map(chance(50%))  # error: a stat must be pure
      overridden: calm()  # error: 'calm' is not pure, 'wait'
    actions:
      gossip: {gives: number, do: [print 1, return 1]}
      relay: {gives: number, do: return gossip()}
      peek: {gives: number, do: return 1}
      dream: {gives: number, do: [trial nothing end, return 1]}
      calm: {gives: number, do: return 1}
      earn: return marks.sum(super)  # error: 'super' is not pure, 'gold' is written
      sift: print marks.filter(chance(50%))  # error: list function
      tell: emit told(what = earn())  # error: a value of an event must be pure
  wild_gambler:
    extends: gambler
    actions:
      calm: [wait(1), return 1]
items:
  spy:
    extends: gear
    after: {peek: nothing}
    requires:
      unlucky: chance(50%)  # error: a requirement must be pure
    lasts: random(1, 2)  # error: 'lasts' must be pure
    every: random(1, 2)  # error: 'every' must be pure
    on_equip: print unique(spy, random(1, 2))  # error: 'unique' must be pure
