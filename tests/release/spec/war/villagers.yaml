constants:
  mine_room: 5

enums:
  chore: [to_mine, digging, to_temple]

units:
  villager:
    doc: Carries gold from the mine to the temple, unless there is a ruin to rebuild.
    extends: mobile
    fields:
      base_hp: random(60, 120)
      base_speed: random(2, 5)
      dig_seconds: random(5, 10)
      load: {default: "random(5, 15)", doc: The gold of one trip.}
      effort: {default: "random(1, 5)", doc: The work of one second of rebuilding.}
      chore: chore.to_mine
      dug: 0
      job: {type: outwork, default: none}
    stats: {kind: kind.villager, size: 4}
    actions:
      act: |
        if job != none then rebuild()
        elif chore == chore.to_mine then enter_mine()
        elif chore == chore.digging then dig()
        else deliver() end

      enter_mine: |
        if reach_spot(side.mine) and side.mine.inside < mine_room then
          chore = chore.digging
          dug = 0
          hide(true)
        end
      dig: |
        dug += 1
        if dug >= dig_seconds then
          chore = chore.to_temple
          hide(false)
        end
      deliver: |
        if reach_spot(side.temple) then
          side.gold += load
          side.books.mined += load
          chore = chore.to_mine
        end

      hire:
        takes: {ruin: outwork}
        do: |
          job = ruin
          if chore == chore.digging then
            chore = chore.to_mine
            hide(false)
          end
      rebuild: |
        if reach_spot(job) then job.build(effort) end
        if not job.hidden then job = none end

      reach_spot:
        doc: Walks towards a place and tells whether it is there.
        takes: {place: piece}
        gives: bool
        do: |
          walk(place.x, place.y)
          return x == place.x and y == place.y

    examples:
      the mine takes five villagers at a time: |
        let us = drill()
        us.recruit(kind.villager)
        for v in us.villagers do v.x = 15; v.y = 500 end
        us.field.run(2)
        expect us.mine.inside == 5

      a villager is safe while he digs: |
        let miner = villager(side = drill(), x = 15, y = 500, dig_seconds = 5)
        for i in 1..5 do miner.act() end
        expect not miner.exposed
        miner.act()
        expect miner.exposed
        expect miner.chore == chore.to_temple

      gold counts when it reaches the temple: |
        let us = drill()
        villager(side = us, x = 10, y = 50, base_speed = 5, load = 12, chore = chore.to_temple)
        us.field.run(1)
        expect us.gold == 0
        us.field.run(2)
        expect [us.gold, us.books.mined] == [12, 12]
