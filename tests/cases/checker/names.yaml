format: 1
game: names
constants:
  fire: 1
  2nd: 2  # error: not a name
enums:
  empty: []  # error: at least one value
  side: [left, right, left]  # error: 'left' twice
  state: [none, some]  # error: reserved
  shape: {round: 1}  # error: list of names
units:
  fire: {}  # error: declared twice, as a constant, one set of names
  text: {}  # error: built-in type
  wolf: {tags: [side]}  # error: declared twice, as an enum
itmes: {}  # error: no key 'itmes', 'items'
fields: {}  # error: indented
