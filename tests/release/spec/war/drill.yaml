constants:
  out_of_reach: 1_000_000_000

rules:
  drill:
    doc: >
      The first army of a war in which nothing happens by itself: no gold unless it is given, no hero, and an
      objective out of reach. The foe is GodPezoa's orcs with the glacier, but for what the first army has taken.
    takes:
      people: {type: race, default: race.humans}
      patron: {type: god, default: god.jundead}
      gift: {type: power, default: power.plague}
      ratio: {type: [whole], default: [1, 0, 0]}
      gold: {type: number, default: 0}
    gives: army
    do: |
      let us = muster(people, patron, gift, ratio, out_of_reach)
      let them = muster(([race.orcs, race.humans] - [people])[0],
                        ([god.pezoa, god.jundead] - [patron])[0],
                        ([power.glacier, power.plague] - [gift])[0], hero_delay = out_of_reach)
      us.gold = gold
      them.gold = 0
      battlefield(one = us, two = them, goal = gathering(amount = out_of_reach))
      return us
