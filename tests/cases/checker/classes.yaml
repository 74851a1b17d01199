format: 1
include: [world.yaml]
units:
  egg: {extends: hen}  # error: extends itself, egg -> hen -> egg
  hen: {extends: egg}
  golem: {extends: gear}  # error: must name a unit class, is an item
  tinted: {extends: color}  # error: is an enum
  twin: {extends: [hero, rock]}  # error: single value
  keeper: {holds: hero}  # error: must name an item class
  picky: {extends: hero, holds: wand}  # error: cannot change that
  odd: 5  # error: must be a map
  lost:
    wealth: 1  # error: no key 'wealth', the keys are
    rules: {}  # error: left edge
  orphan:
    extends: herro  # error: 'hero'
    fields: {name: "Bo's twin"}
    stats: {might: super + gold}
    actions: {pay: gold -= amount}
examples:
  what follows from those is not reported: |
    let bo: hero = orphan(gold = 1)
    orphan().pay(1)
    orphan().equip(wand())
