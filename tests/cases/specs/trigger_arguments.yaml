# What a `before` trigger puts in an argument lasts for the whole call.
format: 1
game: arguments

units:
  herald:
    holds: charm
    fields: {motto: {type: text, default: ""}, marks: {type: "[number]", default: "[]"}}
    actions:
      cry:
        takes: {words: text}
        gives: text
        do: |
          motto = "later {now}"
          motto = "last {now}"
          return words
      prepare: |
        motto = "first {now}"
        marks = [now + 1, 2]
      rehearse:
        gives: text
        do: |
          prepare()
          return cry("")
      recount:
        gives: number
        do: |
          prepare()
          return tally([])
      tally:
        takes: {numbers: "[number]"}
        gives: number
        do: |
          marks = [now + 10]
          marks = [now + 20]
          return numbers.sum

items:
  charm: {abstract: true}
  parrot:
    extends: charm
    before: {cry: words = owner.motto, tally: numbers = owner.marks}
  bell:
    extends: charm
    before:
      cry: words = "{words}!"
  belfry:
    extends: bell
    before:
      cry: |
        for peal in 1..3 do
          if peal == 1 then super end
          let note = "peal {peal}"
        end

examples:
  a text taken from a field outlives a write to that field: |
    expect herald(items = [parrot()]).rehearse() == "first 0"
  so does a list: |
    expect herald(items = [parrot()]).recount() == 3
  a text that super makes in a loop outlives the pass: |
    expect herald(items = [belfry()]).cry("hear") == "hear!"
