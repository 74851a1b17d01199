format: 1
game: party
doc: A party with statuses and auras, which meets the corners of overrides, owners and formulas.
enums:
  element: [fire, ice]
constants: {most: 2}
units:
  actor:
    abstract: true
    holds: thing
    slots: {hand: most, neck: 1}
    fields:
      name: {type: text, default: "nobody"}
      hp: {type: whole, default: top, min: 0, max: top}
      team: {type: band, default: none}
      log: {type: [text], default: []}
      resist: [0, 50%]
    stats:
      top: {own: 100, final: floor(it)}
      power: {own: abstract, final: "max(it, 0)"}
      speed: 10 + (if team == none then 0 else team.members.of(actor).sum(m -> m.equipped.of(banner).sum(it.gift)))
      alive: hp > 0
      stunned: equipped.any(it is stun)
      side: {type: element}
    actions:
      hit:
        takes: {amount: number, kind: {type: element, default: side}, from: {type: actor, default: none}}
        gives: whole
        do: |
          let dealt = min(hp, round(amount * (1 - resist[kind])))
          hp -= dealt
          return dealt
      act: {takes: {target: actor}, do: "target.hit(power, from = self)"}
      note: {takes: {line: text}, do: "log += [line]"}
      preview:
        takes: {target: actor}
        gives: number
        do: |
          for round in 1..10 do
            trial
              act(target)
              if round == 1 then continue end
              return target.hp + round
            end
          end
          return -1
  hero:
    extends: actor
    slots: {hand: super + 1, back: 1}
    fields: {mana: {default: 10, max: 10 + items.count}, amount: 1}
    stats: {power: 10, side: element.fire, focus: 1}
    actions:
      cast: {takes: {cost: number}, do: mana -= cost}
      hit: |
        amount -= self.amount
        return super
  ogre:
    extends: actor
    stats: {power: 30, side: element.ice, top: super * 2.005}
    actions:
      hit:
        takes: {kind: {default: element.fire}}
  band:
    fields: {members: "[] + starters()", size: members.count}
    stats: {alive: members.of(actor).filter(it.alive)}
  chest:
    holds: trinket
    stats: {power: 0}
rules:
  starters: {gives: [actor], do: "return []"}
  mixed:
    takes: {a: actor}
    gives: text
    do: |
      if a is hero and a.mana > 5 then return "mage {a.mana:4.1}|{a.name:7}|"
      elif a is ogre then return "ogre"
      else return "other" end
  spin:
    takes: {n: number}
    gives: number
    do: |
      while true do
        if n > 3 then return n end
        n += 1
      end
items:
  thing: {abstract: true}
  trinket:
    extends: thing
    bonus: {power: "if owner is hero then owner.focus elif owner is chest then 7 else 0"}
    on_equip: |
      if owner is actor then owner.note("on {self}") end
  banner: {extends: thing, fields: {gift: 2}, slot: back}
  status:
    extends: thing
    abstract: true
    lasts: 3
    stacks: most
    priority: 1
    on_expire: owner.note("{self} ends at {now}")
  stun:
    extends: status
    stacks: super - 1
    renews: true
    priority: super + 0.5
    before: {act: cancel}
  burn:
    extends: status
    lasts: super * 2
    every: period
    fields: {period: 2, source: {type: actor, default: none}}
    on_tick: owner.hit(5 + remaining, element.fire, source)
    on_expire: [super, owner.equip(scar())]
  scar:
    extends: thing
    percent: {top: -10%}
    multiply: {power: "if unique(scar) then 0.5 else 1"}
  thorns:
    extends: thing
    after:
      hit: if from != none and result > 0 then from.hit(result / 2, kind, owner) end
  focus_ring:
    extends: thing
    requires:
      only {heroes}: owner is hero
      "needs mana: 5": owner is hero and owner.mana >= 5
    bonus: {focus: 2, top: 10% * owner.base.top}
    before:
      cast: cost /= 2
    on_unequip: if owner is hero then owner.cast(2) end
  pouch:
    extends: thing
    holds: thing
    contents: active
    slots: {hand: 1}
    fields: {size: {default: items.count, max: items.count + 1}}
    base: {power: equipped.count}
  blade: {extends: thing, slot: hand, tags: [sharp], fields: {edge: 1}, base: {power: "if unique(sharp, it.edge) then edge else 0"}}
  last_stand:
    extends: thing
    before:
      hit: |
        if amount >= owner.hp then
          amount = owner.hp - 1
          destroy(self)
          owner.note("saved by {self}")
        end
