format: 1
include: [world.yaml]
constants:
  sound: twice(limit)
  late: clock()  # error: no 'now' at build time
  circle: again()  # error: defined by itself
  crash: 1 / (limit - 10)  # error: zero
  after_crash: crash + 1
rules:
  clock: {gives: number, do: return now}
  again: {gives: number, do: return circle}
