format: 1
game: sheets
include: included-table.csv

units:
  hero:
    holds: gear
    slots: {mainHand: 1}
    fields: {life: 10, priority: 1, name: {type: text, default: "Nobody"}}
    stats: {maxSpeed: 4}
    actions:
      hurt: {takes: {amount: number}, do: life -= amount}

items:
  gear:
    fields:
      code: {type: text, default: "none"}
      cursed: false
      drop_rate: 0

examples:
  headers in any case name keys and members: |
    expect boots().drop_rate == 0.125
    expect hero(items = [boots()]).maxSpeed == 6.5

  a text is never read as a number or a truth: |
    expect boots().code == "007,50" and fast_boots().code == "TRUE"
    expect fast_boots().cursed and not boots().cursed

  a row may add a field that its children set by its bare name: |
    expect boots().uses == 3 and fast_boots().uses == 5
    expect error "" do boots(uses = 10) end

  a cell may list tags: |
    expect boots() is light and fast_boots() is leather

  triggers and requirements: |
    let ana = hero(items = [boots()])
    ana.hurt(3)
    expect ana.life == 8
    ana.life = 1
    expect error "Too weak. Rest" do ana.equip(boots()) end

  a row that extends a unit is a unit: |
    expect scout().life == 1500.5 and scout().priority == 7
    expect scout().name == "Scout number 2"
