format: 1
game: edits
doc: Writes to a member, where they meet checks, undo, triggers and long loops.

enums:
  way: [north, east]

units:
  board:
    holds: charm
    fields:
      cells: {type: [whole], default: [0, 0]}
      rows: {type: [[number]], default: []}
      counts: {type: map of whole to whole, default: {}}
      turns: {type: map of way to whole, default: {way.east: 1}}
      pets: {type: map of text to board, default: {}}
      life: {default: 9, max: 'cells[0] + 9'}
      moves: 0
    stats:
      power: 0
    actions:
      put:
        takes: {at: number}
        do: |
          moves += 1
          cells[at] = at
          counts[at] += 1
      grow:
        takes: {size: number}
        do: |
          for i in 0..size - 1 do
            if cells[random(0, size - 1)] >= 0 then cells[i] = cells[random(i, i)] + 1 end
          end
      total:
        takes: {xs: [number]}
        gives: number
        do: return xs.sum
      listed:
        gives: [number]
        do: return cells
  doubled:
    extends: board
    actions:
      total:
        do: |
          xs[0] *= 2
          return super

items:
  charm:
    fields: {facets: {default: {1: 1}}}
    bonus: {power: facets.values.sum}
  lens:
    extends: charm
    before: {total: 'xs[1] = 100'}
  prism:
    extends: charm
    after:
      listed: |
        let xs = result
        xs[0] = 7
        return xs
  mirror:
    extends: charm
    before:
      listed: |
        let xs = owner.cells
        xs[1] = 8
        cancel xs

rules:
  primes_below:
    takes: {n: number}
    gives: number
    do: |
      let sieve = (0..n - 1).map(it >= 2)
      for i in 2..floor(sqrt(n)) do
        for j in i..div(n - 1, i) do sieve[i * j] = false end
      end
      return sieve.count(it)
  stacked:
    takes: {n: number}
    gives: [number]
    do: |
      let xs: [number] = []
      while xs.count < n do
        xs += [0]
        xs[xs.count - 1] = xs.count
      end
      return xs
  halved:
    takes: {xs: [whole]}
    do: xs[0] /= 2

constants:
  primes: primes_below(100)

examples:
  a whole member stays whole: |
    let b = board()
    expect error "'cells' must be a whole number, not 0.5" do b.cells[1] = 0.5 end
    expect error "'counts' must be a whole number, not 0.5" do b.counts[0.5] = 1 end
    expect error "whole" do b.counts[1] += 0.5 end
    expect error "whole" do b.counts = {1: 0.5} end
    expect error "'xs' must be a whole number, not 1.5" do halved([3]) end
    b.turns[way.east] += 1
    b.turns += {way.north: 5}
    b.cells[way.east] = 4
    expect b.turns.values == [5, 2] and b.cells == [0, 4] and b.counts == {}

  only the last key may be missing: |
    let pages: map of text to map of text to number = {"a": {}}
    pages["a"]["x"] += 1
    expect error "no key \"b\"" do pages["b"]["x"] = 1 end
    let lists: map of number to [number] = {}
    expect error "no key 1" do lists[1] += [2] end
    expect pages == {"a": {"x": 1}} and lists.count == 0

  a write moves the bounds and the stats that read the field: |
    let b = board(items = [charm()])
    b.cells[0] -= 4
    expect b.life == 5 and b.power == 1
    b.items[0].facets[7] = 3
    expect b.power == 4

  a failed statement takes back its writes: |
    let b = board()
    b.put(1)
    expect error "bad index" do
      b.put(0); b.put(1); b.put(2)
    end
    expect b.counts == {1: 1} and b.cells == [0, 1] and b.moves == 1

  an object that a trial took out of a map comes back: |
    let b = board()
    b.pets["rex"] = board(moves = 7)
    trial
      b.pets["rex"] = none
      for i in 1..2000 do board() end
    end
    expect b.pets["rex"].moves == 7

  a written argument reaches super and the action, but not the caller: |
    let xs = [1, 2]
    expect doubled().total(xs) == 4 and board(items = [lens()]).total(xs) == 101 and xs == [1, 2]

  a trigger may give a list that it wrote to: |
    let b = board(items = [prism()])
    expect b.listed() == [7, 0] and b.cells == [0, 0] and board(items = [mirror()]).listed() == [0, 8]

  a constant can be worked out with writes: |
    expect primes == 25

  # If any of these copied at each write, it would pass the limit on steps.
  nested loops write a local in place: |
    expect primes_below(200_000) == 17_984
    expect stacked(100_000).sum == 5_000_050_000

  a field is written in place, though each statement can be undone: |
    let b = board(cells = (1..100_000).map(0))
    for i in 0..99_999 do b.put(99_999 - i) end
    b.grow(100_000)
    expect b.cells.sum == 5_000_050_000 and b.counts.count == 100_000

  so is a grid, and so is a field inside a trial: |
    let b = board(rows = (1..3).map((1..100_000).map(0)))
    for i in 0..99_999 do b.rows[mod(i, 3)][i] += 1 end
    trial
      for i in 0..99_999 do b.rows[0][i] += 1 end
      expect b.rows.flatten.sum == 200_000
    end
    expect b.rows.flatten.sum == 100_000
