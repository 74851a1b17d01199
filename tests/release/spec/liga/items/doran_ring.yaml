items:
  doran_ring:
    doc: A fixed bonus. It stings going on and heals coming off.
    extends: item
    bonus: {life: 60, attack: 15}
    on_equip: owner.damage += 5
    on_unequip: owner.damage -= 10

    examples:
      a light ring gives 80 life and 25 attack: |
        let ring = doran_ring(weight = 200)
        expect [ring.life, ring.attack] == [80, 25]

      the ring does 5 damage going on and heals 10 coming off: |
        let ring = doran_ring(weight = 200)
        let garen = champion(base_life = 100, base_attack = 10, damage = 30)
        garen.equip(ring)
        expect garen.damage == 35
        garen.unequip(ring)
        expect garen.damage == 25

      damage stops at 0: |
        let ring = doran_ring(weight = 200)
        let garen = champion(base_life = 20, base_attack = 10, damage = 4, items = [ring])
        garen.unequip(ring)
        expect garen.damage == 0
