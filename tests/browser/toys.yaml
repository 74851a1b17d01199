format: 1
game: toys
doc: The least that the pages' tests need. Their scripts do the emitting.
enums:
  weather: [sun, rain]
units:
  pawn:
    holds: charm
    fields: {x: 0, y: 0, hp: 10}
  tower: {extends: pawn}
items:
  charm:
    fields: {power: 1}
  pouch: {extends: charm, holds: charm}
