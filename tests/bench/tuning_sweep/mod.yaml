doc: For the duel. A sword whose bonus is a field, so that a param can set it, and one fight.
items:
  set_sword: {extends: gear, fields: {plus: 0}, bonus: {attack: plus}}
rules:
  fight:
    takes: {weapon: gear}
    gives: number
    do: |
      let red = fighter(items = [weapon, venom_blade(), charm()], health = 400)
      let blue = fighter(items = [thornmail(), war_axe(), fang(), amulet()])
      while red.health > 0 and blue.health > 0 do
        red.strike(blue)
        blue.strike(red)
        wait(0.5)
      end
      return red.health - blue.health
