format: 1
game: among
doc: Auras and reactions at their edges.

units:
  camp:
    fields:
      members: {type: [fighter], default: []}
      notes: {type: [text], default: []}
  fighter:
    holds: gear
    among: [side, side.members]
    fields:
      side: {type: camp, default: none}
      health: 100
    stats:
      attack: 10
      speed: 8
    on_create: if side != none then side.members += [self] end
    actions:
      shout: nothing
      die: destroy(self)
      title: {gives: text, do: return "plain"}
      count: {takes: {n: whole}, gives: whole, do: return n}
  knight: {extends: fighter, fields: {rank: 3}}
  fragile:
    extends: fighter
    doc: Its among cannot be read, so any walk shows.
    fields: {nobody: {type: [fighter], default: []}}
    among: ["nobody[0]"]
  martyr:
    extends: fighter
    after:
      die: {of: fighter, if: it != owner, do: 'side.notes += ["martyr"]'}
  chanter:
    extends: fighter
    after:
      shout: {cooldown: 2, do: health += 1}
  wisp:
    extends: fighter
    lasts: 3
    every: {period: speed / 8, live: true}
    on_tick: health += 1
    auras:
      glow: {to: fighter, bonus: {speed: 0}}

items:
  gear: {abstract: true, fields: {runs: 0}}
  pouch: {extends: gear, holds: gear}
  harness: {extends: gear, holds: gear, contents: active, fields: {buckled: true}, while: buckled}
  drum: {extends: gear, auras: {beat: {to: fighter, bonus: {attack: 1}}}}
  ear: {extends: gear, after: {shout: {of: fighter, do: runs += 1}}}
  knights_ear:
    extends: ear
    after: {shout: {of: knight, do: "super; runs += it.rank"}}
  third: {extends: gear, multiply: {attack: 0.333333}}
  triple: {extends: gear, auras: {swell: {to: fighter, multiply: {attack: 3}}}}
  tenth: {extends: gear, auras: {shrink: {to: fighter, multiply: {attack: 0.1}}}}
  flag:
    extends: gear
    fields: {amount: 0}
    auras: {rally: {to: fighter, bonus: {attack: amount}, unique: true}}
  loose_flag: {extends: flag, auras: {rally: {unique: false}}}
  bomb:
    extends: gear
    after:
      die:
        of: fighter
        if: it != owner
        do: |
          runs += 1
          let next = owner.side.members.of(fighter).first(it != owner)
          if next != none then next.die() end
  assassin:
    extends: gear
    priority: 1
    before:
      die: {of: fighter, do: 'for m in owner.side.members.of(martyr) do destroy(m) end'}
  herald: {extends: gear, after: {title: 'return "{result} and proud"'}}
  modest: {extends: herald, after: {title: super}}
  vain: {extends: herald, after: {title: 'return "very {super}"'}}
  gag: {extends: gear, before: {title: 'cancel "{runs} words"'}}
  kind_gag: {extends: gag, before: {title: "runs += 1; super; runs += 10"}}
  halver: {extends: gear, after: {count: return result / 2}}
  courage: {extends: gear, while: owner.attack > 10, bonus: {speed: 4}}
  whip: {extends: gear, bonus: {attack: 2}}

examples:
  among is not read while no aura of that stat is equipped: |
    let glass = fragile()
    let beat = drum()
    let ana = fighter(items = [pouch(items = [beat])])
    expect glass.attack == 10
    ana.items.of(pouch)[0].unequip(beat)
    ana.equip(beat)
    expect glass.speed == 8
    expect error "" do print glass.attack end
    ana.unequip(beat)
    expect glass.attack == 10
    trial ana.equip(beat) end
    expect glass.attack == 10
    trial fighter(items = [drum()]) end
    expect glass.attack == 10
    ana.equip(beat)
    destroy(ana)
    expect glass.attack == 10
    glass.shout()

  one of two drums still beats: |
    let ana = fighter(items = [drum(), harness(items = [drum()])])
    expect ana.attack == 12
    ana.unequip(ana.items[0])
    expect ana.attack == 11
    ana.items.of(harness)[0].buckled = false
    expect ana.attack == 10

  a crowd is more than the room that a read starts with: |
    let side = camp()
    let ears = (1..40).map(ear())
    for e in ears do fighter(side = side, items = [drum(), e]) end
    side.members += side.members
    expect side.members[7].attack == 50
    side.members[3].shout()
    expect ears.all(it.runs == 1)

  the factors of auras are sorted in with those of items: |
    let ana = fighter(items = [triple(), third(), tenth()])
    expect ana.attack == 0.999999        # 10 * 0.1, then * 0.333333, then * 3
    expect ana.multiply.attack == 0.099999

  unique takes what is furthest from 0, and leaves the others alone: |
    expect fighter(items = [flag(amount = 3), flag(amount = -4)]).attack == 6
    expect fighter(items = [flag(amount = -3), flag(amount = 3)]).attack == 7
    expect fighter(items = [flag(amount = 3), loose_flag(amount = 2), flag(amount = 1)]).attack == 15

  a subclass may narrow of, and super still runs: |
    let side = camp()
    let keen = knights_ear()
    fighter(side = side, items = [keen]).shout()
    knight(side = side).shout()
    expect keen.runs == 4

  a reaction hears the deaths that it causes: |
    let side = camp()
    let fuse = bomb()
    fighter(side = side, items = [fuse])
    for i in 1..3 do fighter(side = side) end
    side.members[1].die()
    expect fuse.runs == 3

  a unit that is destroyed during the call drops out: |
    let side = camp()
    martyr(side = side)
    fighter(side = side).die()
    expect side.notes == ["martyr"]
    fighter(side = side, items = [assassin()]).die()
    expect side.notes == ["martyr"]

  what a parent's version returns is only the value of super: |
    expect fighter(items = [herald(), herald()]).title() == "plain and proud and proud"
    expect fighter(items = [modest()]).title() == "plain"
    expect fighter(items = [vain()]).title() == "very plain and proud"

  a parent's cancel gives its result: |
    let muzzle = kind_gag()
    expect fighter(items = [muzzle, herald()]).title() == "1 words" and muzzle.runs == 1

  a whole result stays whole: |
    let ana = fighter(items = [halver()])
    expect ana.count(4) == 2
    expect error "whole" do ana.count(3) end

  a unit has cooldowns of its own, beside the sums that it keeps: |
    let ana = chanter(items = [whip()])
    ana.shout(); ana.shout()
    expect ana.attack == 12 and ana.health == 101
    wait(2)
    ana.shout()
    expect ana.attack == 12 and ana.health == 102

  a unit has remaining, and a trial gives it back its life: |
    let ghost = wisp(items = [whip()])
    trial wait(5) end
    wait(1)
    expect ghost.remaining == 2 and ghost.health == 101 and ghost.attack == 12
    ghost.remaining += 1
    wait(2.5)
    expect ghost.health == 103
    destroy(ghost)
    wait(5)

  a while may read one stat and change another: |
    let ana = fighter(items = [courage()])
    expect ana.speed == 8 and ana.bonus.speed == 0
    ana.equip(drum())
    expect ana.speed == 12 and ana.bonus.speed == 4
