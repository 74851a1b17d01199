constants:
  starting_gold: 800
  starting_villagers: 5
  usual_ratio: [2, 1, 2]
  usual_hero_delay: 60
  grave_room: 7         # dead soldiers kept for raising
  home_radius: 250      # a blow this near the temple is an attack on the base
  leash: 120            # how far from its post a guard will chase
  stroll: 30            # how far from its post a guard wanders
  chart_seconds: 10     # between the figures sent to the replay page

items:
  blessing:
    doc: What an army holds from heaven, which is one god and one power.
    abstract: true

units:
  army:
    doc: One side of a war. Its race is its class, and its god and power are items.
    abstract: true
    holds: blessing
    slots: {patron: 1, gift: 1}
    fields:
      ratio: {type: [whole], doc: Warriors to archers to pets.}
      hero_delay: {min: 1, doc: Mean seconds until the hero comes or comes back.}
      deity: {type: personality, default: items.of(personality).first}
      wrath: {type: miracle, default: items.of(miracle).first}
      workshop: {type: production, default: production(side = self)}
      books: {type: ledger, default: ledger()}
      gold: starting_gold

      field: {type: battlefield, default: none}
      foe: {type: army, default: none}
      baseline: {default: 0, doc: Its total for the present objective when that was drawn.}

      members: {type: [piece], default: []}
      graves: {type: [soldier], default: []}
      temple: {type: temple, default: none}
      barracks: {type: barracks, default: none}
      turret: {type: turret, default: none}
      mine: {type: mine, default: none}
      leader: {type: hero, default: none}

      intruder: {type: piece, default: none, doc: The last to strike the base.}
      alarm_at: long_ago
    stats:
      race: {type: race, own: abstract}
      cap: {own: abstract, doc: No soldier leaves training while the army has this many.}
      god: deity.god
      power: wrath.power
      soldiers: members.of(soldier)
      villagers: members.of(villager)
      outworks: members.of(outwork)
      living: members.of(mobile).filter(it.hp > 0)
      standing: temple.hp > 0
      rebuilding: barracks.hidden or turret.hidden
      under_attack: now - alarm_at <= grudge_seconds
      progress: field.goal.total(self) - baseline
    on_create: |
      require deity != none and wrath != none, "an army needs a god and a power"
      require ratio.count == 3 and ratio.all(it >= 0) and ratio.sum > 0, "a ratio is three whole numbers, not all zero"
      ratio = deity.shape(ratio)
    actions:
      # What each race decides for itself

      blood: {doc: What the race does to each of its people., gives: condition}
      new_hero: {gives: hero}
      advance: {doc: One second of a raider., takes: {raider: soldier}}
      plan:
        doc: Once a second, decides who raids.
        do: for s in soldiers do s.raiding = true end

      # What all races do alike

      deploy:
        takes: {on: battlefield, against: army, sites: [site]}
        do: |
          field = on
          foe = against
          let at = plot.map(site_for(it, sites))
          temple = temple(side = self, x = at[plot.temple].x, y = at[plot.temple].y)
          barracks = barracks(side = self, x = at[plot.barracks].x, y = at[plot.barracks].y)
          mine = mine(side = self, x = at[plot.mine].x, y = at[plot.mine].y)
          turret = turret(side = self, x = at[plot.turret].x, y = at[plot.turret].y)
          for i in 1..starting_villagers do recruit(kind.villager) end

      command:
        doc: The army's own part of a tick, before its pieces act.
        takes: {beat: number}
        do: |
          workshop.step()
          if beat != 0 then return end
          assign_builders()
          plan()
          if mod(field.seconds, chart_seconds) == 0 then
            emit strength(team = race, soldiers = soldiers.count, gold = gold, temple = temple.hp)
          end

      recruit:
        doc: Warriors and archers come out of the barracks, pets and villagers out of the temple.
        takes: {wanted: kind}
        gives: mobile
        do: |
          if wanted == kind.warrior then return warrior(side = self, x = barracks.x, y = barracks.y) end
          if wanted == kind.archer then return archer(side = self, x = barracks.x, y = barracks.y) end
          if wanted == kind.pet then return pet(side = self, x = temple.x, y = temple.y) end
          require wanted == kind.villager, "a {wanted} cannot be recruited"
          return villager(side = self, x = temple.x, y = temple.y)

      assign_builders:
        doc: Each ruin gets the nearest free villager.
        do: |
          if not rebuilding then return end
          for ruin in outworks.filter(it.hidden) do
            if villagers.any(it.job == ruin) then continue end
            let builder = villagers.filter(it.job == none).least(it.gap_squared(ruin))
            if builder != none then builder.hire(ruin) end
          end

      alert:
        doc: A member has been struck. Pets that see it drop everything.
        takes: {victim: piece, by: piece}
        do: |
          if victim is building or victim.within(temple, home_radius) then
            intruder = by
            alarm_at = now
          end
          for p in members.of(pet) do
            if p != victim and p.within(victim, p.vision) then p.enrage(by) end
          end

      guard:
        doc: One second of a soldier who stays home. He guards the temple if it is in danger or his own post is a ruin.
        takes: {sentry: soldier}
        do: |
          let post = [temple, barracks, turret][sentry.post]
          if post.hidden or temple.threat != none then post = temple end
          let prey = sentry.nearest(foe.members, sentry.sight)
          if prey == none then prey = sentry.threat end
          if prey == none then prey = post.threat end
          if prey != none and (prey.within(post, leash) or sentry.within(prey, sentry.reach)) then
            sentry.engage(prey)
          elif sentry.within(post, stroll) then
            sentry.walk(sentry.x + random(-8, 8), sentry.y + random(-8, 8))
          else
            sentry.walk(post.x, post.y)
          end

      clear_fallen:
        doc: One fall may bring another, as Manu's does that of his pets.
        do: |
          let next = members.first(it.hp == 0 and it.can_fall)
          while next != none do
            next.fall()
            next = members.first(it.hp == 0 and it.can_fall)
          end

      bury:
        doc: The last few soldiers are kept for raising. Every other body is destroyed.
        takes: {body: mobile}
        do: |
          body.die()
          members -= [body]
          books.tallies[body.kind].dead += 1
          emit death(who = body, gone = true)
          if body is soldier and body.raisable then
            body.dispel()
            graves += [body]
            graves = graves.drop(max(0, graves.count - grave_room))
          else
            destroy(body)
          end

      earn:
        doc: The army has met the objective.
        do: wrath.unleash()

    examples:
      an army starts with 800 gold, five villagers and four buildings: |
        let us = play_war(race.humans, god.jundead, power.plague, race.orcs, god.flo, power.glacier, 0).one
        expect us.gold == 800
        expect us.villagers.count == 5
        expect [us.temple.hp, us.barracks.hp, us.turret.hp] == [1250, 500, 400]
        expect [us.mine.x, us.mine.y] == [15, 500]

      a ratio of all zeros is refused: |
        expect error "not all zero" do muster(race.orcs, god.flo, power.plague, [0, 0, 0]) end

      a blow within 250 of the temple is an attack for 3 seconds, even if the attacker dies: |
        let us = drill()
        let enemy = warrior(side = us.foe, x = 500, y = 500)
        enemy.strike(warrior(side = us, x = 10, y = 291))
        expect not us.under_attack
        enemy.strike(warrior(side = us, x = 10, y = 290))
        enemy.hurt(999)
        wait(3)
        expect us.under_attack
        wait(0.1)
        expect not us.under_attack

      a blow at a building is an attack wherever it stands: |
        let us = drill()
        us.turret.x = 600
        warrior(side = us.foe, x = 600, y = 40).strike(us.turret)
        expect us.under_attack

      guards share out the three posts, and one whose post is a ruin takes the temple: |
        let us = drill()
        let guards = [1, 2, 3].map(warrior(side = us, x = 100, y = 100, base_speed = 5))
        for s in guards do s.act() end
        expect guards.map(it.x) == [95, 100, 105]
        expect guards.map(it.y) == [95, 105, 95]
        us.turret.fall()
        guards[2].act()
        expect guards[2].x == 100

      a guard chases what comes close, but no further than 120 from his post: |
        let us = drill()
        let sentry = warrior(side = us, x = 100, y = 40, base_speed = 5, post = 0)
        let enemy = warrior(side = us.foe, x = 130, y = 40)
        sentry.act()
        expect sentry.x == 105
        enemy.x = 131
        sentry.act()
        expect sentry.x == 100
