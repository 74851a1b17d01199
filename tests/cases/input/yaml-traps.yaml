format: 1
game: traps
constants: {big: 1,000}  # error: comma, 1_000
units:
  hero:
    holds: gear
    fields: {life:5}  # error: space
    stats: {attack: max(1, 2)}  # error: quotes
items:
  gear:
    requires:
      too late: !owner.life  # error: tag, not
      too weak: >5  # error: both
    on_equip: print "a #1"  # error: comment
    on_unequip:
      owner.life += 1
      owner.life += 2  # error: |
  copy:
    <<: *gear  # error: extends
