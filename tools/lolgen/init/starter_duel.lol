# spec: ../game.yaml
game @GAME@

param giant_health = 45 in 1..200 "How much the giant can take"

let ada = fighter(name = "Ada", items = [sword()])
let giant = fighter(name = "The giant", health = giant_health)

let attacker = ada
let defender = giant
while ada.alive and giant.alive do
  if attacker.strike(defender) then
    print "{attacker.name} hits for {attacker.attack}. {defender.name} has {defender.health} left."
  else
    print "{attacker.name} misses."
  end
  let next = defender
  defender = attacker
  attacker = next
end

report ada_wins = ada.alive
report health_left = ada.health
