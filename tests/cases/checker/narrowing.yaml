format: 1
include: [world.yaml]
doc: Narrowing stops wherever the object could change.
items:
  charm:
    extends: gear
    actions:
      glow: if owner is mage then print owner.mana end  # error: hero has no member 'mana', local
    before:
      meet: other = hero()
  lucky_charm:
    extends: charm
    before:
      meet: |
        if other is mage then
          super
          print other.mana  # error: no member 'mana'
        end
examples:
  a field may change: |
    let ada = hero()
    if ada.friend is mage then print ada.friend.mana end  # error: no member 'mana'
    print [1].map(ada.friend is mage and ada.friend.mana > 0)  # error: no member 'mana'
  an assigned local may change: |
    let ada = hero()
    if ada is mage then
      for turn in 1..2 do
        print ada.mana  # error: no member 'mana'
        ada = hero()
      end
    end
  only then and the right of and are narrowed: |
    let ada = hero()
    if ada is mage then nothing else print ada.mana end  # error: no member 'mana'
    print ada is mage or ada.mana > 0  # error: no member 'mana'
    if ada is mage or true then print ada.mana end  # error: no member 'mana'
    if not ada is mage then print ada.mana end  # error: no member 'mana'
    print ada.mana  # error: no member 'mana'
  another path is not narrowed: |
    let crew = [hero(), hero()]
    print [1].any(crew[0] is mage and crew[1].mana > 0)  # error: no member 'mana'
    print crew.any(it is mage and crew.any(it.mana > 0))  # error: no member 'mana'
  a faulty test has no echo: |
    let ada = hero()
    if ada is maje then  # error: 'mage'
      print ada.mana
    end
