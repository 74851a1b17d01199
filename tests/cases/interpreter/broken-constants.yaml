format: 1
game: broken
constants:
  zero: 0
  ratio: 1 / zero  # error: ratio, division by zero
  echo: ratio + 1
  circle: around()  # error: circle -> other -> circle
  other: circle + 1
  endless: deeper(1)  # error: depth
  half: halved(3)  # error: whole
  huge: (1..2000).map(1..2000)  # error: too large
rules:
  around: {gives: number, do: return other}
  deeper: {takes: {n: number}, gives: number, do: return deeper(n + 1)}
  halved: {takes: {n: number}, gives: whole, do: return n / 2}
