format: 1
game: values
constants:
  two: 2
units:
  hero: {abstract: true, fields: {cost: 'random(1, 6)', name: {type: text}, greeting: {type: text, default: "Hi, {name}"}}}
  squire: {extends: hero}
  gambler: {extends: hero, fields: {cost: 2 * super}}
  carrier: {holds: heirloom, fields: {level: 1}, stats: {attack: 1}}
items:
  heirloom: {bonus: {attack: owner.level}}
examples:
  no class has a value: |
    print hero.classes.map(it.cost)  # error: no class of hero, 'cost', chance
    print squire.greeting  # error: squire, 'name', no default
    print heirloom.bonus.attack  # error: heirloom, owner
  a key is repeated: |
    print {1 + 1: "a", two: "b"}  # error: the key 2 twice
    print {"a": 1, "a": 2}  # error: the key "a" twice
