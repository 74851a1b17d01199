format: 1
game: mixins_order
doc: What mixins give, and in which order.

units:
  fighter:
    holds: gear
    fields:
      level: 1
      notes: {type: [text], default: []}
    stats:
      attack: 10
      damage: {takes: {range: number}, own: 1}
    actions:
      greet: {takes: {times: {default: 1}}, gives: number, do: return times}
  herald: {extends: fighter, with: [louder], actions: {greet: return super + 1}}
  mayfly: {extends: fighter, with: [stillborn], on_create: 'require false, "never reached"'}

mixins:
  loud:
    actions: {greet: {takes: {times: {default: 2}}, do: return 10 * super}}
  louder: {with: loud, actions: {greet: return 2 * super}}
  stillborn: {on_create: 'if level == 1 then destroy(self) end'}
  first:
    tags: [marked]
    bonus: {attack: 1, damage: range}
    multiply: {attack: 2}
    on_equip: 'owner.notes += ["first"]'
    on_unequip: 'owner.notes += ["first off"]'
    requires: {first says no: owner.level != 2}
    examples:
      an example of a mixin runs once: expect blade() is first
  second:
    bonus: {attack: 10, damage: 2 * range}
    multiply: {attack: 3}
    on_equip: |
      if owner.level == 9 then return end
      owner.notes += ["second"]
    requires: {second says no: owner.level not in 2..3}
  fragile:
    on_unequip: destroy(self)
  brief:
    fields: {label: {type: text, default: "brief"}}
    lasts: 2
    every: 1
    stacks: 1
    on_tick: 'owner.notes += ["tick"]'
    on_expire: 'owner.notes += [label]'
  long: {lasts: 60}
  counted:
    fields: {uses: {type: whole, min: 0}}
    stats: {cost: abstract}
  unused: {bonus: {nothing_has_this: 1}}

items:
  gear: {abstract: true}
  blade:
    extends: gear
    with: [first]
    bonus: {attack: 100}
    on_equip: 'owner.notes += ["blade"]'
    on_unequip: 'owner.notes += ["blade off"]'
    requires: {blade says no: owner.level not in 2..4}
  sabre: {extends: blade, with: [second, first]}
  rapier:
    extends: sabre
    bonus: {attack: 2 * super}
    on_equip: |
      super
      owner.notes += ["rapier"]
  glass: {extends: blade, with: [fragile]}
  spark: {extends: gear, with: [brief], lasts: super + 1, fields: {label: "spark"}, on_tick: 'owner.notes += ["own"]'}
  ember: {extends: gear, with: [brief, long], lasts: 1}
  wand: {extends: gear, with: [counted], fields: {uses: {max: 3}}, stats: {cost: 7}}

examples:
  the parent's mixins, then the class's, then its own: |
    let ana = fighter()
    ana.equip(rapier())
    expect ana.notes == ["first", "second", "blade", "rapier"]

  a return ends only its own effect: |
    let ana = fighter(level = 9)
    ana.equip(sabre())
    expect ana.notes == ["first", "blade"]

  modifiers add up, and super leaves the mixins out: |
    expect blade().bonus.attack == 101 and sabre().bonus.attack == 111 and rapier().bonus.attack == 211
    expect fighter(items = [sabre()]).attack == (10 + 111) * 6
    expect fighter(items = [sabre()]).damage(5) == 16

  a mixin's requires come before the inherited ones: |
    expect error "first says no" do fighter(level = 2).equip(sabre()) end
    expect error "second says no" do fighter(level = 3).equip(sabre()) end
    expect error "blade says no" do fighter(level = 4).equip(sabre()) end

  all run for an item that is being destroyed: |
    let ana = fighter(items = [blade()])
    ana.notes = []
    destroy(ana.items[0])
    expect ana.notes == ["first off", "blade off"]

  those after an effect that destroys its object drop out: |
    let ana = fighter(items = [glass()])
    ana.notes = []
    ana.unequip(ana.items[0])
    expect ana.notes == ["first off"]
    mayfly()

  a mixin is a parent to the one that takes it: expect herald().greet() == 41 and herald().greet(1) == 21

  timers are shared: |
    let ana = fighter(items = [spark()])
    wait(3)
    expect ana.notes == ["tick", "own", "tick", "own", "tick", "own", "spark"] and ana.items == []

  an override settles two mixins: expect fighter(items = [ember()]).items[0].remaining == 1

  a class fills in what a mixin leaves open: |
    expect error "at most 3" do wand(uses = 9) end
    expect error "at least 0" do wand(uses = -1) end
    expect wand(uses = 1).cost == 7

  a mixin is a tag, with its own tags: |
    let any: gear = rapier()
    expect any is first and any is second and any is marked and not (any is fragile) and not (any is unused)
