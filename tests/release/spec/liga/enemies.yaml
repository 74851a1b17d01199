units:
  enemy:
    doc: Whatever a champion can battle.
    abstract: true
    stats:
      damage: abstract
    actions:
      take_attack:
        takes: {attack: number}

  wave:
    doc: A crowd of minions. Each does 1 damage, and the wave adds its plus.
    extends: enemy
    fields:
      minions: {min: 0}
      plus: {default: 0, min: 0}
    stats:
      damage: minions + plus
    actions:
      take_attack: |
        minions -= attack / 2
        if attack > 40 then plus -= 2 elif attack >= 20 then plus -= 1 end

    examples:
      35 minions with a plus of 5 do 40 damage: |
        expect wave(minions = 35, plus = 5).damage == 40

      half of an odd attack is not rounded: |
        let foe = wave(minions = 35)
        foe.take_attack(19)
        expect foe.minions == 25.5

      an attack from 20 to 40 takes 1 from the plus, and a greater one takes 2: |
        let left: [number] = []
        for attack in [19, 20, 40, 41] do
          let foe = wave(minions = 35, plus = 5)
          foe.take_attack(attack)
          left += [foe.plus]
        end
        expect left == [5, 4, 4, 3]

      minions and plus stop at 0: |
        let foe = wave(minions = 35, plus = 1)
        foe.take_attack(200)
        expect [foe.minions, foe.plus] == [0, 0]

  army:
    doc: One or more waves that fight as one.
    extends: enemy
    fields:
      waves: {type: [wave]}
    on_create: require waves.count > 0, "an army needs at least one wave"
    stats:
      damage: waves.sum(it.minions) + waves.max(it.plus)
    actions:
      take_attack: |
        let share = if waves.count == 1 then attack else attack / 2
        for w in waves do w.take_attack(share) end

    examples:
      an army does the damage of all its minions and its highest plus: |
        let horde = army(waves = [wave(minions = 35, plus = 5), wave(minions = 20, plus = 8), wave(minions = 10)])
        expect horde.damage == 73

      each of three waves takes half of an attack of 60: |
        let horde = army(waves = [wave(minions = 35), wave(minions = 20), wave(minions = 15)])
        battle(champion(base_life = 500, base_attack = 60), horde)
        expect horde.waves.map(it.minions) == [20, 5, 0]

      a lone wave takes the whole attack: |
        let alone = wave(minions = 35, plus = 5)
        army(waves = [alone]).take_attack(60)
        expect [alone.minions, alone.plus] == [5, 3]

      each wave lowers its plus by the share that it receives: |
        let horde = army(waves = [wave(minions = 35, plus = 5), wave(minions = 20, plus = 8)])
        horde.take_attack(60)
        expect horde.waves.map(it.plus) == [4, 7]

      an emptied wave still counts: |
        let last = wave(minions = 35)
        army(waves = [wave(minions = 0), last]).take_attack(60)
        expect last.minions == 20

      an army needs a wave: |
        expect error "at least one wave" do army(waves = []) end
