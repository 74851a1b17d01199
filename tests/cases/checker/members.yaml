format: 1
include: [world.yaml]
units:
  ghost:
    abstract: true
    stats: {chill: abstract}
    actions: {haunt: {takes: {times: number}}}
  wisp:  # error: must define the abstract stat 'chill'
    extends: ghost
    actions: {haunt: nothing}
  shade:  # error: must define the abstract action 'haunt'
    extends: ghost
    stats: {chill: 1}
  small_shade: {extends: shade}
  statue:
    stats:
      height: abstract  # error: only an abstract class
    actions:
      fall: {gives: number}  # error: has no 'do'
  knight:
    extends: hero
    fields:
      gold: {type: whole}  # error: keeps the type, number, whole
      tint: 1  # error: the default of 'tint' must be color
      name: {min: 0}  # error: only a number has 'min'
      marks: {better: higher}  # error: only a number has 'better'
      speed: {default: 1, better: faster}  # error: higher or lower
      pride: {default: 1, better: higher}
      rank: {default: 1, min: true}  # error: the min of 'rank' must be number
      horse: none  # error: does not tell the type, horse: {type:
      title: "Sir"  # error: unknown name 'Sir', type: text
      motto: "For the king's sake"  # error: type: text
      cry: {type: text, default: Charge}  # error: put it in quotes
      age: number  # error: age: {type: number}
      debt:  # error: has no formula, {type: number}
      lands: {type: [number, text]}  # error: a type is needed
      heir: {defualt: 1}  # error: no key 'defualt', 'default'
      odd: {type: number, default: {a: 1}}  # error: reads this as a map
    stats:
      might: true  # error: the stat 'might' must be number
      rich: {final: 1}  # error: the stat 'rich' must be bool
      fame: super  # error: hero has no version of this 'fame'
    actions:
      rest: {gives: number}  # error: keeps the type, nothing
  monk:
    extends: knight
    fields:
      pride: {better: lower}  # error: the opposite
    actions:
      pay: {takes: {amount: bool}}  # error: keeps the type, 'amount'
      meet: {takes: {stranger: hero}}  # error: no such argument
      pray: {takes: {to: {default: none}}, do: nothing}  # error: needs a type
      sing:  # error: no statements here, nothing
      shout:
        - print: 1  # error: reads this as a map
        - [print 1]  # error: another list
  tipper:
    extends: hero
    actions:
      tip_off:
        takes: {a: number, b: number}
        do: nothing
      bow:
        takes: {a: number}
        do: nothing
  big_tipper:
    extends: tipper
    actions:
      tip_off: {takes: {b: number, a: number}}  # error: another order
      bow: {takes: {a: {default: 1}}}  # error: gives it no default
  clash:
    extends: hero
    fields:
      might: 1  # error: is a stat of hero, also be a field, world.yaml
      items: 1  # error: holds items has 'items'
      end: 1  # error: reserved
      hit points: 1  # error: not a name
  cart:
    fields: {items: 0}
  wagon:
    extends: cart
    holds: gear  # error: second 'items'
rules:
  idle: {gives: number}  # error: has no 'do'
