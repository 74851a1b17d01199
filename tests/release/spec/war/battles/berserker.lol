# The berserkers. The orcs earn them by killing five archers, in the thick of the fight:
# a few seconds of immortality, and then one hit point each.
game war

let one = muster(race.orcs, god.godolfo, power.berserker, ratio = [1, 0, 0])
let two = muster(race.undead, god.jundead, power.plague, ratio = [1, 2, 0])
let field = battlefield(one = one, two = two, goal = killing(amount = 5, prey = kind.archer), narrate = true)
field.run(1800)
print_statistics(field)

report result = field.result
report uses = one.wrath.uses
report effect = one.wrath.effect
