format: 1
include: [world.yaml]
examples:
  the shared game is sound: expect twice(hero().might) == 20
