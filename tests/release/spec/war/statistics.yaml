units:
  tally:
    doc: The counters of one kind of unit. A soldier who is raised is not made again, but may die again.
    fields: {made: 0, dead: 0}

  ledger:
    doc: One army's records.
    fields:
      tallies: {type: [tally], default: kind.map(tally()), doc: One for each kind.}
      mined: 0
      spent_on_units: 0
      spent_on_buildings: 0

    examples:
      the books record who was made, who died and what was spent: |
        let us = drill(gold = 30)
        us.field.run(10)
        us.soldiers[0].fall()
        expect us.books.tallies.map(it.made) == [1, 0, 0, 6, 0, 0]
        expect us.books.tallies.map(it.dead) == [1, 0, 0, 0, 0, 0]
        expect us.books.spent_on_units == 30

rules:
  a_minute:
    doc: A total as a rate over the war so far.
    takes: {total: number, field: battlefield}
    gives: number
    do: return if field.ticks == 0 then 0 else total * 60 / field.seconds

  verdict:
    doc: The winning god and race, or a draw, in words.
    takes: {field: battlefield}
    gives: text
    do: |
      if field.result == outcome.draw then return "A draw, after {round(field.seconds)} seconds." end
      let victor = field.armies.first(it.standing)
      return "{victor.deity.title} wins with the {victor.race}, after {round(field.seconds)} seconds."

  print_statistics:
    doc: The tables of units, gold and powers, and then the verdict.
    takes: {field: battlefield}
    do: |
      print ""
      print "UNITS               made   dead   made/min   dead/min"
      for side in field.armies do
        for k in kind.filter(side.books.tallies[it].made > 0) do
          let made = side.books.tallies[k].made
          let dead = side.books.tallies[k].dead
          print "{side.race:8} {k:9} {made:5} {dead:6} {a_minute(made, field):10.2} {a_minute(dead, field):10.2}"
        end
      end

      print ""
      print "GOLD     mined   mined/min   on units   on buildings"
      for side in field.armies do
        let books = side.books
        let rate = a_minute(books.mined, field)
        print "{side.race:8} {books.mined:5} {rate:11.2} {books.spent_on_units:10} {books.spent_on_buildings:14}"
      end

      print ""
      print "POWERS   god        power        used   effect"
      for side in field.armies do
        let wrath = side.wrath
        print "{side.race:8} {side.deity.title:10} {side.power:11} {wrath.uses:5} {wrath.effect:8} {wrath.measure}"
      end

      print ""
      print verdict(field)
      print ""
      emit news(text = verdict(field))

examples:
  rates are by the minute: |
    let field = drill().field
    expect a_minute(5, field) == 0
    field.run(30)
    expect a_minute(5, field) == 10

  the verdict names the winning god and race: |
    let us = drill(race.undead, god.flo)
    us.field.run(2)
    expect verdict(us.field) == "A draw, after 2 seconds."
    us.foe.temple.hurt(1250)
    expect verdict(us.field) == "GodessFlo wins with the undead, after 2 seconds."
