format: 1
include: [world.yaml]
units:
  thief:
    extends: hero
    actions:
      steal:
        takes: {gold: number}  # error: would hide the member of thief
        do: nothing
      count_up: |
        let marks = 1  # error: would hide
        let items = 1  # error: would hide
        let n = 1
        for n in 1..2 do nothing end  # error: already a local
        return 1  # error: takes no value, 'gives'
      guess:
        gives: number
        do: if rich then return 1 end  # error: without a 'return'
      loop:
        gives: number
        do: while true do break end  # error: without a 'return'
      blank:
        gives: number
        do: return  # error: needs a value
      wrong:
        gives: number
        do: return true  # error: what 'wrong' gives must be number
      leak:
        gives: hero
        do: trial return hero() end  # error: cannot return a reference
      stray: |
        expect gold == 1  # error: in an example or a script, require
        explain might  # error: in an example or a script
        if rich then break end  # error: inside a loop
        if rich then continue end  # error: inside a loop
        cancel  # error: 'before' trigger
items:
  charm:
    extends: gear
    on_equip: owner = none  # error: 'owner' cannot be assigned
    on_unequip: print might  # error: owner.might, self.might
    on_create: gold += 1  # error: owner.gold
    before:
      earn: cancel  # error: cannot cancel 'earn'
      meet: other = none
    after:
      rest: print result  # error: 'result' is only known
  lucky_charm:
    extends: charm
    before:
      meet: trial super end  # error: could assign a reference
examples:
  variables: |
    let a = none  # error: does not tell the type
    let b = []  # error: does not tell the type
    let c: [hero] = [1]  # error: must be [hero]
    let d: herro = none  # error: unknown type, 'hero'
    let e: limit = 1  # error: not a type
    let f: int = 1  # error: a type is number
    let g: mage = hero()  # error: if x is mage
    print a, b, c, d, e, f, g
    if true then let inner = 1 end
    print inner  # error: unknown name
  assignments: |
    let ada = hero()
    limit = 1  # error: is a constant
    now = 1  # error: wait
    ada.might = 1  # error: is a stat
    ada.items[0] = none  # error: equip and unequip
    ada.items = []  # error: equip and unequip
    twice(1) = 1  # error: only a local
    ada.name += "x"  # error: only a number or a list, joined
    ada.marks *= 2  # error: only a number can
    ada.marks += 1  # error: list of one
    ada.marks -= [true]  # error: cannot compare
    for x in 5 do nothing end  # error: list or a range, 1..n
    while 1 do nothing end  # error: must be bool
    require true, 1  # error: must be text
    emit hit(1)  # error: name
    emit hit(a = 1, a = 2)  # error: 'a' already
    emit hit(now = 1, event = 2)
  what may not leave an undone block: |
    let ada = hero()
    let marks = [1]
    trial ada = hero() end  # error: outlives this 'trial'
    trial marks += [2] end  # error: outlives this 'trial'
    expect error "" do ada = none end  # error: outlives this 'expect error'
    trial
      let bo = hero()
      bo = none
      trial bo = ada end  # error: outlives
    end
    expect error marks do nothing end  # error: must be text
  statements of scripts: |
    game checked  # error: only stand in a script
    param size = 1  # error: only stand in a script
    report total = size  # error: only stand in a script
