# spec: towers.yaml
# Params of every kind, some named with words that are not reserved.
game towers
param n = 2 in 0..3 "How many"
param g = ground.road
param other = ground.road in ground - [g] where other != g "Another"
param rate = 25% in [10%, 25%, 50%]
param side = if n > 1 then 5 else 6 in 1..9
print other, rate, side  # prints: Grass 0.25 5

param where = 1 in 1..3 where where > 0
param choose = 2
param from = choose in 1..choose + 1
param pair = choose choose from [mod()]
print where, from, pair  # prints: 1 2 [mod, mod]

param kit = choose (n + 1) from [frost(),
                                 rage(level = n)] where kit.count(it is frost) < 4 "Kit"
param bare = choose n - 2 from [frost()]
print kit, bare  # prints: [frost, frost, frost] []
