# spec: game.yaml
game checked
param size = 1 in 5  # error: range or a list
param tint = color.red in 1..3  # error: does not suit
param nobody = none  # error: does not tell the type
param odd = 1 where odd  # error: must be bool
param lucky = 1 where chance(50%)  # error: 'where' must be pure
param dice = choose 2 from [1, 2]  # error: list of items
param build = choose limit from [wand()] in [wand()]  # error: no other domain
report total = 1
report size.half  # error: report name = formula
report total = 2  # error: already a report
if true then
  report inner = 1  # error: top level
  param deep = 1  # error: top level
end
game checked  # error: first in a script
print [1].filter(hero().earn() > 0)  # error: must be pure
print load(gear, "a.csv")  # error: abstract
print load(magic, "a.csv")  # error: a tag
print load(hero, 1)  # error: path of a table
print load(hero, "a.csv", glod = "Gold")  # error: no field 'glod', 'gold'
print load(hero, "a.csv", gold = 1)  # error: name of a column
print load(hero, "a.csv", gold = "A", gold = "B")  # error: given twice
return 1  # error: takes no value
