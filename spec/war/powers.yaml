doc: The five powers, each followed by what it leaves on those that it touches.

constants:
  plague_damage: 8     # a second
  quake_damage: 10     # a second
  quake_floor: 10      # the hit points at which a temple stops

items:
  miracle:
    doc: A god's power. It touches those who are alive when it is cast.
    extends: blessing
    abstract: true
    slot: gift
    fields:
      uses: {type: whole, default: 0}
      effect: {default: 0, doc: What all its uses have done.}
    stats:
      power: {type: power, own: abstract}
      title: {type: text, own: abstract}
      measure: {type: text, own: abstract, doc: What its effect counts.}
    actions:
      unleash: |
        uses += 1
        owner.field.announce("{owner.deity.title} unleashes {title}!")
        cast(duration())
      duration: {gives: number, do: "return random(8, 15)"}
      cast: {takes: {seconds: number}}

  spell:
    doc: What a power leaves on one piece for a while. Casting it again starts it afresh.
    extends: condition
    abstract: true
    fields:
      source: {type: miracle}
      seconds: {min: 0}
    lasts: seconds
    stacks: 1

  plague:
    doc: The enemy's people lose hit points and a move each second.
    extends: miracle
    stats: {power: power.plague, title: "the plague", measure: "enemies killed"}
    actions:
      cast: for m in owner.foe.living do m.equip(sickness(source = self, seconds = seconds)) end

    examples:
      the plague takes 8 a second and one move, and the move comes back: |
        let us = drill(gift = power.plague)
        let victim = warrior(side = us.foe, x = 0, y = 0, base_hp = 100, base_speed = 4)
        us.wrath.cast(10)
        expect victim.speed == 2    # an orc has one less already
        wait(20)
        expect [victim.hp, victim.speed] == [20, 3]

      the plague spares its own side and those who come later, and counts its dead: |
        let us = drill(gift = power.plague)
        us.wrath.cast(15)
        let late = us.foe.recruit(kind.warrior)
        us.field.run(15)
        expect late.hp == late.max_hp
        expect [us.villagers.count, us.foe.villagers.count] == [5, 0]    # none has more than 120
        expect us.wrath.effect == 5

      a death on the plague's last second counts: |
        let us = drill(gift = power.plague)
        for v in us.foe.villagers do v.fall() end
        for health in [80, 81] do warrior(side = us.foe, x = 0, y = 0, hp = health) end
        us.wrath.cast(10)
        wait(10)
        expect us.wrath.effect == 1

  sickness:
    extends: spell
    bonus: {speed: -1}
    every: 1
    on_tick: |
      if owner.hp == 0 then return end
      owner.hurt(plague_damage)
      if owner.hp == 0 then source.effect += 1 end

  berserker:
    doc: The army's soldiers cannot be hurt for a while. They are left with one hit point and double damage for good.
    extends: miracle
    stats: {power: power.berserker, title: "the berserkers", measure: "enemies killed in the frenzy"}
    actions:
      cast: for s in owner.living.of(soldier) do s.equip(frenzy(source = self, seconds = seconds)) end

    examples:
      a berserker is immortal for a while, and his damage never doubles twice: |
        let us = drill(gift = power.berserker)
        let knight = warrior(side = us, x = 0, y = 0, base_damage = 5)
        us.wrath.unleash()
        us.wrath.unleash()
        knight.hurt(999)
        expect [knight.hp, knight.damage] == [1, 10]
        wait(15)
        expect [knight.hp, knight.damage] == [1, 10]
        knight.hurt(1)
        expect knight.hp == 0

      the frenzy counts its kills: |
        let us = drill(gift = power.berserker)
        let knight = warrior(side = us, x = 0, y = 0, base_damage = 5)
        us.wrath.unleash()
        for health in [10, 11] do knight.strike(warrior(side = us.foe, x = 0, y = 0, hp = health)) end
        expect us.wrath.effect == 1

  frenzy:
    extends: spell
    on_equip: |
      owner.hp = min(owner.hp, 1)
      owner.appear()
      owner.equip(fury())
    before:
      hurt: amount = 0
    after:
      strike: {if: target is mobile and target.hp == 0, do: source.effect += 1}

  fury:
    extends: condition
    stacks: 1
    multiply: {damage: 2}

  earthquake:
    doc: The enemy's buildings lose hit points each second. It can raze any but the temple.
    extends: miracle
    stats: {power: power.earthquake, title: "an earthquake", measure: "damage to buildings"}
    actions:
      duration: return random(3, 15)
      cast: |
        for b in owner.foe.members.of(building).filter(it.exposed) do
          b.equip(tremor(source = self, seconds = seconds))
        end

    examples:
      the earthquake leaves the temple at 10 and can raze the rest: |
        let us = drill(gift = power.earthquake)
        us.foe.temple.hp = 25
        us.foe.turret.hp = 25
        us.wrath.cast(5)
        us.field.run(10)
        expect [us.foe.temple.hp, us.foe.turret.hp, us.foe.barracks.hp] == [10, 0, 450]
        expect us.foe.rebuilding
        expect us.wrath.effect == 15 + 25 + 50

  tremor:
    extends: spell
    every: 1
    on_tick: |
      let harm = clamp(owner.hp - (if owner is temple then quake_floor else 0), 0, quake_damage)
      owner.hurt(harm)
      source.effect += harm

  raise_dead:
    doc: The army's last seven dead soldiers rise where they fell, with half their hit points.
    extends: miracle
    stats: {power: power.raise_dead, title: "the risen dead", measure: "soldiers raised"}
    actions:
      cast: |
        for s in owner.graves do
          s.hp = s.max_hp / 2
          s.appear()
        end
        effect += owner.graves.count
        owner.members += owner.graves
        owner.graves = []

    examples:
      the last seven dead rise, but no hero or villager: |
        let us = drill(gift = power.raise_dead)
        for n in 1..9 do warrior(side = us, x = 0, y = 0, base_hp = 20 * n).hurt(999) end
        us.new_hero().hurt(999)
        us.recruit(kind.villager).hurt(999)
        us.clear_fallen()
        us.wrath.unleash()
        expect us.soldiers.map(it.hp) == [30, 40, 50, 60, 70, 80, 90]
        expect [us.villagers.count, us.wrath.effect] == [5, 7]

      the raised are not stopped by the cap, and rise only once: |
        let us = drill(race.orcs, gift = power.raise_dead)
        for i in 1..21 do us.recruit(kind.warrior) end
        us.soldiers[0].fall()
        us.wrath.unleash()
        us.wrath.unleash()
        expect us.soldiers.count == 21

  glacier:
    doc: The enemy's people can do nothing for a while.
    extends: miracle
    stats: {power: power.glacier, title: "the glacier", measure: "enemies dead while frozen"}
    actions:
      cast: for m in owner.foe.living do m.equip(frost(source = self, seconds = seconds)) end

    examples:
      the glacier stops even villagers, for 8 to 15 seconds: |
        let us = drill(gift = power.glacier)
        us.wrath.unleash()
        us.field.run(7)
        expect us.foe.villagers.all(it.y == 520)
        us.field.run(16)
        expect us.foe.villagers.all(it.y < 520)

      the glacier counts those who die in it: |
        let us = drill(gift = power.glacier)
        us.wrath.cast(10)
        us.foe.villagers[0].fall()
        wait(10)
        us.foe.villagers[0].fall()
        expect us.wrath.effect == 1

  frost:
    extends: spell
    before:
      act: cancel
    after:
      die: source.effect += 1
