doc: What anyone can use. The plain weapons and armour are rows of armoury.csv.

constants:
  gem_attack: 15

enums:
  element: [fire, water, earth, air]

mixins:
  sum_of_contents:
    stats:
      offence: items.sum(it.offence)
      protection: items.sum(it.protection)
      healing: items.sum(it.healing)

items:
  gear:
    doc: Anyone can carry any gear, but magical gear works only for a wizard.
    abstract: true
    stats:
      offence: 0
      protection: 0
      healing: 0
      magical: false
      usable: not magical or owner is wizard
    base:
      attack: if usable then offence else 0
      defence: if usable then protection else 0
      recovery: if usable then healing else 0

  weapon:
    doc: Adds its power to attack.
    extends: gear
    abstract: true
    fields:
      power: {min: 0}
    stats:
      offence: power

    examples:
      weapons add up: |
        expect [sword(), axe(), bow()].map(it.offence) == [20, 25, 15]
        expect elf(items = [sword(), bow()]).attack == 50

  guard:
    doc: Adds its power to defence.
    extends: gear
    abstract: true
    fields:
      power: {min: 0}
    stats:
      protection: power

    examples:
      guards add up: |
        expect [helmet(), shield(), armour()].map(it.protection) == [18, 14, 25]
        expect elf(items = [helmet(), shield()]).defence == 37

  spiked_shield:
    doc: A shield that is also a weapon.
    extends: shield
    stats: {offence: 8}

    examples:
      a spiked shield attacks and defends: |
        let gimli = dwarf(items = [spiked_shield()])
        expect [gimli.attack, gimli.defence] == [28, 24]

  healing_herb:
    doc: Heals after every round, and is never used up.
    extends: gear
    stats: {healing: 20}

    examples:
      a herb heals again and again, up to full health: |
        let legolas = elf(health = 70, items = [healing_herb()])
        legolas.recover()
        expect legolas.health == 90
        legolas.recover()
        expect legolas.health == 100

  gem:
    doc: Not gear, so nobody can carry one except in a dark sword.
    fields:
      element: {type: element}

  dark_sword:
    doc: Worthless until gems are set in it.
    extends: gear
    holds: gem
    stats:
      offence: gem_attack * items.count

    examples:
      a dark sword gives nothing alone and 15 attack a gem: |
        let blade = dark_sword()
        let gimli = dwarf(items = [blade])
        expect gimli.attack == 20
        blade.equip(gem(element = element.fire))
        blade.equip(gem(element = element.air))
        expect gimli.attack == 50

  assembly:
    doc: Gear that is worth the sum of the gear inside it.
    extends: gear
    abstract: true
    with: [sum_of_contents]
    holds: gear

  compound:
    doc: Two or more parts made into one. It is magical if any part is.
    extends: assembly
    on_create: require items.count >= 2, "a compound needs two or more parts"
    fields:
      parts:
        doc: How many it has. Bounds are read whenever a part goes in or out, so this one can refuse the change.
        type: whole
        default: items.count
        min: parts_left()
        max: items.count
    stats:
      magical: items.any(it.magical)
    actions:
      parts_left:
        gives: whole
        do: |
          require items.count >= min(parts, 2), "a compound needs two or more parts"
          return items.count

    examples:
      a compound is the sum of its parts: |
        let legolas = elf(items = [compound(items = [sword(), shield(), healing_herb()])])
        expect [legolas.attack, legolas.defence, legolas.recovery] == [35, 19, 20]

      one part is no compound: |
        expect error "two or more parts" do compound(items = [sword()]) end

      a compound can lose a part or change one, but keeps two: |
        let gear = [sword(), shield(), helmet()]
        let kit = compound(items = gear)
        kit.unequip(gear[2])
        expect error "two or more parts" do kit.unequip(gear[1]) end
        expect error "two or more parts" do destroy(gear[1]) end
        kit.replace(gear[1], gear[2])
        expect kit.items == [gear[0], gear[2]]

      one magical part makes a compound magical: |
        let blade = compound(items = [sword(), spell_book(items = [fireball(), ward()])])
        let legolas = elf(items = [blade])
        expect legolas.attack == 15
        let gandalf = wizard()
        legolas.give(blade, gandalf)
        expect [gandalf.attack, gandalf.defence] == [55, 20]
