doc: Magical gear, and the one staff that lets anyone use it.

items:
  magic_staff:
    extends: gear
    stats: {offence: 30, protection: 20, magical: true}

    examples:
      anyone may carry magic, but it works only for a wizard: |
        let gandalf = wizard(items = [magic_staff()])
        let gimli = dwarf(items = [magic_staff()])
        expect [gandalf.attack, gandalf.defence] == [40, 25]
        expect [gimli.attack, gimli.defence] == [20, 10]

      a wizard uses plain gear too: |
        expect wizard(items = [magic_staff(), sword()]).attack == 60

  spell:
    doc: A page of a spell book.
    abstract: true
    stats: {offence: 0, protection: 0, healing: 0}

  fireball: {extends: spell, stats: {offence: 25}}
  ward: {extends: spell, stats: {protection: 15}}
  mend: {extends: spell, stats: {healing: 25}}

  spell_book:
    doc: Worth the sum of its spells.
    extends: gear
    with: [sum_of_contents]
    holds: spell
    stats: {magical: true}

    examples:
      a book attacks, defends and heals by its spells: |
        let book = spell_book(items = [fireball(), fireball(), ward(), mend()])
        let gandalf = wizard(items = [book])
        expect [gandalf.attack, gandalf.defence, gandalf.recovery] == [60, 20, 25]

      an elf cannot read a spell book: |
        let legolas = elf(items = [spell_book(items = [fireball(), ward(), mend()])])
        expect [legolas.attack, legolas.defence, legolas.recovery] == [15, 5, 0]

  asclepius_staff:
    doc: Lets anyone use the magical gear that is combined with it.
    extends: assembly

    examples:
      the staff of Asclepius lends magic to anyone: |
        let gimli = dwarf(items = [asclepius_staff(items = [magic_staff()])])
        expect [gimli.attack, gimli.defence] == [50, 30]

      it does nothing for magic carried beside it: |
        expect dwarf(items = [asclepius_staff(), magic_staff()]).attack == 20
