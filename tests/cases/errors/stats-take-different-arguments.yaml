format: 1
game: bad
units:
  fighter: {abstract: true, holds: charm}
  mage: {extends: fighter, stats: {damage: {takes: {range: number}, own: range}}}
  brute: {extends: fighter, stats: {damage: {takes: {angry: bool}, own: 5}}}
items:
  charm: {bonus: {damage: 1}}  # error: must take the same arguments, mage, brute
