format: 1
game: kinds
doc: Classes as values among mixins, strangers and names that the spec has taken.

mixins:
  heavy: {fields: {weight: 9}, percent: {speed: -10%}}

units:
  horse: {holds: gear, fields: {exp: 0}, stats: {speed: 10}}
  cart: {holds: gear, stats: {speed: 4}}
  thing:
    actions:
      learn: if self is pupil then exp += floor(exp(1)) end
  pupil: {extends: thing, fields: {exp: 0, classes: 3, percent: {default: {"speed": 1}}}}

items:
  gear: {abstract: true, fields: {weight: 1}}
  saddle: {extends: gear, with: [heavy], percent: {speed: 30%}, multiply: {speed: 2}}
  anvil: {extends: gear, with: [heavy], fields: {weight: 50}}
  bell: {extends: gear, multiply: {speed: 0.5}}

examples:
  a mixin lists its classes, and its share is part of theirs: |
    expect heavy.classes == [anvil, saddle] and heavy.classes.map(it.weight) == [50, 9]
    expect gear.classes.map(it.percent.speed) == [-0.1, 0, 0.2] and anvil.multiply.speed == 1

  an owner of unknown class still has one: |
    let wagon = cart(items = [bell()])
    let k = wagon.items[0].owner.class
    expect k == cart and k != horse and "{k}" == "cart"
    expect k is cart and k.speed == 4

  a spec's own names win: |
    let p = pupil()
    p.learn()
    expect p.exp == 2 and pupil.classes == 3 and p.percent.count == 1 and thing.classes == [pupil, thing]
