format: 1
game: bad
units:
  scales:
    fields:
      left: {type: number, default: right + 1}  # error: left, right, itself
      right: {type: number, default: left + 1}
  bearer:
    holds: charm
    fields:
      health: {type: number, default: most_health}  # error: health, itself
    stats: {most_health: 10}
items:
  charm:
    bonus: {most_health: owner.health / 2}
