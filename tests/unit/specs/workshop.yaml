format: 1
game: workshop
doc: A small game with a little of everything, for the tests of scripts. They name some of its lines by number.

constants:
  crew_size: 2
  shares: [2, 1, 2]

enums:
  metal: [iron, copper, latón]

units:
  smith:
    holds: tool
    slots: {hand: 2}
    fields:
      name: {type: text, default: "nobody"}
      coins: {type: whole, default: 10, min: 0}
      alloy: metal.iron
      friend: {type: smith, default: none}
      notes: {type: [text], default: []}
    stats:
      skill: {own: 10, final: "min(it, 40)"}
      pace: 5
      title: '"{name} the smith"'
    actions:
      pay:
        takes: {price: whole, tip: {type: number, default: 0}}
        do: |
          coins -= tip
          require coins >= price, "needs {price - coins} more"
          coins -= price
  order:
    fields:
      label: {type: text}
      weight: {type: number, default: 1, max: 100}
      alloy: metal.iron

items:
  tool: {abstract: true, fields: {size: 1}}
  hammer: {extends: tool, slot: hand, tags: [heavy], base: {skill: 2 * size}}
  tongs: {extends: tool, bonus: {skill: 3, pace: -1}}
  apron: {extends: tool, percent: {skill: size / 10}}
  bellows: {extends: tool, multiply: {skill: size}}
  rack: {extends: tool, holds: tool, contents: active}
  torch:
    extends: tool
    lasts: 3 * size
    every: 1
    on_tick: owner.notes += ["tick {now}"]
    before: {pay: price += 1}

rules:
  buy:
    takes: {who: smith, price: number}
    do: |
      who.equip(tongs())
      who.pay(price, tip = 1)
  depth_of:
    takes: {n: number}
    gives: number
    do: return if n == 0 then 0 else 1 + depth_of(n - 1)
