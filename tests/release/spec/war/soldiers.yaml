units:
  soldier:
    doc: Raids or guards as its army plans, unless it is in a rage.
    extends: mobile
    abstract: true
    fields:
      reach: 15
      vision: 50
      raiding: false
      raisable: true
      post:
        doc: What it guards. 0 is the temple, 1 the barracks and 2 the turret.
        type: whole
        default: "[0, 1, 2].least(n -> side.soldiers.count(not it.raiding and it.post == n))"
        min: 0
        max: 2
      quarry: {type: piece, default: none, doc: Whom it is raging at.}
      calm_at: 0
    stats:
      sight: max(vision, reach)
      raging: quarry != none and now <= calm_at and quarry.exposed
    actions:
      act: |
        if raging then engage(quarry)
        elif raiding then side.advance(self)
        else side.guard(self) end

      engage:
        takes: {target: piece}
        do: if within(target, reach) then strike(target) else walk(target.x, target.y) end

      enrage:
        doc: A rage keeps to its first quarry, and lasts while that one goes on striking.
        takes: {at: piece}
        do: |
          if not raging then quarry = at end
          if quarry == at then calm_at = now + grudge_seconds end

  warrior:
    extends: soldier
    fields:
      base_hp: random(150, 250)
      base_speed: random(2, 7)
      base_damage: random(3, 8)
    stats: {kind: kind.warrior}

    examples:
      a warrior closes to 15 before he strikes: |
        let us = drill()
        let enemy = warrior(side = us.foe, x = 420, y = 300, base_hp = 200)
        let knight = warrior(side = us, x = 400, y = 300, base_speed = 5, base_damage = 6)
        knight.engage(enemy)
        expect [knight.x, enemy.hp] == [405, 200]
        knight.engage(enemy)
        expect [knight.x, enemy.hp] == [405, 194]

  archer:
    extends: soldier
    fields:
      base_hp: random(100, 200)
      base_speed: random(2, 7)
      base_damage: random(2, 6)
      reach: random(50, 80)
    stats: {kind: kind.archer, size: 5}

    examples:
      an archer strikes from 50 away: |
        let us = drill()
        let enemy = warrior(side = us.foe, x = 450, y = 300, base_hp = 200)
        archer(side = us, x = 400, y = 300, base_damage = 4).engage(enemy)
        expect enemy.hp == 196

  pet:
    doc: Drops everything to defend an ally that it sees struck.
    extends: soldier
    fields:
      base_hp: random(100, 200)
      base_speed: random(3, 6)
      base_damage: random(2, 7)
      reach: random(20, 40)
      vision: 70
    stats: {kind: kind.pet, size: 5}

    examples:
      a pet within 70 turns back for an ally, and calms down after 3 seconds: |
        let us = drill()
        let hounds = [470, 471].map(pet(side = us, x = it, y = 300, base_speed = 4, raiding = true))
        warrior(side = us.foe, x = 390, y = 300).strike(warrior(side = us, x = 400, y = 300))
        for hound in hounds do hound.act() end
        expect hounds.map(it.x) == [466, 475]
        wait(3.1)
        expect not hounds[0].raging
