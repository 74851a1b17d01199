format: 1
game: liga
doc: Liga de Leyendas. Champions with items fight waves and armies of minions.

include:
  - champion.yaml
  - enemies.yaml
  - items/*.yaml
  - commentary.yaml

rules:
  battle:
    doc: Both sides strike at once, with the strength that they had when the battle began.
    takes: {hero: champion, foe: enemy}
    do: |
      let attack = hero.attack
      hero.take_damage(foe.damage)
      foe.take_attack(attack)

examples:
  a champion who starts with a ring and a tome: |
    let ring = doran_ring(weight = 200)
    let tome = amplifying_tome(weight = 1000)
    let garen = champion(base_life = 20, base_attack = 10, items = [ring, tome])
    expect garen.life == 140      # 20 + 80 + 40
    expect garen.attack == 40     # 10 + 25 + 5

    battle(garen, wave(minions = 35, plus = 5))
    expect garen.damage == 40
    expect garen.life == 150      # the tome now gives 50
    expect garen.attack == 44     # and 9

  the same champion, hurt, and with a hat as well: |
    let hat = rabadon_hat(weight = 200)
    let garen = champion(base_life = 20, base_attack = 10, damage = 40,
                         items = [doran_ring(weight = 200), amplifying_tome(weight = 1000), hat])
    expect garen.life == 190      # 20 + 80 + 50 + 40
    expect garen.attack == 60     # 10 + 25 + 9 + 16

  the same story with each item equipped, so that its effect runs: |
    let garen = champion(base_life = 20, base_attack = 10)
    garen.equip(doran_ring(weight = 200))
    garen.equip(amplifying_tome(weight = 1000))
    expect [garen.life, garen.attack] == [141.25, 40.5]    # the ring did 5 damage

    battle(garen, wave(minions = 35, plus = 5))
    expect [garen.life, garen.attack] == [141.25, 40.5]    # the tome's block took the blow

    garen.equip(rabadon_hat(weight = 200))
    expect [garen.life, garen.attack] == [171.25, 55]      # the hat did 10 more

  both sides strike at once: |
    let garen = champion(base_life = 20, base_attack = 10,
                         items = [doran_ring(weight = 200), amplifying_tome(weight = 1000)])
    let foe = wave(minions = 35, plus = 5)
    battle(garen, foe)
    expect garen.damage == 40                    # from the whole wave
    expect [foe.minions, foe.plus] == [15, 4]    # by an attack of 40, not 44

  a blocked battle still hurts the wave: |
    let foe = wave(minions = 35, plus = 5)
    battle(champion(base_life = 75, base_attack = 30, blocks = 1), foe)
    expect [foe.minions, foe.plus] == [20, 4]
