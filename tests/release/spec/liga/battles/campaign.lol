# Lux picks six items, then fights ever larger waves with no rest between them.
#
# Which build goes furthest?
#   lolrun optimize spec/liga/battles/campaign.lol --maximize waves
# And which, of those that can die?
#   lolrun optimize spec/liga/battles/campaign.lol --maximize waves --where "not immortal"
game liga

param build = choose 6 from [
  doran_ring(weight = 200),
  doran_ring(weight = 600),
  amplifying_tome(weight = 200),
  amplifying_tome(weight = 1000),
  rabadon_hat(weight = 200),
  rabadon_hat(weight = 800),
  void_staff(weight = 1500, items = [doran_ring(weight = 200), amplifying_tome(weight = 200)])
] "The six items"

let last_wave = 40
let lux = champion(base_life = 20, base_attack = 10)
for gear in build do lux.equip(gear) end

# Tomes and hats turn damage into life. At one point for one, nothing can kill her.
let life_per_damage = 0
trial
  let life = lux.life
  lux.damage += 1
  life_per_damage = lux.life - life
end

let caster = commentator(hero = lux, name = "Lux")
let cleared = 0
for n in 1..last_wave do
  if not caster.fight(wave(minions = 20 * n, plus = n), "Wave {n}") then break end
  cleared = n
end

print ""
report waves = cleared
report battles = caster.battles
report weight = lux.item_weights.sum
report growth = life_per_damage
report immortal = life_per_damage >= 1
