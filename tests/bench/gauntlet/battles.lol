# Many battles with no `trial` around them, so that only collection keeps the memory flat.
game gauntlet
param size = 500000

let hero = champion(base_life = 20, base_attack = 10, items = [doran_ring(weight = 200)])
for turn in 1..size do battle(hero, wave(minions = 35, plus = 5)) end
report total = hero.damage
