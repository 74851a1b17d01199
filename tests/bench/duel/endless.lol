# One duel that goes on for `size` seconds, with effects coming and going all the time.
game duel
param size = 100000

let red = fighter(items = [venom_blade(), war_axe(), charm()])
let blue = fighter(items = [venom_blade(), thornmail(), fang()])
while now < size do
  red.strike(blue)
  blue.strike(red)
  wait(0.5)
end
report total = red.health + blue.health
