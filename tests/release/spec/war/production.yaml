enums:
  kind: [warrior, archer, pet, villager, hero, convert]

constants:
  #                 warrior, archer, pet, villager
  prices:           [20, 30, 50, 10]
  training_seconds: [5, 7, 6, 5]
  wanted_villagers: 6

units:
  order:
    doc: A unit in training. It is paid for at the start, and keeps its progress through a pause.
    fields:
      side: {type: army}
      paid: false
      ticks_left: {type: whole, default: 0, min: 0}
    actions:
      work:
        doc: One tick of training. Tells whether the unit is ready.
        takes: {wanted: kind}
        gives: bool
        do: |
          if not paid then
            if side.gold < prices[wanted] then return false end
            side.gold -= prices[wanted]
            side.books.spent_on_units += prices[wanted]
            ticks_left = training_seconds[wanted] * ticks_a_second
            paid = true
          end
          ticks_left -= 1
          return ticks_left == 0
      deliver:
        takes: {wanted: kind}
        do: |
          side.recruit(wanted)
          paid = false

  production:
    doc: Trains one unit at a time. Missing villagers come first, and then soldiers by the ratio.
    fields:
      side: {type: army}
      hiring: {type: order, default: order(side = side)}
      training: {type: order, default: order(side = side)}
      turn: {type: whole, default: 0, doc: The place of the next soldier in the ratio.}
    stats:
      next_kind: >
        if turn < side.ratio[0] then kind.warrior
        elif turn < side.ratio[0] + side.ratio[1] then kind.archer
        else kind.pet
    actions:
      step: |
        call_hero()
        let workers = side.villagers.count
        if side.rebuilding and workers > 0 then return end    # with none, nobody could ever rebuild
        if workers < wanted_villagers then
          if hiring.work(kind.villager) then hiring.deliver(kind.villager) end
        elif training.work(next_kind) and side.soldiers.count < side.cap then
          training.deliver(next_kind)
          turn = mod(turn + 1, side.ratio.sum)
        end

      call_hero:
        doc: The same small chance on every tick makes an exponential wait whose mean is the hero's delay.
        do: |
          if side.leader == none and random(1, round(side.hero_delay * ticks_a_second)) == 1 then
            side.leader = side.new_hero()
            side.field.announce("{side.leader.title} joins the {side.race}.")
          end

    examples:
      the sixth villager comes first, for 10 gold and 5 seconds: |
        let us = drill(gold = 800)
        us.field.run(5)
        expect [us.villagers.count, us.soldiers.count, us.gold] == [6, 0, 790]

      a ratio of 2 to 1 to 2 gives soldiers at 5, 10, 17, 23 and 29 seconds for 170 gold, and starts again: |
        let us = drill(gold = 800, ratio = [2, 1, 2])
        us.recruit(kind.villager)
        let times: [number] = []
        while now < 29 do
          us.field.step()
          if us.soldiers.count > times.count then times += [now] end
        end
        expect times == [5, 10, 17, 23, 29]
        expect us.soldiers.map(it.kind) == [kind.warrior, kind.warrior, kind.archer, kind.pet, kind.pet]
        expect us.gold == 800 - 170
        expect us.workshop.next_kind == kind.warrior

      production waits for gold: |
        let us = drill(gold = 19)
        us.recruit(kind.villager)
        us.field.run(10)
        expect us.soldiers.count == 0
        us.gold += 1
        us.field.run(15)
        expect [us.soldiers.count, us.gold] == [1, 0]

      a soldier's training pauses while a villager is replaced: |
        let us = drill(gold = 30)
        let doomed = us.recruit(kind.villager)
        us.field.run(3)
        doomed.fall()
        us.field.run(9)
        expect [us.villagers.count, us.soldiers.count] == [6, 0]
        us.field.run(10)
        expect us.soldiers.count == 1

      at the cap a finished soldier waits inside: |
        let us = drill(race.orcs, god.pezoa, gold = 800)
        us.recruit(kind.villager)
        for i in 1..20 do us.recruit(kind.archer) end
        us.field.run(8)
        expect [us.soldiers.count, us.gold] == [20, 780]
        us.soldiers[0].fall()
        us.field.step()
        expect us.soldiers.of(warrior).count == 1

      an army with ruins and no villager hires one: |
        let us = drill(gold = 110)
        for v in us.villagers do v.fall() end
        us.barracks.fall()
        us.field.run(5)
        expect us.villagers.count == 1

      the hero is free, is not stopped by the cap, and comes back: |
        let us = drill(race.orcs, god.pezoa)
        for i in 1..20 do us.recruit(kind.archer) end
        us.hero_delay = 1
        us.field.run(20)
        expect [us.soldiers.count, us.gold] == [21, 0]
        us.leader.fall()
        expect us.leader == none
        us.field.run(40)
        expect us.leader is manu

      the hero's wait has his delay as its mean: |
        let us = drill()
        us.hero_delay = 2
        let ticks = 0
        for i in 1..1000 do
          while us.leader == none do
            us.workshop.call_hero()
            ticks += 1
          end
          us.leader.fall()
        end
        expect ticks / 1000 in 12..16    # 14, give or take 0.43
