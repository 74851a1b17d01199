format: 1
game: cliffs
doc: Jobs whose cost could grow faster than their size.

units:
  hoarder:
    holds: gear
    slots: {left: 20000}
    fields:
      health: {default: max_health, min: 0, max: max_health}
    stats: {max_health: 100, attack: 1}
    actions:
      strike: health -= 1

items:
  gear: {abstract: true, fields: {worth: 1}}
  ring: {extends: gear, bonus: {attack: 1, max_health: 1}}
  relic: {extends: gear, bonus: {attack: "if unique(relic, it.worth) then worth else 0"}}
  glove: {extends: gear, slot: left}
  charm: {extends: gear, stacks: 1000000}
  container: {extends: gear, abstract: true, holds: gear}
  bag: {extends: container, contents: active}
  sack: {extends: container, bonus: {max_health: items.sum(it.bonus.max_health)}}
  spur: {extends: gear, after: {strike: owner.health += 1}}
  goad: {extends: gear, after: {strike: {priority: 5, do: owner.health += 2}}}

rules:
  with_rings:
    takes: {size: whole}
    gives: hoarder
    do: |
      let miser = hoarder()
      for n in 1..size do miser.equip(ring(worth = n)) end
      return miser
  indexing:
    takes: {size: whole}
    gives: number
    do: |
      let miser = with_rings(size)
      return (0..size - 1).sum(miser.items[mod(it * 7, size)].worth)
  uniques:
    takes: {size: whole}
    gives: number
    do: |
      let miser = hoarder()
      for n in 1..size do miser.equip(relic(worth = n)) end
      return miser.attack
  slots:
    takes: {size: whole}
    gives: number
    do: |
      let miser = with_rings(size)
      for n in 1..size do
        miser.equip(glove())
        miser.equip(charm())
      end
      return miser.items.count
  filling:
    takes: {size: whole, container: container}
    gives: number
    do: |
      let miser = hoarder(items = [container])
      for n in 1..size do container.equip(ring()) end
      return miser.max_health
  emptying:
    takes: {size: whole}
    gives: number
    do: |
      let miser = with_rings(size)
      let total = 0
      for worn in miser.items do
        miser.unequip(worn)
        total += miser.attack
      end
      return total
  triggers:
    takes: {size: whole}
    gives: number
    do: |
      let miser = hoarder()
      for n in 1..size do miser.equip(if mod(n, 2) == 0 then spur() else goad()) end
      for n in 1..1000 do miser.strike() end
      return miser.health
  distances:
    takes: {size: whole}
    gives: number
    do: return (1..1000).count((size + it / 8) * (size + it / 8) + (size - it / 8) * (size - it / 8) > 2.1 * size * size)
