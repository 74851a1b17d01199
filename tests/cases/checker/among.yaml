format: 1
game: slips
units:
  team: {holds: gear, fields: {squads: {type: "[[fighter]]", default: []}}}
  fighter:
    holds: gear
    among:
      - side
      - items  # error: a unit or a list of units, the unit that carries it
      - side.squads  # error: a unit or a list of units, flatten
    fields: {side: {type: team}, health: 10}
    stats:
      attack: 1
      might: {takes: {foe: fighter}, own: 1}
      odd: {takes: {it: number}, own: 1}  # error: cannot take 'it'
      bare: might  # error: takes arguments, might(foe: fighter)
    actions:
      shout: nothing
      hurt: {takes: {amount: number}, gives: number, do: return amount}
    while: true  # error: only an item class
items:
  gear: {abstract: true, tags: [metal]}
  a:
    extends: gear
    among: [owner]  # error: only a unit class
  b: {extends: gear, auras: {rally: {to: figter}}}  # error: unknown class or tag, did you mean 'fighter'
  c: {extends: gear, auras: {rally: {to: metal}}}  # error: a tag that only items have
  d: {extends: gear, auras: {rally: {to: fighter, base: {attack: 1}}}}  # error: no key 'base', may read the base
  e: {extends: gear, auras: {rally: {to: fighter, if: 1}}}  # error: the condition of 'rally'
  f: {extends: gear, after: {shout: {of: fighter}}}  # error: no 'do'
  g: {extends: gear, after: {shout: {of: fighter, do: it = none}}}  # error: 'it' cannot be assigned
  h: {extends: gear, before: {shout: cancel 1}}  # error: 'cancel' takes no value
  i: {extends: gear, before: {hurt: return 1}}  # error: write 'cancel'
  j: {extends: gear, after: {hurt: return true}}  # error: what 'hurt' gives
  k: {extends: gear, after: {shout: {cooldwn: 1, do: nothing}}}  # error: did you mean 'cooldown'
  l: {extends: gear, stacks: {per: sorce, most: 1}, fields: {source: 0}}  # error: did you mean 'source'
  m: {extends: gear, on_renew: nothing}  # error: needs 'stacks'
  n: {extends: gear, every: {live: true}}  # error: needs 'period'
  o: {extends: gear, accepts: {too big: true}}  # error: no 'holds'
  p: {extends: gear, stacks: owner.health}  # error: is a constant, most: owner.health
  q: {extends: gear, while: chance(50%)}  # error: 'while' must be pure
  r: {extends: gear, percent: {attack: self.might}}  # error: cannot be read apart
  s: {extends: gear, after: {shout: {priority: size, do: nothing}}, fields: {size: 1}}  # error: is a constant, 'size'
  t: {extends: gear, with: [heavy], fields: {kind: t}, on_equip: kind = u}  # error: class of t, 'class of gear'
  u: {extends: gear, with: [heavy], on_equip: print heavy.classes.sum(it.weight)}  # error: mixin heavy, declare it in gear
mixins:
  heavy: {fields: {weight: 1}}
