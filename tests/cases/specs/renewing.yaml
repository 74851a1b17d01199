format: 1
game: renewing
doc: Items that renew, at their own expiry and among starting items.

units:
  hero:
    holds: gear
    slots: {veins: 1}
    fields:
      doses: 0
      health: {default: max_health, max: max_health}
    stats: {max_health: 100}

items:
  gear: {abstract: true}
  bag: {extends: gear, holds: gear, contents: active}
  tonic:
    extends: gear
    fields: {span: 1}
    lasts: span
    stacks: 1
    renews: true
    bonus: {max_health: 10}
  poison:
    extends: tonic
    on_expire: |
      owner.doses += 1
      if owner.doses < 3 then owner.equip(poison(span = 2)) end
  venom:
    extends: tonic
    slot: veins
    on_expire: owner.equip(venom(span = 5))
  arrows: {extends: gear, fields: {count: 1}, stacks: 1, on_renew: if owner == none then count += it.count end}
  dose: {extends: gear, stacks: 1, on_renew: owner.doses += 1}

examples:
  an item that is put on again from its own on_expire stays: |
    let ana = hero(items = [poison()])
    wait(1.5)
    expect ana.items.count == 1 and ana.items[0].remaining == 1.5
    wait(10)
    expect ana.items.count == 0 and ana.doses == 3

  it takes the slot of the one that is expiring: |
    let ana = hero(items = [venom()])
    wait(2)
    expect ana.items.map(it.remaining) == [4]

  the last starting item gives its time to the first: |
    let first = tonic(span = 1)
    let last = tonic(span = 5)
    let ana = hero(items = [first, tonic(span = 9), last])
    expect ana.items == [first] and first.remaining == 5 and last == none
    expect ana.health == 110

  in a bag that nobody carries there is no time to give: |
    let sack = bag(items = [tonic(span = 1), tonic(span = 5)])
    expect sack.items.count == 1
    expect hero(items = [sack]).equipped[1].remaining == 1

  a constructor that fails gives the newcomer back: |
    let spare = tonic(span = 5)
    expect error "health" do hero(health = 500, items = [tonic(), spare]) end
    expect hero(items = [spare]).items[0].remaining == 5

  on_renew runs in a bag that nobody carries, where the owner is none: |
    let sack = bag(items = [arrows(count = 2), arrows(count = 3)])
    expect sack.items.of(arrows).map(it.count) == [5]
    expect error "'doses' of none" do bag(items = [dose(), dose()]) end
    expect error "'doses' of none" do bag(items = [dose()]).equip(dose()) end
    expect hero(items = [dose(), dose()]).doses == 1
