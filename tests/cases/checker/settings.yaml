format: 1
include: [world.yaml]
units:
  squid:
    holds: gear
    slots: {arm: -1}  # error: the slot 'arm' must be a whole number from 0, -1
items:
  half: {extends: gear, stacks: 1.5}  # error: 'stacks' must be a whole number from 1, 1.5
  void: {extends: gear, stacks: limit - 10}  # error: but is 0
