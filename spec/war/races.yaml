items:
  human_blood: {extends: condition}
  orc_blood: {extends: condition, doc: Slower and stronger., bonus: {speed: -1, damage: 1}}
  undead_blood: {extends: condition, doc: Faster and frailer., bonus: {speed: 1, max_hp: -10}}

units:
  human_army:
    doc: >
      With three quarters of the enemy's numbers, and not under attack, it sends the hero and the faster half
      for the temple. They strike whom they pass without stopping. The rest stay on guard.
    extends: army
    stats: {race: race.humans, cap: 25}
    actions:
      blood: return human_blood()
      new_hero: return cristian(side = self, x = temple.x, y = temple.y)
      plan: |
        if under_attack or soldiers.count < 75% * foe.soldiers.count then return end
        if leader != none then leader.raiding = true end
        let ranks = soldiers.filter(not it is hero)
        let raiders_first = ranks.filter(it.raiding) + ranks.filter(not it.raiding)    # so a tie changes nothing
        let fastest = raiders_first.sort(-it.speed).take(div(ranks.count, 2))
        for s in ranks do s.raiding = s in fastest end
      advance: |
        if raider.within(foe.temple, raider.reach) then
          raider.strike(foe.temple)
        else
          let passer = raider.nearest(foe.members, raider.reach)
          if passer != none then raider.strike(passer) end
          raider.walk(foe.temple.x, foe.temple.y)
        end

    examples:
      humans send the faster half once they have three quarters: |
        let us = drill(race.humans)
        for i in 1..8 do us.foe.recruit(kind.warrior) end
        for speed in 2..6 do warrior(side = us, x = 50, y = 50, base_speed = speed) end
        us.plan()
        expect us.soldiers.count(it.raiding) == 0
        warrior(side = us, x = 50, y = 50, base_speed = 7)
        us.plan()
        expect us.soldiers.filter(it.raiding).map(it.speed) == [5, 6, 7]

      a faster recruit takes a slower raider's place: |
        let us = drill(race.humans)
        for speed in [2, 2, 7, 7] do
          warrior(side = us, x = 50, y = 50, base_speed = speed)
          us.plan()
        end
        expect us.soldiers.map(it.raiding) == [false, false, true, true]

      a guard who is only as fast does not: |
        let us = drill(race.humans)
        for out in [false, true] do warrior(side = us, x = 50, y = 50, base_speed = 4, raiding = out) end
        us.plan()
        expect us.soldiers.map(it.raiding) == [false, true]

      the hero goes too, and of an odd number the odd one stays: |
        let us = drill(race.humans)
        us.leader = us.new_hero()
        for i in 1..5 do us.recruit(kind.archer) end
        us.plan()
        expect us.leader.raiding
        expect us.soldiers.of(archer).count(it.raiding) == 2

      humans under attack send nobody: |
        let us = drill(race.humans)
        for i in 1..4 do us.recruit(kind.warrior) end
        warrior(side = us.foe, x = 10, y = 40).strike(us.temple)
        us.plan()
        expect us.soldiers.count(it.raiding) == 0

      a human raider strikes in passing: |
        let us = drill(race.humans)
        let enemy = warrior(side = us.foe, x = 390, y = 300, base_hp = 200)
        let knight = warrior(side = us, x = 400, y = 300, base_speed = 4, base_damage = 5, raiding = true)
        knight.act()
        expect [enemy.hp, knight.x] == [195, 404]

  orc_army:
    doc: >
      All attack, the nearest enemy in sight first. With none in sight an orc makes for the temple,
      or for an intruder at home if that is nearer.
    extends: army
    stats: {race: race.orcs, cap: 20}
    actions:
      blood: return orc_blood()
      new_hero: return manu(side = self, x = temple.x, y = temple.y)
      advance: |
        let prey = raider.nearest(foe.members, raider.sight)
        if prey == none and under_attack and intruder != none and intruder.exposed then
          prey = [foe.temple, intruder].least(raider.gap_squared(it))
        end
        raider.engage(if prey == none then foe.temple else prey)

    examples:
      orcs are slower and stronger: |
        let brute = warrior(side = drill(race.orcs), x = 0, y = 0, base_hp = 200, base_speed = 4, base_damage = 5)
        expect [brute.hp, brute.speed, brute.damage] == [200, 3, 6]

      every orc attacks, the nearest enemy first: |
        let us = drill(race.orcs)
        let brute = warrior(side = us, x = 400, y = 300, base_speed = 4)
        for place in [440, 370] do warrior(side = us.foe, x = place, y = 300) end
        us.plan()
        brute.act()
        expect brute.x == 397

      only the orcs nearer home turn back for an intruder: |
        let us = drill(race.orcs)
        let band = [300, 600].map(warrior(side = us, x = it, y = 200, base_speed = 4, raiding = true))
        warrior(side = us.foe, x = 10, y = 40).strike(us.temple)
        for brute in band do brute.act() end
        expect band.map(it.x) == [297, 603]

  undead_army:
    doc: All make for the temple, edging away from enemies and stopping only to return a blow.
    extends: army
    stats: {race: race.undead, cap: 30}
    actions:
      blood: return undead_blood()
      new_hero: return hernan(side = self, x = temple.x, y = temple.y)
      advance: |
        let rival = raider.threat
        if rival is soldier and raider.within(rival, raider.reach) then
          raider.strike(rival)
        elif raider.within(foe.temple, raider.reach) then
          raider.strike(foe.temple)
        else
          let near = raider.nearest(foe.soldiers, raider.vision)
          if near != none then
            raider.x += clamp(raider.x - near.x, -1, 1)
            raider.y += clamp(raider.y - near.y, -1, 1)
          end
          raider.walk(foe.temple.x, foe.temple.y)
        end

    examples:
      the undead are faster and frailer: |
        let ghoul = warrior(side = drill(race.undead), x = 0, y = 0, base_hp = 200, base_speed = 4, base_damage = 5)
        expect [ghoul.hp, ghoul.speed, ghoul.damage] == [190, 5, 5]

      the undead dodge past an enemy, and hit back when confronted: |
        let us = drill(race.undead)
        let ghoul = warrior(side = us, x = 400, y = 300, base_speed = 4, base_damage = 5, raiding = true)
        let enemy = warrior(side = us.foe, x = 400, y = 310, base_hp = 200)
        ghoul.act()
        expect [ghoul.x, ghoul.y, enemy.hp] == [405, 304, 200]
        enemy.strike(ghoul)
        ghoul.act()
        expect [ghoul.x, ghoul.y, enemy.hp] == [405, 304, 195]

examples:
  the caps are 25 humans, 20 orcs and 30 undead: |
    expect race.map(muster(it, god.flo, power.plague).cap) == [25, 20, 30]

  each race has its own hero: |
    expect race.map(drill(it).new_hero().title) == ["Cristian", "Manu", "Hernan"]
