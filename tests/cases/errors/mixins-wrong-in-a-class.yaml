format: 1
game: bad
mixins:
  heavy:
    bonus: {attack: heft}  # error: unknown name 'heft' (in the mixin heavy, which feather takes)
  shiny:
    percent: {attack: 5%}  # error: only an item class has 'percent', and this is a unit (in the mixin shiny, which hero takes)
  loud:
    on_equip: super  # error: stands beside
    bonus: {attack: super}  # error: stands beside
  cheap: {stats: {price: {type: number, own: 1}}, slot: hand, actions: {use: nothing}}
  dear:
    stats: {price: 100}  # error: gem takes both cheap and dear, which each give 'stats.price.own'
  worn:
    slot: head  # error: hat takes both cheap and worn, which each give 'slot'
  needy:
    stats: {cost: abstract}  # error: 'cost' has no formula of its own
  keen:
    stats: {edge: 1}  # error: hero takes keen too, under 'fields'
units:
  hero: {with: [shiny, keen], holds: gear, slots: {hand: 1, head: 1}, stats: {attack: 1}}
items:
  gear: {abstract: true, bonus: {attack: 1}, on_equip: nothing}
  mace: {extends: gear, with: [heavy], fields: {heft: 3}}
  feather: {extends: gear, with: [heavy]}
  down: {extends: gear, with: [heavy]}
  bell: {extends: gear, with: [loud]}
  ring: {extends: gear, with: [cheap, dear], stats: {price: 5}}
  gem: {extends: gear, with: [cheap, dear], stats: {price: super + 1}}
  hat: {extends: gear, with: [cheap, worn]}
  razor: {extends: gear, with: [keen]}
  wand: {extends: gear, with: [needy]}
  coin:
    extends: gear
    with: [cheap]
    stats: {price: {type: bool}}  # error: an override keeps the type
    actions: {use: {takes: {times: number}}}  # error: the first 'use' has no such argument
