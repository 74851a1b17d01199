format: 1
include: [world.yaml]
doc: Each error here breaks something that other code uses, and that code gets no error of its own.
constants:
  lost: limt  # error: 'limit'
  derived: lost + 1
units:
  scribe:
    extends: hero
    fields:
      pen: {type: quil}  # error: unknown type
      ink: nope  # error: unknown name
      paper: {type: "[", default: "A4, ruled"}  # error: type
    stats:
      speed: measure() + ink + derived + pen.length
      haste: speed * 2
    actions:
      measure: {gives: number, do: return glod}  # error: 'gold'
      write: {takes: {with: quil}, gives: number, do: return with.page}  # error: 'quil'
  fast_scribe:
    extends: scribe
    fields: {ink: "Squid's own"}
    stats: {speed: super + 1}
    actions:
      write: return super
items:
  desk:
    extends: gear
    bonus: {speed: 1}
    after: {write: print result}
examples:
  uses: |
    let bob = scribe(ink = 1)
    let page = bob.write(none)
    expect page.words == bob.haste + bob.base.speed
