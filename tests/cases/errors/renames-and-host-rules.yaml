format: 1
game: g
enums:
  rank: [peasant, lord]
renamed:
  bag: pouch # error: 'bag' is renamed, still declared
  sack: puch # error: no such class or enum, did you mean 'pouch'
  ping: pong
  pong: ping # error: leads back to itself
  hero.gold: coins
  hero.cash: gold
  knight.pay: cash
  hero.might: attack # error: hero has no such field
  hero.lance: coins # error: 'hero.lance' is renamed, still declared
  rank.lord: peasant # error: still declared
  rank.serf: pesant # error: rank has no such value, did you mean 'peasant'
  heroe.money: coins # error: no class or enum 'heroe', did you mean 'hero'
  hero.purse: hero.coins # error: one name, with no dot
  hero.bag.size: coins # error: not the old name
units:
  hero:
    fields: {coins: 0}
    stats: {attack: 1}
    actions:
      look: {host: true, do: nothing} # error: only a rule may have 'host'
  knight:
    extends: hero
    fields: {lance: 1}
items:
  bag: {}
  pouch: {}
rules:
  weather: {host: true, gives: number} # error: has no 'do', stand-in
  is_day: {host: maybe, gives: bool, do: return true} # error: host
