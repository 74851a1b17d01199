format: 1
game: war
doc: War of the gods. Two armies mine, train and fight until a temple falls or time runs out.

include:
  - battlefield.yaml    # the clock, and who wins
  - map.yaml
  - army.yaml
  - production.yaml
  - pieces.yaml         # what buildings and people have in common
  - buildings.yaml
  - villagers.yaml
  - soldiers.yaml
  - heroes.yaml
  - races.yaml
  - gods.yaml
  - objectives.yaml
  - powers.yaml
  - statistics.yaml
  - drill.yaml          # the quiet war in which the examples take place

enums:
  race: [humans, orcs, undead]
  god: [pezoa, jundead, flo, godolfo]
  power: [plague, berserker, earthquake, raise_dead, glacier]
  outcome: [army_1, army_2, draw]

rules:
  muster:
    doc: A new army. The ratio is warriors to archers to pets.
    takes:
      people: race
      patron: god
      gift: power
      ratio: {type: [whole], default: usual_ratio}
      hero_delay: {type: number, default: usual_hero_delay}
    gives: army
    do: |
      let heaven = [[pezoa(), jundead(), flo(), godolfo()][patron],
                    [plague(), berserker(), earthquake(), raise_dead(), glacier()][gift]]
      return [human_army, orc_army, undead_army][people].make(items = heaven, ratio = ratio, hero_delay = hero_delay)

  play_war:
    doc: Plays a whole war in silence, on the standard map with the usual ratio and hero's delay. Read its result.
    takes:
      race_1: race
      god_1: god
      power_1: power
      race_2: race
      god_2: god
      power_2: power
      time: number
    gives: battlefield
    do: |
      let field = battlefield(one = muster(race_1, god_1, power_1), two = muster(race_2, god_2, power_2))
      field.run(time)
      return field

examples:
  an army is mustered as asked: |
    for people in race do expect muster(people, god.flo, power.plague).race == people end
    for patron in god do expect muster(race.orcs, patron, power.plague).god == patron end
    for gift in power do expect muster(race.orcs, god.flo, gift).power == gift end

  a war too short for the armies to meet is a draw: |
    let field = play_war(race.humans, god.jundead, power.plague, race.orcs, god.flo, power.glacier, 20)
    expect field.seconds == 20
    expect field.result == outcome.draw
