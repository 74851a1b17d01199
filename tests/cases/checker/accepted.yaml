format: 1
include: [world.yaml]
doc: Corners that the checker must let through, with the types that make them work.
constants:
  greeting: '"hello"'
  nothing_yet: []
units:
  archer:
    holds: kit
    slots: {back: 1, hip: 1}
    fields:
      buddy: {type: hero, default: none}
      base: {type: rock, default: rock(mass = 4)}
    stats:
      buddy_mana: if buddy is mage then buddy.mana else -1
      first_mana: if [buddy].first is mage then [buddy].first.mana else -1
      range: 10 + items.sum(it.worth)
      reach: 1
      call: '"ho"'
    actions:
      aim:
        takes: {at: {default: 2}, steady: {default: true}, far: {type: number, default: at * 10}}
        gives: number
        do: |
          while true do
            if steady then return at + far end
            require false, "shaky"
          end
      rank:
        gives: number
        do: |
          if self is ranger then return stripes end
          require false, "no rank"
  ranger:
    extends: archer
    slots: {back: super + 1}
    fields: {stripes: 3}
    stats: {call: "it's me"}
    actions:
      aim: {takes: {far: {default: super + 1}}}
items:
  kit: {abstract: true, stats: {worth: 2 * self.reach}}
  quiver: {extends: kit, holds: arrow, contents: active, slot: back, bonus: {reach: 3}}
  arrow: {tags: sharp, fields: {point: 2}, bonus: {range: point}}
  pin: {extends: gear, stacks: 1, bonus: {might: 1}}
  long_pin:
    extends: pin
    stacks: super + 1
    on_equip: if owner is mage then owner.mana += 1 end
examples:
  pure code narrows any path: |
    expect archer(buddy = mage()).buddy_mana == 5 and archer(buddy = hero()).buddy_mana == -1
    expect archer(buddy = mage(mana = 7)).first_mana == 7
    expect [hero(friend = mage()), hero()].count(it.friend is mage and it.friend.mana == 5) == 1
  self, and the owner of an effect, narrow anywhere: |
    expect ranger().rank() == 3
    let merlin = mage()
    merlin.equip(long_pin())
    expect merlin.mana == 6
  a tag narrows to what its classes have in common: |
    let thing: gear = wand()
    expect thing is magic and thing.charges == 3
  equipped takes in what an active container of another family holds: |
    let robin = archer(items = [quiver(items = [arrow(), arrow(point = 5)])])
    expect robin.equipped.count == 3 and robin.equipped.of(sharp).sum(it.point) == 7
    expect robin.equipped[0] == robin.items[0]
    expect robin.range == 23    # 10 + 2 * 3, then 2 + 5
  a member called base is no layer: expect archer().base.mass == 4
  a setting may build on its parent's: |
    expect hero(items = [long_pin(), long_pin(), long_pin()]).might == 12
    expect ranger(items = [quiver(), quiver()]).items.count == 2
    expect error "" do archer(items = [quiver(), quiver()]) end
  an argument's default may be overridden, and may imply its type: |
    expect archer().aim() == 22 and ranger().aim(3) == 34
    expect error "shaky" do archer().aim(steady = false) end
  an inferred text is inherited as one: expect ranger().call == "it's me" and "{greeting} {archer().call}" == "hello ho"
  none and an empty list take the type that is asked for: |
    let crews: [[hero]] = (1..2).map([])
    crews += [[none], [], [mage()]]
    expect crews.map(it.count) == [0, 0, 1, 0, 1] and none in crews[2] and none not in []
    let names: [text] = if true then [] else [] + []
    expect names + ["a"] == ["a"] and [] == [] and [].count == 0 and nothing_yet.sum == 0
    expect "{[]} {[[]]} {[none]} {none}" == "[] [[]] [none] none"
