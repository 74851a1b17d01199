items:
  amplifying_tome:
    doc: Grows with the damage that its owner has taken.
    extends: item
    bonus:
      life: 25% * owner.damage
      attack: 10% * owner.damage
    on_equip: owner.blocks += 2
    on_unequip: owner.damage += 30

    examples:
      a tome grows with damage: |
        let tome = amplifying_tome(weight = 1000)
        let garen = champion(base_life = 20, base_attack = 10, items = [tome])
        expect [tome.life, tome.attack] == [40, 5]
        garen.damage = 40
        expect [tome.life, tome.attack] == [50, 9]

      the tome gives 2 blocks going on and does 30 damage coming off: |
        let tome = amplifying_tome(weight = 1000)
        let garen = champion(base_life = 100, base_attack = 10)
        garen.equip(tome)
        expect [garen.blocks, garen.damage] == [2, 0]
        garen.unequip(tome)
        expect [garen.blocks, garen.damage] == [2, 30]
