items:
  void_staff:
    doc: Adds the bonuses of what is inside it, without their weight or effects.
    extends: item
    holds: item
    bonus:
      life: items.sum(it.bonus.life)
      attack: items.sum(it.bonus.attack)

    examples:
      a staff of 600 grams weighs 600 with three rings and two tomes inside: |
        let staff = void_staff(weight = 600)
        for i in 1..3 do staff.equip(doran_ring(weight = 200)) end
        for i in 1..2 do staff.equip(amplifying_tome(weight = 1000)) end
        expect champion(base_life = 20, base_attack = 10, items = [staff]).item_weights == [600]

      a staff adds the bonuses of its contents and not their bases: |
        let staff = void_staff(weight = 600, items = [doran_ring(weight = 200), amplifying_tome(weight = 200)])
        let veigar = champion(base_life = 20, base_attack = 10, damage = 40, items = [staff])
        expect veigar.life == 130     # 20 + 40 + 60 + 10
        expect veigar.attack == 34    # 10 + 5 + 15 + 4

      staffs nest: |
        let inner = void_staff(weight = 900, items = [doran_ring(weight = 900)])
        let outer = void_staff(weight = 200, items = [inner])
        expect [outer.life, outer.attack] == [80, 25]

      what is inside a staff has no effect going on or coming off: |
        let staff = void_staff(weight = 600, items = [doran_ring(weight = 200), amplifying_tome(weight = 200)])
        let veigar = champion(base_life = 100, base_attack = 10, damage = 40)
        veigar.equip(staff)
        expect [veigar.blocks, veigar.damage] == [0, 40]
        veigar.unequip(staff)
        expect [veigar.blocks, veigar.damage] == [0, 40]
