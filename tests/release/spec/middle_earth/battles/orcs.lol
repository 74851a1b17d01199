# How many orcs can a party of three take? Each orc snatches a weapon and a guard at random.
#   lolrun sim spec/middle_earth/battles/orcs.lol --vary orcs --runs 200
game middle_earth

param orcs = 9 in 1..40 "Orcs in the band"

let party = [wizard(name = "Gandalf", items = [magic_staff()]),
             elf(name = "Legolas", items = [bow(), shield(), healing_herb()]),
             dwarf(name = "Gimli", items = [axe(), helmet()])]

let band: [villain] = []
for i in 1..orcs do
  band += [orc(items = [[sword(), axe(), bow()].pick, [helmet(), shield(), armour()].pick])]
end

let bard = storyteller()
let ending = bard.encounter(party, band)

print ""
report won = ending == outcome.heroes
report rounds = bard.rounds
report survivors = party.count(it.alive)
report orcs_killed = band.count(not it.alive)
