doc: For the battle scripts. It tells an encounter and draws it for the replay page, and changes no rule.

units:
  storyteller:
    doc: A referee who tells each blow, and lets half a second pass before it.
    extends: referee
    fields:
      rounds: {type: whole, default: 0}
      cast: {type: [character], default: []}
    on_create: emit field(width = 720, height = 480)
    actions:
      encounter: |
        for c in cast - (heroes + villains) do emit leave(who = c, gone = true) end
        cast = heroes + villains
        rounds = 0
        print "                 health  attack  defence  gear"
        line_up(heroes, "heroes", 180, -1)
        line_up(villains, "villains", 480, 1)
        let ending = super
        print ""
        announce(["The heroes win.", "The villains win.", "Neither side can win."][ending])
        return ending

      fight_round: |
        rounds += 1
        print ""
        announce("Round {rounds}")
        super

      blow: |
        if not attacker.alive or not target.alive then return end
        let health = target.health
        let points = target.victory_points
        wait(0.5)
        super
        let harm = health - target.health
        emit blow(who = attacker, target = target, amount = harm)
        emit wound(who = target, health = target.health)
        if harm == 0 then
          print "  {attacker.name} cannot hurt {target.name}."
        elif target.alive then
          print "  {attacker.name} hits {target.name} for {harm}, leaving {target.health}."
        else
          let spoils = if points == 0 then "" elif points == 1 then " and takes 1 point" else " and takes {points} points"
          announce("{attacker.name} kills {target.name}{spoils}.", "  ")
        end

      rest: |
        let health = fighter.health
        super
        if fighter.health > health then
          emit heal(who = fighter, health = fighter.health)
          print "  {fighter.name} recovers {fighter.health - health}, to {fighter.health}."
        end

      reward: |
        super
        if victor.alive then
          emit heal(who = victor, health = victor.health)
          announce("{victor.name} has {victor.victory_points} points and is cured.", "  ")
        end

      line_up:
        doc: Introduces one side and stands it in files of six. The nameless are numbered.
        takes: {side: [character], team: text, front: number, rear: number}
        do: |
          for i in 0..side.count - 1 do
            let c = side[i]
            if c.name == "" then
              let kin = side.filter(it.class == c.class)
              c.name = if kin.count == 1 then "the {c}" else "{c} {side.take(i + 1).count(it in kin)}"
            end
            print "{c.name:16} {c.health:6} {c.attack:7} {c.defence:8}  {c.items}"
            emit enter(who = c, x = front + rear * 50 * div(i, 6), y = 480 * (mod(i, 6) + 1) / (min(side.count, 6) + 1),
                       team = team, name = c.name, health = c.health, max_health = c.max_health,
                       size = 6 + sqrt(c.max_health))
          end

      announce:
        takes: {news: text, indent: {type: text, default: ""}}
        do: |
          print "{indent}{news}"
          emit news(text = news)

    examples:
      a told encounter ends as a silent one does: |
        let legolas = elf(items = [healing_herb()])
        let bard = storyteller()
        expect bard.encounter([legolas], [demon(max_health = 15)]) == outcome.heroes
        expect [legolas.health, bard.rounds] == [70, 3]
