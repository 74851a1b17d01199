# Raising the dead. The undead earn it by killing five archers, and get their own fallen back.
game war

let one = muster(race.undead, god.godolfo, power.raise_dead, ratio = [1, 0, 0])
let two = muster(race.orcs, god.jundead, power.plague, ratio = [1, 1, 0])
let field = battlefield(one = one, two = two, goal = killing(amount = 5, prey = kind.archer), narrate = true)
field.run(1800)
print_statistics(field)

report result = field.result
report uses = one.wrath.uses
report effect = one.wrath.effect
