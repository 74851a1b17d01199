# A test of one forged item. Two equal pairs of heroes meet, and the one in front on each side has an item.
# Yours is the param. Theirs is any forged item, so one of average strength wins about half of the time.
game arena

let forged = gear.classes.filter(it.recipe.count > 0)
param piece = leech_axe in forged "The item to test"

let yours = muster([boar_rider(items = [piece.make()]), ash_caller()])
let theirs = muster([boar_rider(items = [forged.pick.make()]), ash_caller()])
let winner = battle(yours, theirs)

report won = winner == yours
report seconds = now
