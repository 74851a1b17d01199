doc: For the battle scripts. It tells battles as a table and draws them for the replay page, and changes no rule.

units:
  commentator:
    doc: Follows one champion from battle to battle.
    fields:
      hero: {type: champion}
      name: {type: text, default: "Champion"}
      battles: {type: whole, default: 0}
      on_stage: {type: [wave], default: []}
    stats:
      minions_left: on_stage.sum(it.minions)
    on_create: |
      emit field(width = 640, height = 360)
      show_hero()
      print "{name} has {hero.life} life, {hero.attack} attack and {hero.blocks} blocks."
      for gear in hero.items do
        print "  {gear:16} {gear.weight:5} g  {gear.life:7.1} life  {gear.attack:6.1} attack"
      end
    actions:
      fight:
        doc: Battles until the champion is dead or the last minion is gone, and tells whether he lives.
        takes: {foe: enemy, title: text}
        gives: bool
        do: |
          bring_on(foe, title)
          while minions_left > 0 and not hero.dead do tell_battle(foe) end
          announce(if hero.dead then "{name} falls." else "{name} clears the lane.")
          return not hero.dead

      bring_on:
        takes: {foe: enemy, title: text}
        do: |
          wait(1)
          for w in on_stage do emit leave(who = w, gone = true) end
          on_stage = if foe is army then foe.waves elif foe is wave then [foe] else []
          for i in 0..on_stage.count - 1 do
            let w = on_stage[i]
            emit enter(who = w, x = 460, y = lane_of(i), team = "minions", name = "wave of {w.minions}",
                       health = w.minions, max_health = w.minions, size = min(10 + sqrt(w.minions), 32))
          end
          print ""
          announce("{title}: {minions_left} minions that do {foe.damage} damage.")
          print "  battle   attack      hit   damage     life  minions"

      tell_battle:
        takes: {foe: enemy}
        do: |
          let attack = hero.attack
          let damage_before = hero.damage
          let minions_before = on_stage.map(it.minions)
          let strikers = on_stage.filter(it.minions > 0)
          let leader = strikers.best(it.plus)    # the plus is counted once, and shown as this wave's
          let plus = foe.damage - minions_left
          let blows = strikers.map(if hero.blocks > 0 then 0 elif it == leader then it.minions + plus else it.minions)
          let note = if hero.blocks > 0 then "  blocked" else ""
          wait(1)
          battle(hero, foe)
          battles += 1

          let hit = hero.damage - damage_before
          print "  {battles:6} {attack:8.1} {hit:8.1} {hero.damage:8.1} {hero.life:8.1} {minions_left:8.1}{note}"
          for i in 0..strikers.count - 1 do emit blow(who = strikers[i], target = hero, amount = blows[i]) end
          show_hero()
          for i in 0..on_stage.count - 1 do
            let w = on_stage[i]
            if minions_before[i] > 0 then
              emit blow(who = hero, target = w, amount = minions_before[i] - w.minions)
              emit stand(who = w, x = 460, y = lane_of(i), health = w.minions)
            end
          end

      lane_of:
        takes: {place: number}
        gives: number
        do: return 360 * (place + 1) / (on_stage.count + 1)

      show_hero: |
        emit stand(who = hero, x = 180, y = 180, team = "champion", name = name, size = 22,
                   health = max(0, hero.life - hero.damage), max_health = hero.life)
        emit strength(who = hero, life = hero.life, damage = hero.damage, attack = hero.attack)

      announce:
        takes: {news: text}
        do: |
          print news
          emit news(text = news)
