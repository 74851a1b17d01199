items:
  sword:
    extends: gear
    fields:
      edge: 3
    bonus: {attack: edge}
    examples:
      a sword adds its edge: expect fighter(name = "Ada", items = [sword()]).attack == 7
