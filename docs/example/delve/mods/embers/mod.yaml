game: delve
doc: A player's mod, with a new bow and richer goblins.

items:
  ember_bow:
    doc: Twice as deadly.
    extends: gear
    tags: [for_sale]
    slot: hand
    stats: {price: 25}
    multiply: {attack: 2}

patch:
  bounty: super * 2
