# The glacier. The orcs earn it by killing seven archers, and fall on an enemy that cannot move.
game war

let one = muster(race.orcs, god.godolfo, power.glacier, ratio = [1, 0, 0])
let two = muster(race.undead, god.flo, power.earthquake, ratio = [1, 3, 0])
let field = battlefield(one = one, two = two, goal = killing(amount = 7, prey = kind.archer), narrate = true)
field.run(1800)
print_statistics(field)

report result = field.result
report uses = one.wrath.uses
report effect = one.wrath.effect
