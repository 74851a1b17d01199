format: 1
game: shared_triggers
doc: One trigger on actions of the same name, which take and give different things.
units:
  knight:
    holds: gear
    fields: {wounds: 0}
    actions:
      hurt:
        takes: {by: knight, amount: number}
        do: wounds += amount
  tower:
    holds: stonework
    fields: {cracks: 0}
    actions:
      hurt:
        takes: {amount: number, cause: text}
        gives: number
        do: [cracks += amount, return cracks]
items:
  gear:
    fields: {seen: 0, foe: {type: knight, default: none}}
    before: {hurt: amount -= 1}
    after: {hurt: seen += amount}
  stonework: {extends: gear}
  shield:
    extends: gear
    before:
      hurt: |
        foe = by
        if by == none then cancel end
        super
        amount *= 2
    after: {hurt: [super, super]}
examples:
  a trigger gets the arguments that all share: |
    let ana = knight(items = [stonework()])
    let keep = tower(items = [stonework()])
    ana.hurt(none, 10)
    expect ana.wounds == 9 and ana.items[0].seen == 9
    expect keep.hurt(5, "ram") == 4 and keep.items[0].seen == 4
  a subclass that fewer can carry gets more: |
    let ana = knight(items = [shield()])
    ana.hurt(none, 10)
    ana.hurt(ana, 4)
    expect ana.wounds == 6 and ana.items[0].seen == 12 and ana.items[0].foe == ana
