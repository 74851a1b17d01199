format: 1
game: properties
doc: Laws that must hold for any items and any history, tried on many that chance makes up from the seed.

units:
  hero:
    holds: gear
    fields:
      health: {default: vigour, min: 0, max: vigour}
      log: {type: [text], default: []}
      rival: {type: hero, default: none}
    stats:
      vigour: 100
      might: {own: 10.000001, final: "min(it, 5000)"}
      portrait: '"{health} {vigour} {might} {log} {rival} {equipped.map(it.portrait)}"'
    actions:
      hurt:
        takes: {amount: number}
        do: health -= amount

items:
  gear:
    abstract: true
    fields: {size: {type: number}}
    stats:
      portrait: '"{self} {size} {remaining} {owner}"'
  blade: {extends: gear, base: {might: size}, bonus: {vigour: size * 3}}
  echo: {extends: gear, bonus: {might: size / 7 * owner.base.might}}
  tonic: {extends: gear, percent: {might: size / 3, vigour: size / 9}}
  lens: {extends: gear, multiply: {might: 1 + size / 3}}
  belt: {extends: gear, holds: gear, contents: active}
  ward:
    extends: gear
    before: {hurt: amount -= size}
  venom:
    extends: gear
    lasts: 2 + abs(size)
    every: 0.7
    on_tick: owner.hurt(1)
    on_expire: owner.log += ["cured at {now}"]

rules:
  make:
    takes: {kind: number, size: number}
    gives: gear
    do: |
      if kind == 0 then return blade(size = size)
      elif kind == 1 then return echo(size = size)
      elif kind == 2 then return tonic(size = size)
      elif kind == 3 then return lens(size = size)
      elif kind == 4 then return ward(size = size)
      elif kind == 5 then return venom(size = size)
      end
      return belt(size = size, items = [lens(size = size / 2), venom(size = size)])
  recipe:
    doc: The arguments of `make` for a random item.
    gives: [number]
    do: return [random(0, 6), random(-1_000_000, 2_000_000) / 1_000_000]
  shuffled:
    takes: {recipes: [[number]]}
    gives: [[number]]
    do: |
      let keys = recipes.map(random(1, 1_000_000))
      return (0..recipes.count - 1).sort(keys[it]).map(recipes[it])
  stir:
    doc: Does some random things to a hero and the clock.
    takes: {who: hero, times: number}
    do: |
      for turn in 1..times do
        let move = if who.items == [] then 0 else random(0, 8)
        let made = recipe()
        if move <= 2 then who.equip(make(made[0], made[1]))
        elif move == 3 then who.unequip(who.items.pick)
        elif move == 4 then destroy(who.equipped.pick)
        elif move == 5 then who.equipped.pick.size = made[1]
        elif move == 6 then who.rival = hero(log = who.log + ["born at {now}"])
        elif move == 7 then who.hurt(made[0])
        else wait(abs(made[1]))
        end
      end
  stir_and_fail:
    takes: {who: hero}
    do: |
      stir(who, 12)
      destroy(who)
      require false, "on purpose"
  future:
    doc: What becomes of a hero who is left alone, which shows the state of the timers.
    takes: {who: hero}
    gives: text
    do: |
      trial
        wait(3)
        return who.portrait
      end

examples:
  a stat does not depend on the order of equipping: |
    for round in 1..60 do
      let recipes = (1..random(2, 14)).map(recipe())
      let first = hero(items = recipes.map(make(it[0], it[1])))
      let second = hero()
      for made in shuffled(recipes) do
        second.equip(make(made[0], made[1]))
        expect second.might <= 5000
      end
      expect [first.might, first.vigour] == [second.might, second.vigour]
    end

  a stat does not depend on what came and went before: |
    let worn = hero()
    for round in 1..200 do
      stir(worn, 1)
      let plain = worn.equipped.filter(not it is belt)
      let kinds = plain.map(gear -> [gear is blade, gear is echo, gear is tonic, gear is lens, true])
      let copies = (0..plain.count - 1).map(n -> make((0..4).first(kinds[n][it]), plain[n].size))
      let fresh = hero(items = copies)
      expect [worn.might, worn.vigour] == [fresh.might, fresh.vigour]
    end

  a trial leaves the world as it was: |
    let ana = hero()
    let changed = 0
    for round in 1..100 do
      stir(ana, 2)
      let before = [ana.portrait, future(ana), "{now}"]
      let held = ana.equipped
      trial
        stir(ana, 6)
        trial stir(ana, 6) end
        if ana.portrait != before[0] then changed += 1 end
        if chance(30%) then destroy(ana) end
      end
      expect [ana.portrait, future(ana), "{now}"] == before and ana.equipped == held
    end
    expect changed > 90

  a failed call leaves the world as it was, with its random stream: |
    let ana = hero()
    for round in 1..100 do
      stir(ana, 2)
      let before = [ana.portrait, future(ana), "{now}"]
      let held = ana.equipped
      let next_draw = 0
      expect error "on purpose" do
        next_draw = random(1, 1_000_000_000)
        stir_and_fail(ana)
      end
      expect [ana.portrait, future(ana), "{now}"] == before and ana.equipped == held
      expect random(1, 1_000_000_000) == next_draw
    end
