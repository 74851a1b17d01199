game teamfight
param size = 65536
let total = 0
for n in 1..size do total += fight() end
report total = total
