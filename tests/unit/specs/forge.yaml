format: 1
game: forge
doc: Maps and classes as values, for the tests of the C interface and of saves.

enums:
  metal: [tin, iron, gold]

constants:
  starter: axe
  odds: {axe: 3, bow: 0.5}

units:
  smith:
    holds: gear
    fields:
      favourite: {type: class of gear, default: none}
      stock: {type: map of class of gear to whole, default: {}}
      ores: {default: {metal.tin: 1, metal.gold: 3}}
      helpers: {type: 'map of text to [smith]', default: {}}
    actions:
      store:
        takes: {kind: class of gear, count: number}
        gives: map of class of gear to number
        do: |
          stock[kind] += count
          ores[metal.iron] += 1
          helpers["shift {count}"] = [copy(self)]
          emit stored(kind = kind, stock = stock)
          require count < 100, "too many"
          return stock

items:
  gear: {abstract: true}
  axe: {extends: gear}
  bow: {extends: gear}
  club: {extends: gear}

rules:
  count_off:
    gives: number
    do: |
      let rows = [1..1000]
      for place in 0..99 do
        emit counted(rows = rows)
        rows[0][place] = 0
      end
      return rows[0].count(it == 0)
