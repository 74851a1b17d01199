items:
  sword:
    extends: gear
    fields:
      edge: 3
      runes: 2
    bonus: {attack: edge + 2 * runes}
