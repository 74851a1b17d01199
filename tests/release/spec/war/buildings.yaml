units:
  building:
    extends: piece
    abstract: true
    stats: {size: 18}

  temple:
    doc: Its fall ends the war, so it is never cleared away.
    extends: building
    fields: {base_hp: 1250}
    stats: {size: 28, can_fall: false}

  mine:
    doc: Never runs out, and cannot be attacked.
    extends: piece
    fields: {base_hp: 1}
    stats:
      exposed: false
      size: 16
      inside: side.villagers.count(it.chore == chore.digging)

    examples:
      the mine is never a target: |
        let us = drill()
        expect warrior(side = us, x = 800, y = 50).nearest(us.foe.members, 50) == none

  outwork:
    doc: A building that is put up again where it fell. The bill may leave the army in debt.
    extends: building
    abstract: true
    fields:
      work_left: {default: 0, min: 0}
    stats:
      cost: abstract
      work: {own: abstract, doc: The effort that rebuilding takes.}
      can_fall: not hidden
    actions:
      fall: |
        hp = 0
        hide(true)
        work_left = work
        side.gold -= cost
        side.books.spent_on_buildings += cost
        side.field.announce("The {side.race} lose their {self}.")
      build:
        takes: {effort: number}
        do: |
          work_left -= effort
          if work_left > 0 then return end
          hp = max_hp
          hide(false)
          side.field.announce("The {side.race} rebuild their {self}.")

    examples:
      ruins are paid for once, on credit if need be: |
        let us = drill()
        us.barracks.hurt(500)
        us.turret.hurt(400)
        us.field.run(1)
        expect us.gold == -250
        expect us.books.spent_on_buildings == 250

      the nearest free villager rebuilds, and production waits for him: |
        let us = drill(gold = 600)
        let builder = villager(side = us, x = 100, y = 190, effort = 3, beat = 0)
        us.barracks.fall()
        us.assign_builders()
        expect us.villagers.filter(it.job != none) == [builder]
        us.field.run(26)    # 78 of the 80
        expect us.rebuilding
        expect us.gold == 500
        us.field.run(27)
        expect [us.barracks.hp, us.barracks.x, us.barracks.y] == [500, 100, 190]
        expect builder.job == none

  barracks:
    extends: outwork
    fields: {base_hp: 500}
    stats: {cost: 100, work: 80}

  turret:
    doc: Shoots every enemy in its reach.
    extends: outwork
    fields:
      base_hp: 400
      reach: random(100, 150)
      fire_rate: random(50, 150) / 100
      shot: random(1, 5)
    stats: {cost: 150, work: 60, size: 14}
    actions:
      act: |
        if hidden then return end
        for p in side.foe.members.filter(within(it, reach) and it.exposed) do
          p.hurt(round(fire_rate * shot), self)
        end

    examples:
      a turret hits everyone in its reach, but not from its ruins: |
        let us = drill()
        let tower = turret(side = us, x = 200, y = 200, reach = 100, fire_rate = 1.5, shot = 3)
        let foes = [205, 300, 301].map(warrior(side = us.foe, x = it, y = 200, base_hp = 200))
        tower.act()
        expect foes.map(it.hp) == [195, 195, 200]
        tower.fall()
        tower.act()
        expect foes.map(it.hp) == [195, 195, 200]