examples:
  defaults of arguments: |
    let h = hero()
    let o = ogre()
    expect o.hp == 200
    expect h.hit(11) == 10 and h.hit(11, element.ice) == 5
    expect o.hit(10) == 10
    let a: actor = o
    expect a.hit(10) == 10
    expect h.preview(o) == 172 and o.hp == 180
    expect mixed(h) == "mage 10.0|nobody |" and mixed(o) == "ogre" and mixed(none) == "other"
    expect spin(0.5) == 3.5
  auras: |
    let b = band()
    let h = hero(team = b, items = [banner()])
    let o = ogre(team = b)
    b.members = [h, o]
    expect o.speed == 12 and b.size == 0
    h.items.of(banner).first.gift = 5
    expect o.speed == 15
    expect error "back" do o.equip(banner()) end
    destroy(h)
    expect o.speed == 10 and b.alive == [o] and b.members == [none, o]
    expect b.members - [none] == [o] and none in b.members
  statuses: |
    let o = ogre()
    let h = hero()
    o.equip(burn(source = h))
    o.equip(stun())
    wait(1)
    o.equip(stun())
    o.act(h)
    expect h.hp == 100
    wait(5)
    expect o.log == ["stun ends at 4", "burn ends at 6"]
    expect o.hp == 179 and o.top == 180 and o.power == 15
    o.equip(scar())
    expect o.hp == 160 and o.power == 15
  thorns: |
    let h = hero(items = [thorns()], amount = 0)
    let o = ogre(items = [thorns()])
    h.act(o)
    expect o.hp == 187 and h.hp == 95
  owners with no common parent: |
    let t = trinket()
    expect t.power == 0 and t.owner == none
    let c = chest(items = [t])
    expect c.power == 7 and t.owner == c and t.owner is chest and "{t.owner}" == "chest"
    c.unequip(t)
    let h = hero(items = [focus_ring()])
    h.equip(t)
    expect h.power == 13 and h.log == ["on trinket"] and h.top == 110 and h.hp == 110
    expect t.owner in [h] and [t.owner, h].count == 2
    h.cast(4)
    h.unequip(h.items[0])
    expect h.mana == 6
    expect error "only {{heroes}}" do ogre().equip(focus_ring()) end
    expect error "needs mana: 5" do hero(mana = 1, items = [focus_ring()]) end
  containers: |
    let p = pouch(items = [blade(edge = 3), pouch(items = [blade(edge = 5)])])
    let h = hero(items = [blade(), blade(), blade(edge = 5), p])
    expect h.power == 19 and p.size == 2 and p.base.power == 3
    expect error "hand" do p.equip(blade()) end
    expect error "hand" do h.equip(blade()) end
    h.replace(h.items[2], scar())
    expect h.power == 9.5
    p.unequip(p.items[0]); p.unequip(p.items[0])
    expect p.size == 1
    h.equip(last_stand())
    h.hit(1000)
    expect h.hp == 2 and h.log.count == 1
  formulas: |
    expect -2 * -3 == 6 and 1 - -1 == 2 and - - 1 == 1
    expect (if true then 1 else 2) + 1 == 2 and 1 + (if false then 1 elif true then 2 else 3) == 3
    expect not 1 in [2] and not not true
    expect (1.5..4.5) == [2, 3, 4] and 1.6 in 1.5..4.5 and (3..1).count == 0
    expect [1, 2] + (3..4) - [1] == 2..4
    expect "{-0.005:6.2}|{2.5:2.0}|{true:5}|{[1, 2]:7}|{none:5}|{"é":2}|" == " -0.01| 3|true |[1, 2] |none |é |"
    expect "{if 1 > 0 then "a" else "b"}{{{1}}}" == "a{{1}}"
    expect "{["a", "b"]}" == "[a, b]"
    expect [3, 1, 2].sort(-it).take(5).drop(1) == [2, 1] and [1].drop(3) == []
    expect [[1], []].map(it.count) == [1, 0] and [].count == 0 and [].sum == 0
    expect element.map(it == element.ice) == [false, true] and element.count == 2
    expect mod(-7, 3) == 2 and mod(7, -3) == -2 and mod(5.5, 2) == 1.5 and pow(0, 0) == 1
    expect 1_000.000_1 == 1000.0001 and 0.5% == 0.005 and 010 == 10
    expect clamp(5, 1, 3) == 3 and round(-2.5) == -3 and max(1, 2, 3,) == 3
    expect (if true then [] else [1]) == [] and [[], [1]][0] == []
    expect [] in [[1], []] and [[1], [2]] - [[1]] == [[2]]
    expect none == none and not none is hero
    expect chance(100%) and not chance(0) and random(2, 2) == 2 and (4..4).pick == 4
    let xs: [actor] = []
    xs += [hero()]
    xs = xs + [ogre()]
    xs -= xs.of(hero)
    expect xs.count() == 1 and xs.first(it is hero) == none and xs.all(it is ogre)
    expect xs.map(if it is hero then it.mana else -1) == [-1]
    expect (if xs == [] then hero() else ogre()).power == 30
    if false then nothing else nothing end; for i in [] do nothing end
    while false do end
    let n = 0
    for i in 1..3 do let j = i; i = 10; n += j end
    for i in element do n += 1 end
    expect n == 8
    let big = (1 +   # a comment
      2)
    emit done()
    emit seen(who = xs, kind = element.ice, event = 1, now = 2)
    if big == 3 then return end
    expect false
