format: 1
game: cards
doc: A card battler whose names are words that the language leaves free.
constants:
  error: 3
  from: error * 2
  count: [1, 2, 3]
  curve: (1..4).map(triangle(it))
  greeting: '"hi {error}"'
  grid: [[1, 2], [], [3]]
  strongest: suit.best(costs[it])
  costs: [1, 5, 2]
  int: 2
  NULL: 0
  wild: suit - [suit.world]
enums:
  suit: [world, self_, count]
  where: [first, of, pick]
  game: [min, max]
rules:
  triangle:
    takes: {n: whole}
    gives: whole
    do:
      - let total = 0
      - for i in 1..n do total += i end
      - return total
  max:
    takes: {a: number, b: {type: number, default: a + 1}}
    gives: number
    do: return a * b
  choose:
    takes:
      from: [card]
      where: {type: where, default: where.first}
      base: {type: text, default: "to {where}"}
    gives: text
    do: |
      if where == where.first then return "{from.first} {base}" end
      return base
  main: nothing
  world: {gives: number, do: return 7}
  create: {gives: player, do: return player()}
  destroy_all:
    takes: {items: [card], owner: player}
    do: for it in items do destroy(it) end
  apply:
    takes: {result: number, now: number, min: number}
    gives: number
    do: return min(result, now) + min
  deal:
    takes: {n: {default: 2}, label: {type: text, default: ""}, extra: {type: [card], default: []}, to: {type: player, default: none}}
    gives: [card]
    do: return (1..n).map(strike()) + extra
  grid_sum:
    takes: {rows: [[whole]]}
    gives: number
    do: return rows.sum(row -> row.sum(it * row.count))
items:
  card:
    abstract: true
    fields:
      cost: {type: whole, default: 1, min: 0, max: from}
      suit: suit.world
      title: {type: text, default: "Card of {cost}"}
      notes: {type: [text], default: ["a {cost}", 'it''s']}
    stats:
      label: {type: text, own: "{title} ({suit})", final: "<{it}>"}
      worth: abstract
    actions:
      play: {takes: {on: player}}
      attack: {gives: number, do: return 99}
  strike:
    extends: card
    tags: [weapon, quick]
    fields: {cost: super + 1, title: "Strike, {super}", edge: 4}
    stats: {worth: cost * 2}
    bonus: {attack: edge}
    actions:
      play: on.hurt(edge)
  heavy:
    extends: strike
    tags: slow
    fields:
      cost: {max: super + 10}
      notes: ["b"]
      edge: {default: super * 2}
    stats:
      label: "heavy {super}"
      worth: {final: "min(it, 3)"}
    base: {attack: 1}
    actions:
      play:
        takes: {on: player}
        do: [super, super]
  ward:
    extends: card
    tags: [quick]
    stats: {worth: 0, label: {final: "{super}!"}}
    fields: {amount: 2, result: 0}
    actions: {play: nothing}
    before:
      hurt: |
        amount -= self.amount
        if amount <= 0 then cancel end
    after:
      draw: self.result = result.count
      hurt: [self.result = amount]
units:
  player:
    holds: card
    fields:
      life: {default: limit, min: 0, max: limit}
      base: 5
      bonus: 1
      min: 0
      it: 10
      now: 3
      owner: {type: player, default: none}
      remaining: 2
      error: false
      game: game.max
      choose: {type: [card], default: []}
      hand: {type: [card], default: deal(1)}
    stats:
      limit: 20 + base
      attack: base + bonus
      count: items.count
      mixed: items.sum(it.cost) + it + min(min, 4) + now
      best: items.best(it.attack)
      edges: >
        if best is strike
        then best.edge
        else -1
      owner_edge: if owner != none and owner.best is heavy then owner.best.edge else 0
      first_edge: if items.first is weapon then items.first.edge else 0
      nth_edge: if items.count > 1 and items[1] is strike then items[1].edge else 0
      found_edge: if items.first(it.cost > 1) is strike then items.first(it.cost > 1).edge else 0
      pairs: items.map(a -> items.filter(b -> b != a))
    actions:
      hurt: {takes: {amount: number}, do: life -= amount}
      draw: {gives: [card], do: hand += deal(); return hand}
      toggle: error = not error; game = game.min
examples:
  constants: |
    expect from == 6 and count.count == 3 and curve == [1, 3, 6, 10]
    expect greeting == "hi 3" and grid[1] == [] and strongest == suit.self_
    expect suit.count == suit[2] and wild.count == 2 and int + NULL == 2
    expect where.first == where[0] and "{game.min} {game}" == "min [min, max]"
  rules hide built-in functions: |
    expect max(3) == 12 and max(b = 2, a = 5) == 10
    expect apply(4, 2, 1) == 3 and world() == 7
    expect choose([strike()]) == "strike to first"
    expect choose([], where = where.of) == "to of"
    expect grid_sum([[1, 2], [3]]) == 9
    expect error "whole" do grid_sum([[1.5]]) end
    main()
  overrides: |
    let s = strike()
    expect s.cost == 2 and s.title == "Strike, Card of 2"
    expect s.notes == ["a 2", "it's"]
    expect s.label == "<Strike, Card of 2 (world)>"
    let h = heavy(cost = 16)
    expect h.label == "<heavy Strike, Card of 16 (world)>" and h.worth == 3 and h.notes == ["b"]
    expect ward().label == "<Card of 1 (world)>!"
    let p = create()
    h.play(p)
    expect p.life == 9
  members named like layers and functions: |
    let p = player(items = [ward(), heavy()])
    expect p.attack == 15 and p.base == 5 and p.bonus == 1
    expect p.best.attack == 9 and p.best.attack() == 99 and p.best.base.attack == 1
    expect p.mixed == 16 and p.edges == 8 and p.nth_edge == 8 and p.first_edge == 0 and p.found_edge == 8
    expect player(owner = p).owner_edge == 8
    expect "{p.pairs}" == "[[heavy], [ward]]"
    p.toggle()
    expect p.error and p.game == game.min
    p.base = 0
    expect p.life == 20
    p.hurt(2); p.hurt(5)
    expect p.life == 17 and p.items.of(ward).first.result == 3
    p.draw()
    expect p.items.of(ward)[0].result == 3
    destroy_all(p.items, p)
    expect p.count == 0
  layers of a unit that has a field called base: |
    let p = player(items = [heavy()])
    expect p.base.attack == 7 and p.bonus.attack == 8
  locals: |
    let game = 1; let error = 2; let where = 3; let choose = 4; let from = 5
    game = game + 1
    game += 1
    error *= 2
    expect error == 4
    expect error in [4] and error not in 5..6
    expect game + where + choose + from == 15
    let it = 5
    expect [1, 2].sum(it) + it == 8
    let result = [none, strike()]
    expect result.first == none and result.of(quick).count == 1
    let load = 1; let wait = 2; let destroy = 3; let now = 4; let number = 5; let text = "t"
    wait(wait)
    expect load + destroy + now + number == 13
    let player = player()
    let strike = strike()
    player.equip(strike)
    expect strike is strike and player.items.of(strike) == [strike]
