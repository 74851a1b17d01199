# The loop of the rule `gauntlet`, run by the interpreter.
game gauntlet
param size = 262144

let total = 0
for build in 0..size - 1 do
  let hero = champion(base_life = 20, base_attack = 10)
  let digits = build
  for slot in 1..6 do
    hero.equip(gauntlet_item(mod(digits, 8)))
    digits = floor(digits / 8)
  end
  for turn in 0..39 do
    if hero.dead then break end
    let foe = wave(minions = 30 + 5 * turn, plus = 5)
    battle(hero, foe)
    total += foe.damage + 1
  end
end
report total = total
