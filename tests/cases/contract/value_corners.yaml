format: 1
game: value_corners
doc: Classes as values, maps and the built-ins, at their edges.
enums:
  element: [fire, ice, air]
constants:
  starter: sword
  nothing_yet: [sword, none]
  all_gear: gear.classes
  cheap: gear.classes.filter(it.price < 12)
  drops: {sword: 30, vest: 30, crown: 2}
  prices: gear.classes.map(it.price)
  chart: {element.fire: {element.ice: 2}}
  sword_cost: sword.price + 1
  texts: {"b": 1, "B": 2, "a": 3, 'é': 4, "": 5}
  rows: [{1: sword}, {2: vest, -1: crown}]
  sums: {1 + 1: 2 * 3, sword_cost: 1}
  empties: {1: {}, 2: {3: 4}}
  lists: {1: [], 2: [sword]}
mixins:
  shiny: {bonus: {attack: 1}, fields: {shine: 2}}
units:
  hero:
    abstract: true
    holds: gear
    fields:
      cost: 1
      x: 0
      hp: {default: max_hp, max: max_hp}
      over: {default: 500, max: 100}
      friend: {type: hero, default: none}
      next: {type: class of hero, default: none}
      born: now
      luck: random(1, 6)
      twice: luck * 2
    stats:
      max_hp: 10 * cost
      attack: {own: 5 + cost, final: it * 2}
      n: items.count
      title: '"cost {cost}"'
      me: self.class
      dmg: {takes: {k: number}, own: k * cost}
    on_create: cost += 100
    actions:
      double: {gives: number, do: return cost * 2}
  Zed: {extends: hero, fields: {cost: 4, luck: 3}}
  alpha: {extends: hero, tags: [noble], fields: {cost: 2, next: beta}}
  beta: {extends: alpha, fields: {cost: 3, mana: 7}}
  éowyn: {extends: hero, tags: [noble]}
  king: {extends: hero, abstract: true, tags: [royal]}
  named:
    fields: {name: {type: text}, rank: 1}
  named2: {extends: named, fields: {name: "Bo", rank: 2}}
items:
  gear:
    abstract: true
    fields:
      price: 10
      upgrade: {type: class of gear, default: none}
      parts: {type: map of class of gear to whole, default: {}}
  sword: {extends: gear, with: [shiny], bonus: {attack: 4}, fields: {upgrade: crown}}
  vest: {extends: gear, fields: {price: 15}, percent: {attack: 10%}, multiply: {max_hp: 2}, base: {attack: 1}}
  crown: {extends: gear, with: [shiny], fields: {price: sword.price + vest.price, parts: {default: {sword: 1, vest: 2}}}}
  leech: {extends: gear, bonus: {attack: owner.cost}, lasts: 5}
rules:
  kind_of: {takes: {k: {type: class of gear, default: sword}}, gives: class of gear, do: return k.upgrade}
