format: 1
include: [world.yaml]
units:
  mule:
    holds: [wand, gear]  # error: single value, one abstract parent
  centaur:
    extends: [hero, rock]  # error: single value, one parent
