units:
  champion:
    doc: Takes damage in battles, and is dead while it is as great as his life.
    holds: item
    fields:
      base_life: {min: 0, better: higher, doc: Life without any item.}
      base_attack: {min: 0, better: higher, doc: Attack without any item.}
      damage: {default: 0, min: 0, better: lower, doc: All the damage taken so far.}
      blocks: {type: whole, default: 0, min: 0, better: higher, doc: Each stops the damage of one battle.}
    stats:
      life: base_life
      attack: base_attack
      dead: damage >= life
      best_life_item: items.best(it.life)
      offensive_items: items.filter(it.attack > it.life)
      has_powerful_item: items.any(it.life > 70 or it.attack > 30)
      item_weights: items.map(it.weight)
      light_item_count: items.count(it.weight < 300)
    actions:
      take_damage:
        doc: The damage of one battle, which a block stops whole.
        takes: {amount: number}
        do: if blocks > 0 then blocks -= 1 else damage += amount end

    examples:
      a block stops one battle: |
        let garen = champion(base_life = 75, base_attack = 0, damage = 45, blocks = 2)
        battle(garen, wave(minions = 35, plus = 5))
        expect garen.damage == 45
        expect garen.blocks == 1

      without a block the damage adds up: |
        let frail = champion(base_life = 75, base_attack = 0, damage = 45)
        let sturdy = champion(base_life = 120, base_attack = 0, damage = 45)
        for hero in [frail, sturdy] do battle(hero, wave(minions = 35, plus = 5)) end
        expect [frail.damage, sturdy.damage] == [85, 85]
        expect frail.dead
        expect not sturdy.dead

      damage equal to life is death, and death is not final: |
        let garen = champion(base_life = 85, base_attack = 0, damage = 85)
        expect garen.dead
        garen.equip(doran_ring(weight = 200))
        expect not garen.dead    # 90 damage, 165 life

      blocks never stop the damage of equipping or unequipping: |
        let tome = amplifying_tome(weight = 200)
        let garen = champion(base_life = 20, base_attack = 10, blocks = 3, items = [tome])
        garen.equip(doran_ring(weight = 200))
        garen.unequip(tome)
        expect garen.damage == 35
        expect garen.blocks == 3

      an item cannot go on twice, or come off when it is not on: |
        let ring = doran_ring(weight = 200)
        let garen = champion(base_life = 20, base_attack = 10)
        expect error "" do garen.unequip(ring) end
        garen.equip(ring)
        expect error "" do garen.equip(ring) end
        expect garen.items == [ring]
        expect garen.damage == 5

      the item that gives most life: |
        let ring = doran_ring(weight = 200)
        let tome = amplifying_tome(weight = 1000)
        let garen = champion(base_life = 20, base_attack = 10, items = [tome, ring])
        expect garen.best_life_item == ring    # 80 against 40
        garen.damage = 200
        expect garen.best_life_item == tome    # 90
        expect champion(base_life = 20, base_attack = 10).best_life_item == none

      none of the four items gives more attack than life: |
        let gear = [doran_ring(weight = 200), amplifying_tome(weight = 200),
                    rabadon_hat(weight = 200), void_staff(weight = 200)]
        expect champion(base_life = 20, base_attack = 10, items = gear).offensive_items.count == 0

      an item is powerful above 70 life or above 30 attack: |
        let garen = champion(base_life = 20, base_attack = 10, damage = 200, items = [amplifying_tome(weight = 200)])
        expect not garen.has_powerful_item    # exactly 70 and 30
        garen.damage += 1
        expect garen.has_powerful_item

      the weights of the items, and how many are under 300 grams: |
        let gear = [doran_ring(weight = 299), amplifying_tome(weight = 1000), rabadon_hat(weight = 300)]
        let garen = champion(base_life = 20, base_attack = 10, items = gear)
        expect garen.item_weights == [299, 1000, 300]
        expect garen.light_item_count == 1
