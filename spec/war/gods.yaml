doc: A god is an item that the army holds. Its triggers bend what the race would do.

constants:
  detour: 150    # how far Jundead's raiders stray to wreck a building
  anywhere: field_width + field_height

items:
  personality:
    extends: blessing
    abstract: true
    slot: patron
    stats:
      god: {type: god, own: abstract}
      title: {type: text, own: abstract}
      favourite: {own: kind.warrior, doc: What an objective to create units counts.}
    actions:
      shape:
        doc: The ratio that the army really trains by.
        takes: {asked: [whole]}
        gives: [whole]
        do: return asked
      spares:
        doc: Whether the army leaves this enemy alone.
        takes: {enemy: piece}
        gives: bool
        do: return false

  pezoa:
    doc: Keeps everyone home, and saves up his power, until the first blow. From then on everyone raids.
    extends: personality
    fields: {provoked: false, saved: 0}
    stats: {god: god.pezoa, title: "GodPezoa"}
    after:
      alert:
        if: not provoked
        do: provoked = true; owner.field.announce("{title} is provoked.")
    before:
      earn: {if: not provoked, do: saved += 1; cancel}
      plan: |
        if provoked then
          for s in owner.soldiers do s.raiding = true end
          if saved > 0 then
            saved -= 1
            owner.wrath.unleash()
          end
        end
        cancel

    examples:
      GodPezoa holds back his soldiers and his power until he is struck: |
        let us = drill(race.orcs, god.pezoa)
        let brute = warrior(side = us, x = 50, y = 50)
        us.earn()
        us.plan()
        expect not brute.raiding
        expect us.wrath.uses == 0
        warrior(side = us.foe, x = 55, y = 50).strike(brute)
        us.plan()
        expect brute.raiding
        expect us.wrath.uses == 1

  jundead:
    doc: His raiders wreck the barracks and the turret on their way.
    extends: personality
    stats: {god: god.jundead, title: "Jundead"}
    before:
      advance: |
        let wall = raider.nearest([owner.foe.barracks, owner.foe.turret], detour)
        if wall != none then
          raider.engage(wall)
          cancel
        end

    examples:
      Jundead's raiders stop at the barracks, and go on when it has fallen: |
        let us = drill(race.undead, god.jundead)
        let ghoul = warrior(side = us, x = 690, y = 500, base_speed = 4, base_damage = 5, raiding = true)
        ghoul.act()
        expect [us.foe.barracks.hp, ghoul.x] == [495, 690]
        us.foe.barracks.fall()
        ghoul.act()
        expect ghoul.x == 695

  flo:
    doc: Breeds more pets than anything else, avenges her own, and spares the enemy's unless they are fighting.
    extends: personality
    stats: {god: god.flo, title: "GodessFlo", favourite: kind.pet}
    actions:
      shape: return [asked[0], asked[1], asked.max + 2]
      spares: return enemy is pet and now - enemy.struck_at > grudge_seconds
    after:
      alert:
        if: victim is pet
        do: for s in owner.soldiers.filter(it.within(victim, it.sight)) do s.enrage(by) end

    examples:
      GodessFlo turns a ratio of 3 to 1 to 2 into 3 to 1 to 5: |
        expect muster(race.orcs, god.flo, power.plague, [3, 1, 2]).ratio == [3, 1, 5]

      GodessFlo's soldiers avenge a pet: |
        let us = drill(patron = god.flo)
        let knight = warrior(side = us, x = 440, y = 300)
        let enemy = warrior(side = us.foe, x = 390, y = 300)
        enemy.strike(pet(side = us, x = 400, y = 300))
        expect knight.quarry == enemy

      GodessFlo spares an enemy pet until it bites: |
        let us = drill(patron = god.flo)
        let knight = warrior(side = us, x = 400, y = 300)
        let hound = pet(side = us.foe, x = 410, y = 300)
        expect knight.nearest(us.foe.members, 50) == none
        hound.strike(knight)
        expect knight.nearest(us.foe.members, 50) == hound

  godolfo:
    doc: His raiders hunt soldiers, wherever they are, until he has twice as many as the enemy.
    extends: personality
    stats: {god: god.godolfo, title: "Godolfo"}
    before:
      advance: |
        let enemies = owner.foe.soldiers
        if owner.soldiers.count >= 2 * enemies.count then return end
        let prey = raider.nearest(enemies, anywhere)
        if prey != none then
          raider.engage(prey)
          cancel
        end

    examples:
      Godolfo hunts until he has twice the soldiers: |
        let us = drill(race.undead, god.godolfo)
        let hunter = warrior(side = us, x = 400, y = 300, base_speed = 4, raiding = true)
        warrior(side = us.foe, x = 100, y = 300)
        hunter.act()
        expect hunter.x == 395
        us.recruit(kind.archer)
        hunter.act()
        expect hunter.x == 400
