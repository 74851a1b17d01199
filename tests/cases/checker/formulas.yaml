format: 1
include: [world.yaml]
examples:
  operators: |
    let ada = hero()
    print 1 + true  # error: '+' needs two numbers or two lists, count a bool
    print "a" + "b"  # error: text and text, joined inside another
    print [1] + 2  # error: [number] and number, list of one
    print [1] * [2]  # error: '*' needs two numbers
    print "a" < "b"  # error: '<' needs two numbers
    print [1] + [true]  # error: cannot join [number] and [bool]
    print [1] - ["a"]  # error: cannot compare [number] with [text]
    print ada == rock(mass = 1)  # error: cannot compare hero with rock
    print ada.tint == "red"  # error: color with text, color.red
    print 1 in 2  # error: must be a list or a range
    print true in 1..2  # error: cannot compare bool with number
    print -true  # error: what follows '-' must be number
    print not 1  # error: what follows 'not' must be bool
    print ada and true  # error: must be bool, != none
    print true or ada.marks  # error: must be bool, count > 0
    print true..2  # error: start of a range
    print 1..none  # error: end of a range
    print 5[0]  # error: only a list can be indexed
    print [1]["a"]  # error: an index must be
    print [1, "a"]  # error: type in common, text, number
    print [ada, rock(mass = 1)]  # error: type in common, rock, hero
    print if true then 1 else "a"  # error: branches, text, number
    print "{ada:4.1}"  # error: decimal places, hero
    print 1 is hero  # error: tests the class, ==
    print ada is magik  # error: unknown class or tag, magic
    print ada is color  # error: 'color' is an enum
    print ada is holy  # error: a tag exists once
    print ada.rest()  # error: gives nothing
    print wait(1)  # error: 'wait' gives nothing
    print self  # error: no 'self' here
    print super  # error: nothing is overridden
  names: |
    let ada = hero()
    print adda  # error: unknown name 'adda', did you mean 'ada'
    print red  # error: color.red
    print color.rde  # error: has no value 'rde', 'red'
    print ada.tint.red  # error: color has no member 'red'
    print it  # error: formula of a list function
    print True  # error: did you mean 'true'
    let someone: hero = hero  # error: not an object, hero()
    print magic  # error: is a tag, x is magic
    print twice  # error: is a rule, needs brackets
    print ada.earn  # error: is an action, needs brackets
    print ada.gold()  # error: is a field, no brackets
    print limit()  # error: is a constant, no brackets
    print now()  # error: no brackets
    print ada.mana  # error: hero has no member 'mana', if x is mage
    print ada.marks.length  # error: did you mean 'count'
    print ada.marks.fitler(true)  # error: did you mean 'filter'
    print ada.items.weight  # error: map(it.weight)
    print ada.base.gold  # error: number stats have layers, 'gold'
    print ada.base.rich  # error: number stats have layers, 'rich'
    print wand().bonus.mihgt  # error: number stats have layers, 'might'
    print wand().base  # error: x.base.name
    print wand().rich  # error: wand has no member 'rich'
    print rock(mass = 1).items  # error: rock has no member 'items'
