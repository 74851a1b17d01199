# A whole war of the gods. Choose the armies with --ask or --set, and watch it with --html war.html.
game war

param time = 1800 in 1..7200 "Seconds until the war is a draw"
param map = "mapa.csv" "The map: a CSV file with the columns X, Y, TIPO and EJERCITO"
param objective_seconds = 0 in 0..7200 "Seconds before an unmet objective is replaced, or 0 for never"

param god_1 = god.jundead "The first army's god"
param race_1 = race.humans "The first army's race"
param power_1 = power.plague "The first god's power"
param ratio_1 = [3, 2, 1] in 0..9 where ratio_1.sum > 0 "The first army's warriors:archers:pets"
param hero_delay_1 = 60 in 1..3600 "Mean seconds until the first army's hero comes"

param god_2 = god.godolfo in god - [god_1] "The second army's god"
param race_2 = race.orcs in race - [race_1] "The second army's race"
param power_2 = power.raise_dead in power - [power_1] "The second god's power"
param ratio_2 = [2, 1, 2] in 0..9 where ratio_2.sum > 0 "The second army's warriors:archers:pets"
param hero_delay_2 = 60 in 1..3600 "Mean seconds until the second army's hero comes"

let one = muster(race_1, god_1, power_1, ratio_1, hero_delay_1)
let two = muster(race_2, god_2, power_2, ratio_2, hero_delay_2)
let sites = load(site, map, team = "EJERCITO", label = "TIPO")

print "{one.deity.title} leads the {race_1} against {two.deity.title} and the {race_2}."
print ""
let field = battlefield(one = one, two = two, sites = sites, objective_seconds = objective_seconds, narrate = true)
field.run(time)
print_statistics(field)

report result = field.result
report seconds = round(field.seconds)
