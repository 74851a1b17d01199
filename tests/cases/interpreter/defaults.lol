# spec: ../../unit/specs/workshop.yaml
game workshop
param first = metal.iron "The first metal"
param second = metal.iron in metal - [first]
param rate = 0.5 in 0..1
param count = 99 in 1.5..4
param ratio = [2, 12, 2] in 1..9 where ratio.sum > 0
param kit = choose 2 from [apron(size = count), tongs()]
report chosen = "{second} {rate} {count} {ratio}"  # prints: chosen = copper 0.5 2 [2, 1, 2]
report sizes = kit.map(it.size)  # prints: sizes = [2, 2]
report fresh = kit[0] != kit[1]  # prints: fresh = true
