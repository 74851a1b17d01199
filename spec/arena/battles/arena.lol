# A whole match. Each round two coaches shop, forge what they find, and send their teams in again.
# To watch it, run it with --html match.html.
game arena

param blue_plan = ironsworn in trait.classes "The trait that blue builds around"
param red_plan = wildkin in trait.classes "The trait that red builds around"
param rounds = 5 in 1..9 "Rounds in the match"

let blue = coach(name = "blue", plan = blue_plan)
let red = coach(name = "red", plan = red_plan)
let victor = play_match(blue, red, rounds)

for boss in [blue, red] do
  print ""
  print "{boss.name} ends with the traits {boss.side.awake}"
  for who in boss.heroes do print "  {who:12} dealt {who.dealt:6.0} with {who.items.of(gear)}" end
end

print ""
report winner = if victor == none then "nobody" else victor.name
report blue_wins = blue.wins
report red_wins = red.wins
