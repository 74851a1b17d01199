format: 1
include: [world.yaml]
units:
  clerk:
    extends: hero
    stats:
      floors: {type: whole, own: 1.5}  # warning: never whole
    actions:
      slip: |
        gold == 1  # warning: comparison does nothing, single =
        rich  # warning: formula does nothing, 'require'
        let n: whole = 1.5  # warning: never whole
        if self is rock then nothing end  # warning: always false
        return
        gold = n  # warning: never reached
      forget:
        gives: number
        do: |
          gold + 1  # warning: 'return' before it
          return 0
items:
  clock:
    extends: gear
    slot: hnad  # warning: can never be equipped, 'hand'
    on_tick: nothing  # warning: no 'every'
    on_expire: nothing  # warning: no 'lasts'
    after:
      earn: result = 0  # warning: does not affect it
examples:
  a warning changes nothing: |
    let bob = clerk()
    bob.slip()
    bob.gold > 5  # warning: 'expect'
    expect bob.gold == 0 and bob.floors == 1.5
