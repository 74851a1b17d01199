# Plain arithmetic in a script, with no game to speak of.
game liga
param size = 5000000
let total = 0
let x = 1
for i in 1..size do
  x = mod(x * 31 + i, 1009)
  if x > 500 then total += x else total -= 1 end
end
report total = total
