# A war between races, gods and powers drawn at random, to see who wins and how often each power fires:
#   lolrun sim spec/war/battles/survey.lol --runs 1000
game war

param objective_seconds = 0 in 0..7200 "Seconds before an unmet objective is replaced, or 0 for never"

let one = muster(race.pick, god.pick, power.pick)
let two = muster((race - [one.race]).pick, (god - [one.god]).pick, (power - [one.power]).pick)
let field = battlefield(one = one, two = two, objective_seconds = objective_seconds)
field.run(1800)

let victor = if field.result == outcome.draw then none else field.armies.first(it.standing)
let uses = power.map(p -> field.armies.filter(it.power == p).sum(it.wrath.uses))

report result = field.result
report winning_race = if victor == none then "draw" else "{victor.race}"
report winning_god = if victor == none then "draw" else "{victor.god}"
report seconds = round(field.seconds)
report any_power = uses.sum > 0
report plagues = uses[power.plague]
report berserkers = uses[power.berserker]
report earthquakes = uses[power.earthquake]
report raisings = uses[power.raise_dead]
report glaciers = uses[power.glacier]
