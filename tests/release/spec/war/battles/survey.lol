# A war between races, gods and powers drawn at random, to see who wins and how often each power fires:
#   lolrun sim spec/war/battles/survey.lol --runs 1000
# Does the first army owe its wins to the map?
#   lolrun sim spec/war/battles/survey.lol --runs 1000 --vs swap_bases=true
game war

param objective_seconds = 0 in 0..7200 "Seconds before an unmet objective is replaced, or 0 for never"
param swap_bases = false "Whether each army starts in the other's place"

let sites = standard_map()
if swap_bases then
  for s in sites do s.team = 3 - s.team end
end

let one = muster(race.pick, god.pick, power.pick)
let two = muster((race - [one.race]).pick, (god - [one.god]).pick, (power - [one.power]).pick)
let field = battlefield(one = one, two = two, sites = sites, objective_seconds = objective_seconds)
field.run(1800)

let victors = field.armies.filter(it.standing and not it.foe.standing)
let uses = power.map(p -> field.armies.filter(it.power == p).sum(it.wrath.uses))

report result = field.result
report seconds = round(field.seconds)
report humans_win = victors.any(it.race == race.humans)
report orcs_win = victors.any(it.race == race.orcs)
report undead_win = victors.any(it.race == race.undead)
report any_power = uses.sum > 0
report plagues = uses[power.plague]
report berserkers = uses[power.berserker]
report earthquakes = uses[power.earthquake]
report raisings = uses[power.raise_dead]
report glaciers = uses[power.glacier]
