constants:
  light_grams: 500

items:
  item:
    doc: Every item gives life and attack by its weight. Its class adds a bonus.
    abstract: true
    fields:
      weight: {min: 0, doc: In grams.}
    base:
      life: if weight <= light_grams then 20 else 40
      attack: if weight <= light_grams then 10 else 5

    examples:
      an item is light up to 500 grams and heavy above: |
        let light = doran_ring(weight = 500)
        let heavy = doran_ring(weight = 501)
        expect [light.base.life, light.base.attack] == [20, 10]
        expect [heavy.base.life, heavy.base.attack] == [40, 5]
