# The plague. Only the undead train warriors, so the first objective is theirs,
# and the sickness falls on the orcs and their villagers as the armies meet.
game war

let one = muster(race.undead, god.godolfo, power.plague, ratio = [1, 0, 0])
let two = muster(race.orcs, god.jundead, power.glacier, ratio = [0, 1, 1])
let field = battlefield(one = one, two = two, goal = creating(amount = 20), narrate = true)
field.run(1800)
print_statistics(field)

report result = field.result
report uses = one.wrath.uses
report effect = one.wrath.effect
