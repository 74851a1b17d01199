# Which four heroes do best against the Iron Gate? The three sturdiest carry the same items as the Gate does.
#   lolrun optimize spec/arena/battles/draft.lol --maximize margin --runs 10
game arena

param gold = 8 "The most that the team may cost"
param crew = choose 4 different from hero.classes where crew.sum(it.cost) <= gold "Your four heroes"

let front = crew.sort(-it.max_health)
let kit = [bramble_coat(), leech_axe(), rally_flag()]
for place in 0..2 do front[place].equip(kit[place]) end
let yours = muster(crew)
let theirs = iron_gate()
let winner = battle(yours, theirs)

report margin = round(crew.sum(it.health) - theirs.members.of(hero).sum(it.health))
report won = winner == yours
report cost = crew.sum(it.cost)
report traits = yours.awake.count
