# Garen, with a ring and a tome, holds a lane against one wave.
# Every blow that he takes makes the tome, and so Garen, stronger.
game liga

param minions = 70 in 1..200 "Minions in the wave"
param plus = 5 in 0..20 "Damage that the wave adds to theirs"

let garen = champion(base_life = 20, base_attack = 10,
                     items = [doran_ring(weight = 200), amplifying_tome(weight = 1000)])

let caster = commentator(hero = garen, name = "Garen")
caster.fight(wave(minions = minions, plus = plus), "A wave")

print ""
report survived = not garen.dead
report battles = caster.battles
report damage = garen.damage
