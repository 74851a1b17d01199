# Veigar arms himself and meets an army of three waves.
# Each wave takes only half of his attack, and all three strike together.
game liga

param minions = 90 in 1..300 "Minions in the middle wave; each flank has two thirds as many"

let veigar = champion(base_life = 60, base_attack = 10)
veigar.equip(doran_ring(weight = 200))
veigar.equip(rabadon_hat(weight = 200))
veigar.equip(void_staff(weight = 600, items = [doran_ring(weight = 200), amplifying_tome(weight = 1000)]))

let flank = round(minions * 2 / 3)
let horde = army(waves = [wave(minions = flank, plus = 3),
                          wave(minions = minions, plus = 8),
                          wave(minions = flank, plus = 5)])

let caster = commentator(hero = veigar, name = "Veigar")
caster.fight(horde, "An army of three waves")

print ""
report survived = not veigar.dead
report battles = caster.battles
report damage = veigar.damage
