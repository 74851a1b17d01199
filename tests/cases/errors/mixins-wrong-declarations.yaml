format: 1
game: bad
mixins:
  child:
    extends: gear  # error: a mixin cannot have 'extends'
    abstract: true  # error: a mixin cannot have 'abstract'
    bonsu: {attack: 1}  # error: no key 'bonsu'
  hen: {with: egg}
  egg: {with: hen}  # error: the mixin hen takes itself, through egg
  sharp: {}
units:
  hero: {holds: gear}
items:
  gear: {abstract: true}
  axe: {extends: gear, with: [shrap]}  # error: unknown mixin 'shrap'
  club: {extends: gear, with: [gear]}  # error: 'with' takes mixins, but 'gear' is a class
  mace: {extends: gear, tags: [sharp]}  # error: 'sharp' is a mixin
