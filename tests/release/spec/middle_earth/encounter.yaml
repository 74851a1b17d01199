constants:
  cure_points: 5

enums:
  outcome: [heroes, villains, draw]

rules:
  encounter:
    doc: Rounds until one side is dead, or until a round changes nobody's health.
    takes: {heroes: [hero], villains: [villain]}
    gives: outcome
    do: return referee().encounter(heroes, villains)

  fight_round:
    doc: One round of an encounter.
    takes: {heroes: [hero], villains: [villain]}
    do: referee().fight_round(heroes, villains)

units:
  referee:
    doc: Runs an encounter in silence. Each step is an action, so that a storyteller can tell it.
    actions:
      encounter:
        takes: {heroes: [hero], villains: [villain]}
        gives: outcome
        do: |
          require heroes.count > 0 and villains.count > 0, "an encounter needs a hero and a villain"
          let everyone = heroes + villains
          while heroes.any(it.alive) and villains.any(it.alive) do
            let health = everyone.map(it.health)
            fight_round(heroes.filter(it.alive), villains.filter(it.alive))
            if health == everyone.map(it.health) then break end
          end
          for h in heroes.filter(it.victory_points >= cure_points) do reward(h) end
          if not heroes.any(it.alive) then return outcome.villains end
          return if villains.any(it.alive) then outcome.draw else outcome.heroes

      fight_round:
        doc: Each villain strikes one hero, each hero strikes every villain, and then all recover.
        takes: {heroes: [hero], villains: [villain]}
        do: |
          for i in 0..villains.count - 1 do blow(villains[i], heroes[mod(i, heroes.count)]) end
          for h in heroes do
            for v in villains do blow(h, v) end
          end
          for c in heroes + villains do rest(c) end

      blow:
        takes: {attacker: character, target: character}
        do: attacker.strike(target)
      rest:
        takes: {fighter: character}
        do: fighter.recover()
      reward:
        takes: {victor: hero}
        do: victor.cure()

examples:
  an encounter needs both sides: |
    expect error "needs a hero and a villain" do encounter([elf()], []) end
    expect error "needs a hero and a villain" do encounter([], [orc()]) end

  villains strike first: |
    let grunt = orc(health = 1)
    expect encounter([elf(health = 1)], [grunt]) == outcome.villains
    expect grunt.health == 1

  every villain strikes a lone hero: |
    let legolas = elf()
    fight_round([legolas], [orc(), orc(), demon()])
    expect legolas.health == 50    # 10 + 10 + 30

  with more villains than heroes the pairing wraps round: |
    let party = [elf(), elf()]
    let orcs = [6, 7, 9, 13, 21].map(orc(base_attack = it))    # blows of 1, 2, 4, 8 and 16
    fight_round(party, orcs)
    expect party.map(it.health) == [79, 90]                    # 1 + 4 + 16, and 2 + 8

  with more heroes than villains the last are spared: |
    let party = [elf(), elf(), elf()]
    fight_round(party, [orc(), demon()])
    expect party.map(it.health) == [90, 70, 100]

  every hero strikes every villain once: |
    let villains = [orc(), orc(), demon()]
    fight_round([elf(), dwarf()], villains)
    expect villains.map(it.health) == [15, 15, 85]

  pairs are made among those alive when the round starts: |
    let party = [elf(health = 0), elf(), elf()]
    encounter(party, [orc(health = 0), demon(health = 1)])
    expect party.map(it.health) == [0, 70, 100]

  a blow meant for a hero who has just fallen is lost: |
    let party = [elf(health = 1), elf()]
    fight_round(party, [orc(), orc(), dragon()])
    expect party.map(it.health) == [0, 90]

  the living recover after each round: |
    let legolas = elf(items = [healing_herb()])
    expect encounter([legolas], [demon(max_health = 15)]) == outcome.heroes
    expect legolas.health == 70    # three rounds of 30 taken and 20 healed

  a hero with five points is cured at the end and keeps them: |
    let thorin = dwarf(items = [axe(), sword(), armour(), helmet()])
    expect encounter([thorin], [dragon()]) == outcome.heroes
    expect [thorin.victory_points, thorin.health] == [5, 120]

  four points are no cure: |
    let gimli = dwarf(items = [axe(), sword()])
    expect encounter([gimli], [orc(), orc(), orc(), orc()]) == outcome.heroes
    expect [gimli.victory_points, gimli.health] == [4, 100]

  without his helmet the dwarf loses to the dragon: |
    let gimli = dwarf(items = [axe(), sword(), armour()])
    let smaug = dragon()
    expect encounter([gimli], [smaug]) == outcome.villains
    expect smaug.health == 20    # four blows of 45 before the fifth of 25

  a round in which nobody can hurt anybody is a draw: |
    expect encounter([elf(items = [armour()])], [orc(items = [armour()])]) == outcome.draw

  so is a round whose wounds all heal: |
    expect encounter([elf(items = [healing_herb()])], [orc(items = [healing_herb()])]) == outcome.draw
