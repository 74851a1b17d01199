constants:
  ticks_a_second: 7

units:
  battlefield:
    doc: One war, with its clock and the objective that both armies share.
    fields:
      one: {type: army}
      two: {type: army}
      sites: {type: [site], default: standard_map()}
      objective_seconds: {default: 0, min: 0, doc: "How long an objective stands, or 0 for as long as it is not met."}
      narrate: {default: false, doc: Whether to print the news as it happens.}
      began: now
      ticks: {type: whole, default: 0}
      goal: {type: objective, default: random_objective()}
    stats:
      armies: [one, two]
      seconds: ticks / ticks_a_second
      decided: not one.standing or not two.standing
      result: >
        if one.standing == two.standing then outcome.draw
        elif one.standing then outcome.army_1
        else outcome.army_2
    on_create: |
      require one.race != two.race, "the armies need different races"
      require one.god != two.god, "the armies need different gods"
      require one.power != two.power, "the gods need different powers"
      emit field(width = field_width, height = field_height)
      one.deploy(self, two, sites.filter(it.team == 1))
      two.deploy(self, one, sites.filter(it.team == 2))
      set_goal(goal)
    actions:
      run:
        doc: Plays on until a temple falls or the war is this many seconds old.
        takes: {time: number}
        do: while ticks < time * ticks_a_second and not decided do step() end

      step:
        doc: One tick. The fallen are cleared only when both armies have acted, so neither strikes first.
        do: |
          ticks += 1
          wait(began + seconds - now)    # seven waits of 1/7 would fall short of a second
          let beat = mod(ticks, ticks_a_second)
          one.command(beat)
          two.command(beat)
          for p in one.members.filter(it.beat == beat) + two.members.filter(it.beat == beat) do p.act() end
          one.clear_fallen()
          two.clear_fallen()
          judge_goal()

      set_goal:
        takes: {next: objective}
        do: |
          goal = next
          for a in armies do a.baseline = goal.total(a) end
          announce("New objective: {goal.wording}.")

      judge_goal:
        doc: The first army to meet the objective earns its power. A tie goes to the higher count, then to chance.
        do: |
          let lead = max(one.progress, two.progress)
          if lead >= goal.amount then
            let earner = armies.filter(it.progress == lead).pick
            announce("The {earner.race} meet the objective.")
            earner.earn()
            set_goal(random_objective())
          elif objective_seconds > 0 and now - goal.drawn_at >= objective_seconds then
            set_goal(random_objective())
          end

      announce:
        takes: {news: text}
        do: |
          if narrate then print "{floor(seconds):5} s  {news}" end
          emit news(text = news)

    examples:
      seven ticks make exactly one second: |
        let field = drill().field
        for i in 1..7 do field.step() end
        expect now == 1

      the armies must differ in race, god and power: |
        let ours = muster(race.orcs, god.flo, power.plague)
        expect error "different races" do battlefield(one = ours, two = muster(race.orcs, god.pezoa, power.glacier)) end
        expect error "different gods" do battlefield(one = ours, two = muster(race.undead, god.flo, power.glacier)) end
        expect error "different powers" do battlefield(one = ours, two = muster(race.undead, god.pezoa, power.plague)) end

      destroying the enemy temple wins at once: |
        let us = drill(patron = god.flo)
        us.foe.temple.hp = 10
        warrior(side = us, x = 850, y = 520, base_damage = 5, beat = 0)
        us.field.run(60)
        expect us.field.result == outcome.army_1
        expect us.field.seconds == 2

      losing one's own temple loses: |
        let us = drill()
        us.temple.hurt(1250)
        expect us.field.result == outcome.army_2

      running out of time is a draw, whoever is ahead: |
        let us = drill()
        us.foe.temple.hp = 1
        us.field.run(3)
        expect us.field.result == outcome.draw
        expect not us.field.decided

      both temples falling on one tick is a draw: |
        let us = drill()
        for side in us.field.armies do
          side.temple.hp = 1
          warrior(side = side, x = side.foe.temple.x, y = side.foe.temple.y, beat = 1).enrage(side.foe.temple)
        end
        us.field.step()
        expect us.field.decided
        expect us.field.result == outcome.draw

      each piece acts once a second, on its own tick: |
        let us = drill()
        let worker = villager(side = us, x = 15, y = 100, base_speed = 4, beat = 3)
        let places: [number] = []
        for i in 1..10 do
          us.field.step()
          places += [worker.y]
        end
        expect places == [100, 100, 104, 104, 104, 104, 104, 104, 104, 108]
