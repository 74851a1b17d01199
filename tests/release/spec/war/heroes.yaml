constants:
  ritual_seconds: 5
  summon_seconds: 30
  familiar_flanks: [-35, 35]
  limbo_share: 30%    # of the hero's delay

units:
  champion:
    doc: A hero, or the copy of one. Neither can be raised.
    extends: soldier
    abstract: true
    fields:
      base_hp: random(175, 250)
      base_speed: random(3, 8)
      base_damage: random(3, 10)
      raisable: false

  hero:
    doc: Each race has one. He is free, and comes back after his delay.
    extends: champion
    abstract: true
    stats: {kind: kind.hero, size: 10}
    actions:
      die: side.field.announce("{title} falls.")

  cristian:
    doc: The hero of the humans. He turns an enemy soldier whom he keeps in sight into a copy of himself.
    extends: hero
    fields:
      base_damage: 2
      vision: 25
      subject: {type: soldier, default: none}
      chanted: 0
    stats: {title: "Cristian"}
    actions:
      act: |
        if subject == none or not subject.exposed or not within(subject, vision) then
          let found = nearest(side.foe.soldiers.filter(not it is hero), vision)
          subject = if found is soldier then found else none
          chanted = 0
        end
        if subject == none then super else chant() end
      chant: |
        if not within(subject, reach) then walk(subject.x, subject.y) end
        chanted += 1
        if chanted < ritual_seconds then return end
        subject.hurt(subject.hp, self)
        if subject.hp == 0 then    # a berserker survives the ritual
          subject.raisable = false
          convert(side = side, x = subject.x, y = subject.y, raiding = raiding,
                  base_hp = base_hp, base_speed = base_speed, base_damage = base_damage)
        end
        subject = none

    examples:
      Cristian converts in five seconds, and leaves no body to raise: |
        let us = drill()
        let priest = cristian(side = us, x = 400, y = 300, base_hp = 200)
        warrior(side = us.foe, x = 410, y = 300)
        for i in 1..4 do priest.act() end
        expect us.soldiers.count == 1
        priest.act()
        us.foe.clear_fallen()
        expect us.soldiers.of(convert).map(it.hp) == [100]
        expect [us.foe.soldiers.count, us.foe.graves.count] == [0, 0]

      the ritual starts again if its subject gets away: |
        let us = drill()
        let priest = cristian(side = us, x = 400, y = 300)
        let enemy = warrior(side = us.foe, x = 410, y = 300)
        for i in 1..4 do priest.act() end
        enemy.x = 500
        priest.act()
        expect [priest.chanted, us.soldiers.count] == [0, 1]

      a hero cannot be converted: |
        let us = drill()
        let priest = cristian(side = us, x = 400, y = 300)
        manu(side = us.foe, x = 410, y = 300)
        priest.act()
        expect priest.subject == none

  convert:
    doc: A copy of Cristian that starts at half health and does not know the ritual.
    extends: champion
    fields: {hp: max_hp / 2, vision: 25}
    stats: {kind: kind.convert}

  manu:
    doc: The hero of the orcs. He summons a pet on each flank, and they die with him.
    extends: hero
    fields:
      reach: 40
      summon_at: now + summon_seconds
    stats:
      title: "Manu"
      familiars: side.members.of(familiar).filter(it.master == self)
    actions:
      act: |
        if now >= summon_at and familiars.count < familiar_flanks.count then
          summon_at = now + summon_seconds
          for flank in familiar_flanks - familiars.map(it.flank) do
            familiar(side = side, x = clamp(x + flank, 0, field_width), y = y, master = self, flank = flank)
          end
        end
        super
      die: |
        super
        for f in familiars do f.hp = 0 end

    examples:
      Manu's two pets come after 30 seconds and die with him: |
        let us = drill(race.orcs)
        let chief = manu(side = us, x = 400, y = 300)
        wait(29)
        chief.act()
        expect chief.familiars.count == 0
        chief.x = 400
        wait(1)
        chief.act()
        expect chief.familiars.map(it.x) == [365, 435]
        chief.hurt(999)
        us.clear_fallen()
        expect [us.soldiers.count, us.graves.count] == [0, 0]

      Manu replaces a lost pet 30 seconds after his last summons: |
        let chief = manu(side = drill(race.orcs), x = 400, y = 300, summon_at = 0)
        chief.act()
        chief.familiars[0].fall()
        wait(29)
        chief.act()
        expect chief.familiars.count == 1
        wait(1)
        chief.act()
        expect chief.familiars.map(it.flank) == [35, -35]

  familiar:
    doc: One of Manu's two pets. It keeps to his side, and answers blows at him before all else.
    extends: pet
    fields:
      master: {type: manu}
      flank: {type: number}
      raisable: false
    actions:
      act: |
        let prey = master.threat
        if prey == none and raging then prey = quarry end
        if prey == none then prey = master.nearest(side.foe.members, vision) end
        if prey != none then engage(prey) else walk(master.x + flank, master.y) end

  hernan:
    doc: The hero of the undead. He has three lives.
    extends: hero
    fields:
      base_hp: random(150, 200)
      lives: {type: whole, default: 3, min: 0}
    stats: {title: "Hernan"}
    actions:
      fall: |
        lives -= 1
        if lives == 0 then
          super
        else
          dispel()
          hp = max_hp
          equip(limbo())
        end

    examples:
      Hernan has three lives, with 30% of his delay between them: |
        let us = drill(race.undead)
        us.hero_delay = 60
        let lich = hernan(side = us, x = 400, y = 300, base_hp = 200)
        for i in 1..2 do
          lich.hurt(999)
          us.clear_fallen()
          wait(17.9)
          expect not lich.exposed
          wait(0.1)
          expect lich.exposed and lich.hp == 190
        end
        lich.hurt(999)
        us.clear_fallen()
        expect lich == none

items:
  limbo:
    doc: Hernan between two lives.
    extends: condition
    lasts: limbo_share * owner.side.hero_delay
    stacks: 1
    on_equip: owner.hide(true)
    on_unequip: owner.hide(false)
    before:
      act: cancel
      hurt: cancel
