# Three heroes hold a bridge against a demon and its orcs.
game middle_earth

param studies = 1 in 0..5 "Times that Gandalf has studied"

let gandalf = wizard(name = "Gandalf", items = [magic_staff(), spell_book(items = [mend()])])
for i in 1..studies do gandalf.study() end
let legolas = elf(name = "Legolas", items = [bow(), healing_herb()])
let gimli = dwarf(name = "Gimli", items = [axe(), helmet()])
let party = [gandalf, legolas, gimli]

let balrog = demon(name = "the Balrog", max_health = 240, items = [sword(), shield()])
let horde = [balrog, orc(items = [axe()]), orc(items = [sword(), shield()]), orc(items = [bow(), helmet()])]

let bard = storyteller()
let ending = bard.encounter(party, horde)

print ""
report winner = ending
report rounds = bard.rounds
report survivors = party.count(it.alive)
