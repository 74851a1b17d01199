format: 1
game: deep
doc: Each rule recurses for ever, by another way through the engine.

units:
  hero:
    holds: charm
    fields:
      other: {type: hero, default: none}
    stats:
      mirror: {type: number, own: other.mirror + 1}
    actions:
      poke: nothing

items:
  charm: {abstract: true}
  breeder: {extends: charm, holds: charm, contents: active, on_equip: owner.equip(breeder())}
  echo:
    extends: charm
    after:
      poke: |
        let next = hero(items = [echo()])
        trial next.poke() end

rules:
  calls:
    gives: text
    do: return "{[calls()].sort(1).first}"
  equips: hero().equip(breeder())
  triggers: hero(items = [echo()]).poke()
  stats: |
    let narcissus = hero()
    narcissus.other = narcissus
    print narcissus.mirror
