format: 1
game: spellings
include: null
enums: ~
constants: {lucky: TRUE, flags: [True, False]}
units:
  beast: {abstract: True, tags: ~, stats: NULL, on_create: null}
  wolf:
    extends: beast
    abstract: FALSE
    fields: {hungry: True}
    actions:
      howl: {takes: {loud: {default: False}}, gives: bool, do: return loud}
      rest: {takes: null, do: ~}
  rock: ~
  odd:
    tags: null
    fields: {"True": 7, copy: True}
items: Null
examples:
  YAML's other spellings mean the same: expect lucky and wolf().hungry and not wolf().howl() and flags == [true, false]
  a name that looks like one stays a name: expect odd().copy == 7 and odd() is null and rock() != none
