doc: Everything that stands on the field. A piece is a point, and every range is a circle.

constants:
  grudge_seconds: 3    # how long a blow is remembered
  long_ago: -1000

items:
  condition:
    doc: Whatever changes a piece, from the blood of its race to an enemy's plague.
    abstract: true

units:
  piece:
    abstract: true
    holds: condition
    fields:
      side: {type: army}
      x: {min: 0, max: field_width}
      y: {min: 0, max: field_height}
      beat: {type: whole, default: "random(0, ticks_a_second - 1)", doc: The tick of each second on which it acts.}
      base_hp: {min: 1}
      hp: {default: max_hp, min: 0, max: max_hp, better: higher}
      hidden: {default: false, doc: "Out of reach: in the mine, in ruins or between lives."}
      attacker: {type: piece, default: none}
      hit_at: long_ago
    stats:
      max_hp: base_hp
      exposed: hp > 0 and not hidden
      can_fall: true
      threat: if attacker != none and now - hit_at <= grudge_seconds and attacker.exposed then attacker else none
      title: {type: text, own: "{self}"}
      size: {own: 6, doc: Its radius on the replay page.}
    on_create: |
      side.members += [self]
      appear()
    actions:
      act: {doc: Its turn. It has one a second., do: nothing}
      fall: {doc: Runs at the end of the tick in which it loses its last hit point., do: nothing}

      hurt:
        doc: Damage from a piece is a blow, and raises the alarm. Damage from a power is not.
        takes: {amount: number, by: {type: piece, default: none}}
        do: |
          hp -= amount
          emit wound(who = self, health = hp)
          if by != none then
            emit blow(who = by, target = self, amount = amount)
            attacker = by
            hit_at = now
            side.alert(self, by)
          end

      hide:
        takes: {unseen: bool}
        do: |
          hidden = unseen
          appear()

      appear:
        doc: Tells the replay page all about the piece.
        do: |
          emit appear(who = self, x = x, y = y, team = side.race, name = title, size = size,
                      health = hp, max_health = max_hp, hidden = hidden)

      gap_squared:
        takes: {other: piece}
        gives: number
        do: return pow(other.x - x, 2) + pow(other.y - y, 2)
      within:
        takes: {other: piece, radius: number}
        gives: bool
        do: return abs(other.x - x) <= radius and gap_squared(other) <= radius * radius
      nearest:
        doc: The nearest within the radius that it can and will attack.
        takes: {among: [piece], radius: number}
        gives: piece
        do: |
          let targets = among.filter(within(it, radius) and it.exposed and not side.deity.spares(it))
          return targets.least(gap_squared(it))

    examples:
      a range is a circle with its edge included: |
        let us = drill()
        let here = warrior(side = us, x = 400, y = 300)
        expect here.within(warrior(side = us, x = 430, y = 340), 50)
        expect not here.within(warrior(side = us, x = 431, y = 340), 50)

      the nearest enemy is one that can be reached: |
        let us = drill()
        let foes = [430, 410, 420].map(warrior(side = us.foe, x = it, y = 300))
        foes[1].hide(true)
        expect warrior(side = us, x = 400, y = 300).nearest(us.foe.members, 50) == foes[2]

  mobile:
    doc: A piece that walks.
    extends: piece
    abstract: true
    fields:
      base_speed: {min: 0}
      base_damage: {default: 0, min: 0}
      struck_at: {default: long_ago, doc: When it last dealt a blow.}
    stats:
      kind: {type: kind, own: abstract}
      speed: {own: base_speed, final: "max(it, 0)"}
      damage: base_damage
    on_create: |
      equip(side.blood())
      side.books.tallies[kind].made += 1
      super
    actions:
      walk:
        doc: Makes as many moves as its speed. A move is one pixel along either axis or both.
        takes: {to_x: number, to_y: number}
        do: |
          if x == to_x and y == to_y then return end
          let stride = speed
          x += clamp(to_x - x, -stride, stride)
          y += clamp(to_y - y, -stride, stride)
          emit move(who = self, x = x, y = y)

      strike:
        takes: {target: piece}
        do: |
          struck_at = now
          target.hurt(damage, self)

      fall: side.bury(self)
      die: {doc: Runs once as it leaves the field., do: nothing}
      dispel: for s in items.of(spell) do destroy(s) end

    examples:
      a walker moves along both axes at once and stops at its goal: |
        let walker = warrior(side = drill(), x = 400, y = 300, base_speed = 5)
        walker.walk(500, 298)
        expect [walker.x, walker.y] == [405, 298]
