format: 1
game: middle_earth
doc: Middle-earth encounters. Heroes meet villains, with weapons, armour, remedies and magic.

include:
  - characters.yaml
  - gear.yaml
  - armoury.csv
  - magic.yaml
  - encounter.yaml
  - storyteller.yaml
