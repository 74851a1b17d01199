format: 1
include: [world.yaml]
units:
  mule:
    holds: gear
    stats: {might: "true"}
    actions:
      pay: {takes: {coins: number}, do: nothing}
    bonus: {might: 1}  # error: only an item class has 'bonus'
  shelf:
    slots: {top: 1}  # error: no 'holds'
items:
  charm:
    extends: gear
    bonus:
      might: 1  # error: 'might' of mule is bool
      gold: 1  # error: has a stat 'gold', field of hero
    before:
      pay: print coins  # error: unknown name 'coins', both mule and hero
      rset: nothing  # error: has an action 'rset', 'rest'
      equip: nothing  # error: no triggers
    requires:
      too weak: 1  # error: the condition of 'too weak' must be bool
      too odd: super  # error: requirements add up
    on_equip: print owner.gold  # error: no member 'gold', if x is hero
    contents: active  # error: no 'holds'
    renews: true  # error: both 'stacks' and 'lasts'
    lasts: true  # error: 'lasts' must be number
  belt:
    extends: gear
    holds: gear
    contents: alive  # error: inert or active
    abstract: yes  # error: true or false
    percent: [might]  # error: must be a map
  club:
    extends: gear
    fields:
      might: 1  # error: a stat of hero that it could modify
  stray:
    slot: [hand]  # error: one word
    bonus: {might: 1}  # error: no unit can carry it
    on_equip: print owner.wealth  # error: the class that 'holds'
  pet:
    fields:
      owner: 1  # error: every item has 'owner'
