format: 1
game: teamfight
doc: Five against five on a lane. Each fighter has two items, of which three kinds are auras and four are reactions.

units:
  team:
    fields:
      members: {type: [fighter], default: []}
      foes: {type: team, default: none}
  fighter:
    holds: gear
    among: [side.members, side.foes.members]
    fields:
      side: {type: team}
      x: {type: number}
      health: {default: 600, min: 0, max: 600}
    stats:
      attack: {own: 40, final: floor(it)}
      armour: 5
    actions:
      strike:
        takes: {foe: fighter}
        gives: number
        do: return foe.hurt(max(1, attack + random(0, 9) - foe.armour))
      hurt:
        takes: {amount: number}
        gives: number
        do: |
          health -= amount
          if health == 0 then die() end
          return amount
      die: side.members -= [self]

items:
  gear: {abstract: true}
  sword: {extends: gear, bonus: {attack: 12}}
  banner:
    extends: gear
    auras:
      rally: {to: fighter, if: it.side == owner.side and abs(it.x - owner.x) <= 2, bonus: {armour: 10}, unique: true}
  drum:
    extends: gear
    auras:
      beat: {to: fighter, if: it.side == owner.side, percent: {attack: 25%}}
  bell:
    extends: gear
    auras:
      chill: {to: fighter, if: it.side != owner.side and abs(it.x - owner.x) <= 4, multiply: {attack: 0.75}, unique: true}
  lantern:
    extends: gear
    fields: {souls: 0}
    bonus: {attack: 8 * souls}
    after:
      die: {of: fighter, if: it.side == owner.side and it != owner, do: souls += 1}
  shield:
    extends: gear
    before:
      hurt: {if: amount >= 30, cooldown: 3, do: amount -= 25}
  fang:
    extends: gear
    after: {strike: owner.health += floor(result / 4)}
  salve:
    extends: gear
    after:
      hurt: {of: fighter, if: it.side == owner.side and it.health > 0 and it.health < 200, cooldown: 4, do: it.health += 40}

rules:
  roll:
    gives: gear
    do: |
      let kind = random(0, 7)
      if kind == 0 then return sword() elif kind == 1 then return banner() elif kind == 2 then return drum()
      elif kind == 3 then return bell() elif kind == 4 then return lantern() elif kind == 5 then return shield()
      elif kind == 6 then return fang() end
      return salve()
  muster:
    takes: {facing: number}
    gives: team
    do: |
      let side = team()
      for place in 1..5 do side.members += [fighter(side = side, x = facing * place, items = [roll(), roll()])] end
      return side
  volley:
    takes: {side: team}
    do: |
      for who in side.members do
        if side.foes.members.count == 0 then return end
        who.strike(side.foes.members[random(0, side.foes.members.count - 1)])
      end
  fight:
    gives: number
    do: |
      let west = muster(-1)
      let east = muster(1)
      west.foes = east; east.foes = west
      while west.members.count > 0 and east.members.count > 0 do
        volley(west)
        volley(east)
        wait(1)
      end
      return west.members.sum(it.health) - east.members.sum(it.health) / 2
