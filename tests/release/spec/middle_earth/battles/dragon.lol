# Thorin cuts through the guards at the gate, and then meets the dragon.
# Between the two fights Gandalf hands him magic, which a dwarf can use only in the staff of Asclepius.
game middle_earth

param gems = 2 in 0..4 "Gems in Thorin's dark sword"

let blade = dark_sword()
for stone in element.take(gems) do blade.equip(gem(element = stone)) end
let thorin = dwarf(name = "Thorin", items = [blade, spiked_shield()])

let bard = storyteller()
print "AT THE GATE"
let ending = bard.encounter([thorin], [orc(items = [axe()]), orc(items = [sword()]), demon()])

if ending == outcome.heroes then
  let staff = asclepius_staff(items = [spell_book(items = [ward(), mend()])])
  let gandalf = wizard(name = "Gandalf", items = [staff])
  gandalf.give(staff, thorin)
  print ""
  print "UNDER THE MOUNTAIN"
  ending = bard.encounter([thorin], [dragon(name = "Smaug")])
end

print ""
report winner = ending
report health = thorin.health
report points = thorin.victory_points
