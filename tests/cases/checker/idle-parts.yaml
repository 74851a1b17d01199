format: 1
game: idle
units:
  fighter:
    holds: gear
    stats: {speed: 1}
    actions:
      die: destroy(self)
      faint: |
        if speed > 1 then return end
        destroy(self)
items:
  gear: {abstract: true}
  will: {extends: gear, after: {die: print "farewell"}}  # warning: never runs, 'before'
  salts: {extends: gear, after: {faint: print "awake"}}
  pulse: {extends: gear, every: 1 / owner.speed, on_tick: nothing}  # warning: read only once, live: true
  steady: {extends: gear, every: {period: 1 / owner.speed, live: false}, on_tick: nothing}
