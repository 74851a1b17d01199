format: 1
include: [world.yaml, shares.csv]
items:
  tonic: {extends: gear, bonus: {might: +10}, percent: {might: +25%}}
  elixir: {extends: gear, percent: {might: 600%}}
  brew: {extends: gear, percent: {might: 4.5}}
  slip: {extends: gear, percent: {might: 25}}  # warning: 25 times, 25%?
  curse: {extends: gear, percent: {might: -5}}  # warning: -5 times, -5%?
examples:
  a plus changes nothing: |
    expect hero(items = [tonic()]).might == 25
    expect [+1, 2 * +3, 4 +5] == [1, 6, 9]
  a cell keeps its percent sign: expect hero(items = [potion()]).might == 70
  odds: |
    expect chance(1) and chance(100%)
    expect chance(70)  # warning: always true, 70%?
