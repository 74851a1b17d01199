format: 1
game: misplaced
constants: {usual: 3}
enums: {mood: [calm]}
units:
  hero:
    holds: gear
    fields: {room: 1}
    slots: {hand: room}  # error: 'hand' is a constant, cannot read 'room'
    actions:
      a: {takes: {x: 0}, do: print x}  # error: 'x', not a type, write x: {default: 0}
      b: {takes: {x: mood.calm}, do: print x}  # error: write x: {default: mood.calm}
      c: {takes: {x: usual}, do: print x}  # error: write x: {default: usual}
      d: {takes: {x: none}, do: print x}  # error: 'x', not a type
      e: {takes: {x: true}, do: e()}  # error: write x: {default: true}
items:
  gear:
    fields: {rank: 1}
    priority: self.rank  # error: 'priority' is a constant
  ring:
    extends: gear
    stacks: owner.room  # error: 'stacks' is a constant, cannot read 'owner'
