constants:
  study_gain: 5

units:
  character:
    doc: Anyone who can fight. Health 0 is death.
    abstract: true
    holds: gear
    fields:
      base_attack: {default: 0, min: 0, better: higher}
      base_defence: {default: 0, min: 0, better: higher}
      max_health: {default: 100, min: 1, better: higher}
      health: {default: max_health, min: 0, max: max_health, better: higher}
      victory_points: {type: whole, default: 0, min: 0, better: higher}
      name: {type: text, default: "", doc: What a storyteller calls this character.}
    stats:
      attack: base_attack
      defence: base_defence
      recovery: 0
      alive: health > 0
    actions:
      strike:
        doc: Does its attack less the target's defence. A killer takes all the victim's points.
        takes: {target: character}
        do: |
          if not alive or not target.alive then return end
          target.health -= max(0, attack - target.defence)
          if not target.alive then
            victory_points += target.victory_points
            target.victory_points = 0
          end
      cure: if alive then health = max_health end
      recover: if alive then health += recovery end
      give:
        takes: {gift: gear, receiver: character}
        do: |
          unequip(gift)
          receiver.equip(gift)

    examples:
      a blow does attack less defence: |
        let gimli = dwarf()
        demon().strike(gimli)
        expect gimli.health == 95    # 120 - (35 - 10)

      a blow weaker than the defence does nothing: |
        let gimli = dwarf(health = 50, items = [armour()])
        orc().strike(gimli)
        expect gimli.health == 50

      health stops at 0, which is death: |
        let grunt = orc(health = 5)
        dwarf().strike(grunt)
        expect grunt.health == 0
        expect not grunt.alive

      the dead do not strike and are not cured: |
        let fallen = elf(health = 0, items = [healing_herb()])
        let grunt = orc()
        fallen.strike(grunt)
        fallen.cure()
        fallen.recover()
        expect [grunt.health, fallen.health] == [50, 0]

      a cure restores all health: |
        let gandalf = wizard(health = 1)
        gandalf.cure()
        expect gandalf.health == 80

      any killer takes all of the victim's points: |
        let legolas = elf(health = 1, victory_points = 4)
        let grunt = orc()
        grunt.strike(legolas)
        expect [grunt.victory_points, legolas.victory_points] == [5, 0]

      gear can be given, but only by whoever holds it: |
        let blade = sword()
        let legolas = elf(items = [blade])
        let gimli = dwarf()
        legolas.give(blade, gimli)
        expect [legolas.attack, gimli.attack] == [15, 40]
        expect error "" do legolas.give(blade, wizard()) end

  # Heroes

  hero: {extends: character, abstract: true}

  wizard:
    doc: The only one for whom magical gear works unaided.
    extends: hero
    fields: {base_attack: 10, base_defence: 5, max_health: 80}
    actions:
      study: |
        base_attack += study_gain
        base_defence += study_gain

    examples:
      each study gives a wizard 5 attack and 5 defence: |
        let gandalf = wizard()
        gandalf.study()
        gandalf.study()
        expect [gandalf.attack, gandalf.defence] == [20, 15]

  elf:
    extends: hero
    fields: {base_attack: 15, base_defence: 5}

  dwarf:
    extends: hero
    fields: {base_attack: 20, base_defence: 10, max_health: 120}

  # Villains

  villain: {extends: character, abstract: true}

  orc:
    extends: villain
    fields: {base_attack: 15, max_health: 50, victory_points: 1}

  demon:
    extends: villain
    fields: {base_attack: 35, base_defence: 10, victory_points: 3}

  dragon:
    extends: villain
    fields: {base_attack: 60, base_defence: 20, max_health: 200, victory_points: 5}

examples:
  the figures of the six peoples: |
    let folk = [wizard, elf, dwarf, orc, demon, dragon]
    expect folk.map(it.attack) == [10, 15, 20, 15, 35, 60]
    expect folk.map(it.defence) == [5, 5, 10, 0, 10, 20]
    expect folk.map(it.health) == [80, 100, 120, 50, 100, 200]
    expect folk.map(it.victory_points) == [0, 0, 0, 1, 3, 5]
