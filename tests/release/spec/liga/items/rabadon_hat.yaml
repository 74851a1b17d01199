items:
  rabadon_hat:
    doc: A greater tome, with twice the life and 2 more attack.
    extends: amplifying_tome
    bonus:
      life: 2 * super
      attack: super + 2
    on_equip: |
      super
      owner.damage += 10
    on_unequip: nothing

    examples:
      after 40 damage a light hat gives 40 life and 16 attack: |
        let hat = rabadon_hat(weight = 200)
        let garen = champion(base_life = 20, base_attack = 10, damage = 40, items = [hat])
        expect [hat.life, hat.attack] == [40, 16]
        expect [garen.life, garen.attack] == [60, 26]

      the hat gives a tome's blocks and does 10 damage going on: |
        let garen = champion(base_life = 20, base_attack = 10)
        garen.equip(rabadon_hat(weight = 200))
        expect [garen.blocks, garen.damage] == [2, 10]

      taking the hat off does nothing: |
        let hat = rabadon_hat(weight = 200)
        let garen = champion(base_life = 20, base_attack = 10, damage = 10, blocks = 2, items = [hat])
        garen.unequip(hat)
        expect [garen.blocks, garen.damage] == [2, 10]

      with two hats life grows as fast as damage: |
        let hats = [rabadon_hat(weight = 200), rabadon_hat(weight = 200)]
        let garen = champion(base_life = 20, base_attack = 10, items = hats)
        battle(garen, wave(minions = 1_000_000))
        expect garen.life - garen.damage == 60
