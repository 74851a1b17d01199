# The earthquake. Jundead's tenth warrior shakes the buildings that his raiders are on their way to wreck.
game war

let one = muster(race.orcs, god.jundead, power.earthquake, ratio = [1, 0, 0])
let two = muster(race.humans, god.pezoa, power.plague, ratio = [0, 1, 0])
let field = battlefield(one = one, two = two, goal = creating(amount = 10), narrate = true)
field.run(1800)
print_statistics(field)

report result = field.result
report uses = one.wrath.uses
report effect = one.wrath.effect
