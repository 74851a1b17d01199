format: 1
include: [world.yaml]
items:
  charm:
    extends: gear
    on_rest: nothing  # error: no key 'on_rest', after: {rest: ...}
    before_pay: nothing  # error: no key 'before_pay', before: {pay: ...}
    on_expir: nothing  # error: did you mean 'on_expire'
    bonus: {might: + 2}  # error: +5
rules:
  sign:
    takes: {x: number}
    gives: number
    do: |
      if x < 0 then  # error: never closed
        return -1
      return 1
examples:
  slips: |
    let ada = hero()
    print ada.tint == "green"  # error: color.green
    print "Green" != ada.tint  # error: color.green
    print ada.tint in ["green"]  # error: color.green
    ada.tint = "gren"  # error: color.green
    odds = 1  # error: let odds =
    ada.items.add(wand())  # error: equip(x)
    ada.marks.append(1)  # error: += [x]
