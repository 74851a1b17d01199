format: 1
game: crowds
doc: The cases in which the optimisations take another way, such as very many items, full stacks and local units.

units:
  hoarder:
    holds: gear
    slots: {hand: 30}
    fields:
      health: {default: max_health, min: 0, max: max_health}
      heard: {type: [number], default: []}
    stats: {max_health: 100, attack: 0}
    actions:
      shout: nothing
  dummy:
    fields:
      weight: {default: 10, min: 0, max: 50}
      friend: {type: hoarder, default: none}
    stats: {heft: 2 * weight}
    actions:
      feed:
        takes: {amount: number}
        do: weight += amount
  heavy_dummy: {extends: dummy, stats: {heft: 3 * weight}}

items:
  gear: {abstract: true, fields: {worth: 1}}
  ring: {extends: gear, bonus: {attack: 1, max_health: worth}}
  relic: {extends: gear, bonus: {attack: "if unique(relic, it.worth) then worth else 0"}}
  rival: {extends: gear, bonus: {attack: "if unique(rival, 0 - abs(it.worth - worth)) then 1 else 0"}}
  glove: {extends: gear, slot: hand}
  charm: {extends: gear, stacks: 70}
  sack: {extends: gear, holds: gear, bonus: {max_health: items.sum(it.bonus.max_health)}}
  echo: {extends: gear, after: {shout: "owner.heard += [worth]"}}
  herald: {extends: gear, after: {shout: {priority: 5, do: "owner.heard += [0 - worth]"}}}
  fury: {extends: gear, stacks: 2, lasts: 4, bonus: {attack: 3}}
  vigour: {extends: gear, stacks: 2, lasts: 4, bonus: {max_health: 10}}
  gift: {extends: gear, stacks: 2, bonus: {attack: worth}}
  haste: {extends: gear, stacks: 1, renews: true, lasts: 4, on_expire: owner.equip(fury())}

rules:
  with_rings:
    takes: {count: whole}
    gives: hoarder
    do: |
      let miser = hoarder()
      for n in 1..count do miser.equip(ring(worth = n)) end
      return miser
  fatten:
    takes: {whom: dummy}
    do: whom.feed(100)
  heft_of_a_meal:
    gives: number
    do: |
      let light = dummy()
      let heavy = heavy_dummy(weight = 20)
      fatten(light)
      heavy.feed(1)
      return light.heft + heavy.heft
  weight_after_a_trial:
    gives: number
    do: |
      let subject = dummy()
      trial
        subject.feed(5)
      end
      return subject.weight
  pass_on:
    takes: {whom: dummy}
    gives: dummy
    do: return whom
  fed_dummy:
    gives: dummy
    do: |
      let subject = dummy()
      subject.feed(7)
      return pass_on(subject)

examples:
  an index follows the items as they come and go: |
    let miser = with_rings(100)
    expect miser.items[40].worth == 41
    miser.unequip(miser.items[0])
    miser.unequip(miser.items[49])
    expect miser.items[48].worth == 50 and miser.items[49].worth == 52
    for n in 101..400 do miser.equip(ring(worth = n)) end
    expect miser.items[397].worth == 400
    trial
      miser.unequip(miser.items[1])
      expect miser.items[1].worth == 4
    end
    expect miser.items[1].worth == 3
    expect error "from 0 to 397" do
      print miser.items[398]
    end
  slots and stacks are counted among many other items: |
    let miser = with_rings(100)
    for n in 1..30 do miser.equip(glove()) end
    expect error "is full" do
      miser.equip(glove())
    end
    miser.unequip(miser.items[100])
    miser.equip(glove())
    for n in 1..75 do miser.equip(charm(worth = n)) end
    expect miser.items.of(charm).count == 70 and miser.items.of(charm).first.worth == 6
  the winner of a unique changes with the items: |
    let miser = hoarder()
    for n in 1..40 do miser.equip(relic(worth = n)) end
    expect miser.attack == 40
    miser.items[3].worth = 90
    expect miser.attack == 90
    trial
      miser.unequip(miser.items[3])
      expect miser.attack == 40
    end
    expect miser.attack == 90
  a unique that reads the item that asks has a winner for each: |
    let miser = hoarder()
    for n in 1..40 do miser.equip(rival(worth = n)) end
    expect miser.attack == 40
  a bag that adds up its items follows them: |
    let bag = sack()
    let miser = hoarder(items = [bag])
    for n in 1..40 do bag.equip(ring(worth = n)) end
    expect miser.max_health == 920 and miser.attack == 0
    miser.health = 920
    bag.unequip(bag.items[29])
    expect miser.max_health == 890 and miser.health == 890
  any number of triggers run by priority, and then in order: |
    let miser = hoarder()
    for n in 1..20 do
      miser.equip(echo(worth = n))
      miser.equip(herald(worth = n))
    end
    miser.shout()
    expect miser.heard == (1..20).map(0 - it) + (1..20).map(it)
  the oldest of a full stack goes, with its timer and its share: |
    let miser = hoarder()
    let first = fury()
    miser.equip(first)
    for n in 1..3 do
      wait(1)
      miser.equip(fury())
      miser.equip(gift(worth = n))
    end
    expect first == none and miser.attack == 6 + 5
    wait(3)
    expect miser.attack == 3 + 5
  a bound falls for a moment when the oldest of a stack goes: |
    let miser = hoarder(items = [vigour(), vigour()])
    miser.equip(vigour())
    expect miser.max_health == 120 and miser.health == 110
  a renewed item lasts longer, and the newcomer is gone: |
    let miser = hoarder(items = [haste()])
    wait(3)
    let second = haste()
    miser.equip(second)
    expect second == none
    wait(3)
    expect miser.attack == 0
    wait(1)
    expect miser.attack == 3 and miser.items.count == 1
  a unit that no one keeps has its bounds and its own class: expect heft_of_a_meal() == 100 + 63
  a trial undoes a change to a unit that no one keeps: expect weight_after_a_trial() == 10
  a unit that a rule gives back lives on: expect fed_dummy().weight == 17
  a product of large numbers is rounded as a small one is: |
    expect 5000.5 * 5000.000001 == 25002500.005001
    expect -5000.5 * 5000.000001 == -25002500.005001
