# `size` items on one unit. Each changes the bound of its health, which is clamped after every equip.
game duel
param size = 10000

let miser = fighter()
for copy in 1..size do miser.equip(amulet()) end
report total = miser.max_health