examples:
  order: expect hero.classes == [Zed, alpha, beta, éowyn]
  tags: expect noble.classes == [alpha, beta, éowyn] and shiny.classes == [crown, sword] and alpha.classes == [alpha, beta] and king.classes == [] and royal.classes.count == 0
  print: |
    expect "{starter} {nothing_yet} {drops} {texts} {rows} {chart}" == "sword [sword, none] {{crown: 2, sword: 30, vest: 30}} {{: 5, B: 2, a: 3, b: 1, é: 4}} [{{1: sword}}, {{-1: crown, 2: vest}}] {{fire: {{ice: 2}}}}"
  consts: expect cheap == [leech, sword] and prices == [25, 10, 10, 15] and sword_cost == 11 and sums.keys == [2, 11] and empties[1].count == 0 and lists[1] == []
  before on_create: expect alpha.cost == 2 and alpha().cost == 102 and alpha.hp == 20 and alpha.attack == 14 and alpha.base.attack == 7 and alpha.bonus.attack == 0 and alpha.multiply.attack == 1 and alpha.percent.attack == 0
  clamped default: expect alpha.over == 100
  more: expect alpha.n == 0 and beta.title == "cost 3" and alpha.me == alpha and alpha.next == beta and beta.next.next.cost == 3
  item layers: expect sword.bonus.attack == 5 and sword.attack == 5 and vest.attack == 1 and vest.percent.attack == 0.1 and vest.multiply.max_hp == 2 and sword.multiply.max_hp == 1 and crown.parts[vest] == 2
  chance: |
    expect Zed.twice == 6
    for k in [alpha, beta] do
      let j: class of hero = k
      expect error "{k}" do print j.twice end
    end
  owner: |
    let k: class of gear = leech
    expect error "leech" do print k.bonus.attack end
    expect error "leech" do print k.attack end
    expect k.price == 10 and k.percent.attack == 0
  nodefault: |
    let k: class of named = named
    expect k.rank == 1
    expect error "named" do print k.name end
    k = named2
    expect k.name == "Bo" and k.make(name = "x").class == named2
  none: |
    let k: class of gear = none
    expect error "none" do print k.price end
    expect error "none" do k.make() end
    expect not (k is gear) and not (k is shiny) and k == none and k != sword
    let h: hero = none
    expect error "none" do print h.class end
    expect kind_of() == crown and kind_of(vest) == none
  narrowing: |
    let t = 0
    for k in hero.classes do
      if k is beta then t += k.mana end
      if k is beta and k.mana > 1 then t += k.make(mana = 100).mana end
    end
    expect t == 107
    expect hero.classes.of(beta).sum(it.mana) == 7 and hero.classes.of(noble).count == 3
    expect nothing_yet.of(gear) == [sword]
    expect hero.classes.first(it.cost > 9) == none and king.classes.best(1) == none and hero.classes.best(it.cost) == Zed and hero.classes.least(it.cost) == éowyn
  trial: |
    let k: class of hero = none
    trial k = beta().class end
    expect k == beta
  destroyed: |
    let a = alpha()
    destroy(a)
    expect error "" do print a.class end
  branches: |
    let k = if now == 0 then alpha else Zed
    expect k.cost == 2 and k in hero.classes and [alpha, Zed].index(Zed) == 1 and [alpha, Zed, alpha].distinct == [alpha, Zed]
    expect hero.classes - [alpha] == [Zed, beta, éowyn] and hero.classes.join("/") == "Zed/alpha/beta/éowyn"
    expect "{alpha:7}|" == "alpha  |"
  make with items: |
    let k: class of hero = alpha
    let h = k.make(x = 3, items = gear.classes.of(shiny).map(it.make()))
    expect h.x == 3 and h.items.map(it.class) == [crown, sword] and h is alpha
  maps: |
    let m: map of number to number = {}
    m[3] += 2; m[-1] -= 4; m[0.5] = 1
    expect "{m}" == "{{-1: -4, 0.5: 1, 3: 2}}"
    expect error "7" do m[7] *= 2 end
    expect error "7" do m[7] /= 2 end
    expect 7 not in m and m.count == 3
    expect m + {} == m and {} + m == m and m - [] == m and m - [3, 3, 9] == {0.5: 1, -1: -4} and m != {} and m - m.keys == {}
    m += {3: 9}
    m -= [0.5]
    expect m.values == [-4, 9]
    let g = {"a": {1: [1, 2]}}
    let old = g
    g["a"][1][0] += 5
    g["a"][2] = []
    g["a"][2] += [4]
    expect error "\"b\"" do g["b"][1] = [] end
    expect error "3" do g["a"][3] += [1] end
    expect g == {"a": {1: [6, 2], 2: [4]}} and old == {"a": {1: [1, 2]}}
    let a = 1
    expect error "1" do print {a: 1, 1: 2} end
    let k: class of gear = none
    expect error "none" do print {k: 1} end
    let d = drops
    expect error "none" do d[k] = 1 end
    expect error "none" do d[k] += 1 end
    expect error "none" do print d[k] end
    expect k not in d and d.get(k, 7) == 7 and d - [k] == d
    d[leech] = 1
    expect d.keys == [crown, leech, sword, vest] and drops.count == 3
    expect {element.air: 1, element.fire: 2}.keys == [element.fire, element.air]
    expect [m, m].distinct.count == 1 and m in [m] and [{1: 2}, {1: 3}].index({1: 3}) == 1 and [{1: 2}, {1: 3}] - [{1: 2}] == [{1: 3}]
    expect {1: alpha, 2: Zed}.get(3, beta).cost == 3
    expect {1: alpha}.get(3, Zed) == Zed
    expect {1: alpha}.get(3, none) == none
    expect ({sword: 1} + {vest: 2}).keys == [sword, vest] and vest not in {sword: 1} and {sword: 1} != {vest: 1}
    expect {sword: 1}.get(vest, 0) == 0 and {sword: 1} - [vest] == {sword: 1}
    let xs = [1, 2, 3]
    xs[element.ice] = 7
    expect xs == [1, 7, 3]
    for x in xs do xs[2] = 0; a += x end
    expect a == 12
    expect error "" do xs[-1] = 1 end
    expect error "" do xs[0.5] = 1 end
  whole map: |
    let c = crown()
    expect error "whole" do c.parts[sword] = 0.5 end
    expect error "whole" do c.parts += {sword: 0.5} end
    c.parts[sword] += 1
    expect crown.parts[sword] == 1 and crown().parts[sword] == 1 and c.parts[sword] == 2
    trial c.parts[leech] = 3; c.parts[sword] = 0 end
    expect c.parts == {sword: 2, vest: 2}
    let d = copy(c)
    d.parts[sword] = 9
    expect c.parts[sword] == 2
  builtins: |
    expect div(7, 2) == 3 and div(-7, 2) == -4 and div(7, -2) == -4 and div(-7, -2) == 3 and div(0.3, 0.1) == 3 and div(2999999, 3000000) == 0 and div(1, 0.000001) == 1000000
    expect error "" do print div(9000000000000, 0.5) end
    expect log(1.331, 1.1) == 3 and log(1) == 0 and exp(0) == 1 and exp(1) == 2.718282 and log(8, 0.5) == -3 and log(1000, 10) == 3 and log(2, 4) == 0.5
    expect pow(2, -2) == 0.25 and pow(-2, -3) == -0.125 and pow(0, 0.5) == 0 and pow(1000000, 1.5) == 1000000000 and pow(0.25, -0.5) == 2 and pow(0, 0) == 1 and pow(1, 9000000000000.5) == 1 and pow(-1, -9000000000001) == -1 and exp(-9000000000000) == 0
    expect error "" do print pow(0, -1) end
    expect error "" do print pow(0, -0.5) end
    expect error "" do print pow(-8, 0.5) end
    expect error "" do print exp(30) end
    expect error "" do print log(2, 1) end
    expect error "" do print log(-1) end
    expect [1, 2, 3].pick(if it == 2 then 0.000001 else 0) == 2
    expect error "" do print [1, 2].pick(0) end
    expect error "" do print [1, 2].pick(it * 3 - 4) end
    expect [1, 2].pick(9000000000000 - it * 4500000000000) == 1
    expect [3, 1, 2].shuffle.sort(it) == [1, 2, 3] and [1, 2, 3, 4].distinct(mod(it, 2)) == [1, 2] and [[1], [], [2, 3]].flatten == [1, 2, 3] and [1, 2, 3].without(1).reverse == [3, 1]
    expect [0.5, 0.000001, 2].product == 0.000002 and (1..0).product == 1 and (1..4).product(x -> x + 1) == 120 and (1..0).join(",") == "" and [[1, 2], [3]].join("; ") == "[1, 2]; [3]" and ["a", "b"].join("") == "ab"
    expect ["a", "b", "a"].distinct == ["a", "b"] and [[1], [1], [2]].distinct(it).count == 2 and [true, false, true].distinct.count == 2
    expect error "" do print [1].without(1) end
    expect error "" do print [1].index(2) end
    expect "{0.255:%}|{0:+}|{-1:+}|{0.25555:+8.1%}|{-0.0001:+.1%}|{0.000001:%}|{1:5%}|{2:+.2}|{-0.001:.1}" == "25.5%|+0|-1|  +25.6%|+0.0%|0.0001%| 100%|+2.00|0.0"
