doc: A whole match. Between battles each team's coach shops for heroes and hands out what was found.

constants:
  income: 4      # gold a round
  finds: 2       # pieces of gear a round
  interval: 3    # seconds between battles

units:
  coach:
    doc: Runs one team, and builds it around one trait.
    fields:
      name: {type: text}
      plan: {type: class of trait}
      side: {type: team, default: "team(gold = 0, level = 1)"}
      wins: {type: whole, default: 0}
    stats:
      heroes: side.members.of(hero)
      liking:
        doc: A hero that the team lacks comes first, then one that fits the plan, then the dearest.
        takes: {kind: class of hero}
        own: (if kind in side.roster then 0 else 100) + (if plan in kind.traits then 10 else 0) + kind.cost
    actions:
      recruit:
        doc: Buys from one deal while gold lasts. A team has room for one hero more than its level.
        takes: {stall: shop}
        do: |
          stall.deal(side)
          while heroes.count <= side.level do
            let kind = stall.offer.filter(it.cost <= side.gold).best(liking(it))
            if kind == none then return end
            stall.buy(side, stall.offer.index(kind))
            tell("buys {kind} for {kind.cost} gold")
          end
      arm:
        doc: Gives a find to a hero who can forge it, or else to the dearest with room. With neither, it is lost.
        takes: {piece: gear}
        do: |
          let smith = heroes.first(who -> who.items.of(gear).any(forged_from(it.class, piece.class) != none))
          let bearer = heroes.filter(it.items.of(gear).sum(it.bulk) + piece.bulk <= room).best(it.cost)
          if smith != none then
            give(smith, piece)
            tell("finds {piece}, and {smith} forges {smith.items.reverse.first}")
          elif bearer != none then
            give(bearer, piece)
            tell("finds {piece.label} for {bearer}")
          end
      prepare:
        takes: {stall: shop, round: whole}
        do: |
          side.level = round
          side.gold += income
          recruit(stall)
          for find in 1..finds do arm(loot()) end
          for who in heroes do who.rest() end
      dismiss:
        doc: Clears the field. Minions go, and so does whatever a hero suffers from.
        do: |
          for who in side.members.of(fighter) do emit leave(who = who, gone = true) end
          for who in side.members.of(minion) do destroy(who) end
          side.members = heroes
          for ailment in heroes.map(it.items).flatten.filter(not it is gear) do destroy(ailment) end
      tell:
        takes: {news: text}
        do: |
          print "  {name} {news}"
          emit news(team = name, text = "{name} {news}")
    examples:
      a new hero of the plan is liked best: |
        let boss = coach(name = "blue", plan = ironsworn)
        boss.side.enlist(bone_smith())
        expect [bone_smith, moth_queen, gatekeeper].best(boss.liking(it)) == gatekeeper
      a part goes to whoever can forge it: |
        let boss = coach(name = "blue", plan = ironsworn)
        boss.side.enlist(bone_smith())
        boss.side.enlist(slinger(items = [quill()]))
        boss.arm(whetstone())
        boss.arm(buckler())
        expect boss.heroes.map(it.items.map(it.class)) == [[buckler], [storm_spur]]
      nothing of one battle is left for the next: |
        let boss = coach(name = "blue", plan = hollow)
        boss.side.enlist(moth_queen(items = [ember(), jam()]))
        boss.heroes[0].cast(none)
        boss.dismiss()
        expect boss.side.members.map(it.class) == [moth_queen]
        expect boss.heroes[0].items.map(it.class) == [ember]

rules:
  play_match:
    doc: Plays one battle a round, with one shop for both. They take turns to shop first. Gives who won more, or none.
    takes: {west: coach, east: coach, rounds: whole}
    gives: coach
    do: |
      let stall = shop()
      let turns = [west, east]
      for round in 1..rounds do
        print "Round {round}"
        emit news(text = "Round {round}")
        for boss in turns do boss.prepare(stall, round) end
        let winner = battle(west.side, east.side)
        for boss in turns.filter(it.side == winner) do
          boss.wins += 1
          boss.tell("wins the round, with {boss.heroes.count(it.alive)} of {boss.heroes.count} heroes standing")
        end
        for boss in [west, east] do emit score(team = boss.name, wins = boss.wins) end
        wait(interval)
        if round < rounds then west.dismiss(); east.dismiss() end
        turns = turns.reverse
      end
      return if west.wins == east.wins then none else turns.best(it.wins)
