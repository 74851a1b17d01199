format: 1
game: mixin_parts
doc: Auras, triggers, accepts, renewal and timers that come from mixins.

units:
  fighter:
    holds: gear
    slots: {hand: 1}
    among: [friends]
    accepts: {fighter says no: it.weight < 5}
    fields:
      friends: {type: [fighter], default: []}
      notes: {type: [text], default: []}
    stats: {armour: 0}
    actions: {rest: nothing}
  lord: {extends: fighter, with: [inspiring, restful, picky, ambidextrous]}
  ghost: {extends: fighter, with: [fleeting], on_expire: 'friends[0].notes += ["own"]'}

mixins:
  inspiring:
    auras: {rally: {to: fighter, bonus: {armour: 5}}}
  restful:
    after: {rest: {cooldown: 10, do: 'owner.notes += ["restful"]'}}
  picky:
    accepts: {picky says no: it.weight < 3}
  ambidextrous:
    slots: {hand: super + 1}
  fleeting:
    lasts: 1
    on_expire: 'friends[0].notes += ["fleeting"]'
  piling:
    fields: {pile: 1}
    stacks: 1
    on_renew: pile += it.pile
  light: {while: weight < 2}
  ticking:
    every: {period: 1, live: true}
    on_tick: weight += 1

items:
  gear: {abstract: true, fields: {weight: 1}}
  flag: {extends: gear, with: [inspiring, light], auras: {rally: {to: fighter, bonus: {armour: 1}}}}
  great_flag: {extends: flag, auras: {rally: {bonus: {armour: 2}}}}
  pillow: {extends: gear, with: [restful], after: {rest: 'owner.notes += ["pillow"]'}}
  dirk: {extends: gear, slot: hand}
  venom: {extends: gear, with: [piling], on_renew: pile *= 10}
  snowball: {extends: gear, with: [ticking], every: weight}

examples:
  an aura of the same name stands beside, and only the class's own is overridden: |
    expect fighter(items = [flag()]).armour == 6 and fighter(items = [great_flag()]).armour == 7
    expect fighter(friends = [lord()]).armour == 5

  a mixin's while switches off all of the item: expect fighter(items = [flag(weight = 2)]).armour == 0

  a mixin's trigger has a cooldown of its own, on a unit as on an item: |
    let ana = lord(items = [pillow()])
    ana.rest()
    ana.rest()
    expect ana.notes == ["restful", "restful", "pillow", "pillow"]

  a mixin's accepts come before the inherited ones: |
    expect error "picky says no" do lord().equip(dirk(weight = 9)) end
    expect error "fighter says no" do fighter().equip(dirk(weight = 9)) end

  a mixin changes a slot's count with super: expect lord(items = [dirk(), dirk()]).items.count == 2

  both hear of a renewal: |
    let ana = fighter(items = [venom()])
    ana.equip(venom(pile = 2))
    expect ana.items.of(venom).map(it.pile) == [30]

  a unit's timers: |
    let ana = fighter()
    let shade = ghost(friends = [ana])
    wait(1)
    expect ana.notes == ["fleeting", "own"] and shade == none

  a short every keeps the mixin's live: |
    let ana = fighter(items = [snowball()])
    wait(5)                                    # ticks at 1 and 3; the next is at 6
    expect ana.items[0].weight == 3
