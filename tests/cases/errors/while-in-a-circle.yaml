format: 1
game: bad
units:
  hero: {holds: charm, stats: {attack: 10}}
items:
  charm:
    while: owner.attack < 20  # error: charm.while -> hero.attack -> charm.while
    bonus: {attack: 15}
