constants:
  field_width: 1024
  field_height: 680
  spanish_plots: '["Templo", "Cuartel", "Mina", "Torreta"]'

enums:
  plot: [temple, barracks, mine, turret]

units:
  site:
    doc: One row of a map, which says where an army has a building.
    fields:
      team: {type: whole, min: 1, max: 2}
      label: {type: text, doc: "The building: Templo, Cuartel, Mina or Torreta, or temple, barracks, mine or turret."}
      x: {min: 0, max: field_width}
      y: {min: 0, max: field_height}
    on_create: |
      require plot.any(is_for(it)), "'{label}' is not a building: use one of {spanish_plots + plot.map(english(it))}"
    actions:
      is_for:
        takes: {wanted: plot}
        gives: bool
        do: return label == spanish_plots[wanted] or label == english(wanted)
      english:
        takes: {wanted: plot}
        gives: text
        do: return "{wanted}"

    examples:
      a map names its buildings in Spanish or in English: |
        expect site(team = 1, label = "Cuartel", x = 0, y = 0).is_for(plot.barracks)
        expect site(team = 1, label = "turret", x = 0, y = 0).is_for(plot.turret)
        expect error "'Castillo' is not a building" do site(team = 1, label = "Castillo", x = 0, y = 0) end

      a map needs one of each building for each army: |
        let ours = muster(race.orcs, god.flo, power.plague)
        let theirs = muster(race.humans, god.pezoa, power.glacier)
        expect error "exactly one temple" do battlefield(one = ours, two = theirs, sites = standard_map().drop(1)) end

rules:
  standard_map:
    doc: The map of battles/mapa.csv, for hosts that read no files.
    gives: [site]
    do: |
      return [site(team = 1, label = "temple", x = 10, y = 40),
              site(team = 1, label = "barracks", x = 100, y = 190),
              site(team = 1, label = "mine", x = 15, y = 500),
              site(team = 1, label = "turret", x = 200, y = 40),
              site(team = 2, label = "temple", x = 850, y = 520),
              site(team = 2, label = "barracks", x = 700, y = 500),
              site(team = 2, label = "mine", x = 800, y = 50),
              site(team = 2, label = "turret", x = 830, y = 360)]

  site_for:
    doc: Among one army's sites, that of a building.
    takes: {wanted: plot, sites: [site]}
    gives: site
    do: |
      let found = sites.filter(it.is_for(wanted))
      require found.count == 1, "the map needs exactly one {wanted} for each army"
      return found[0]
