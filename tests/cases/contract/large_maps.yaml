format: 1
game: large_maps
doc: Maps of more than 4,096 keys, which are kept in pages.

units:
  ledger:
    fields:
      sums: {type: map of whole to whole, default: {}}
      rows: {type: 'map of text to [number]', default: {}}
      friends: {type: map of number to ledger, default: {}}
    actions:
      fill:
        doc: Adds 1 to each key below the count, out of order.
        takes: {count: whole}
        do: for n in 1..count do sums[mod(n * 7919, count)] += 1 end

rules:
  ones:
    takes: {keys: [number]}
    gives: map of number to number
    do: |
      let found: map of number to number = {}
      for key in keys do found[key] = 1 end
      return found

constants:
  many: ones((0..4999).reverse)

examples:
  the order of the writes does not show: |
    let book = ledger()
    book.fill(5000)
    expect book.sums == many and book.sums.keys == 0..4999 and book.sums.values.sum == 5000
    expect [book.sums, many, ones((0..4999).shuffle)].distinct.count == 1
    expect 4999 in many and 5000 not in many and many.get(-1, 7) == 7 and many[2500] == 1
    expect error "no key 0.5" do print many[0.5] end
  a map grows past the size of one page, and shrinks back: |
    let small = ones(1..4096)
    let grown = small
    grown[0] = 1
    expect grown == ones(0..4096) and small.count == 4096 and grown - [0] == small and small + {0: 1} == grown
    expect many - many.keys == {} and ones(0..2999) + ones(2000..4999) == many
  joining leaves both maps as they were: |
    let left = ones(0..4999)
    let joined = left + {-1: 5, 17: 2, 9000: 3}
    expect joined.count == 5002 and joined.values.sum == 5009 and joined.keys.first == -1 and left == many
    expect {17: 2} + left == many and left + joined == joined
  a trial and a failure take the writes back: |
    let book = ledger()
    book.fill(4000)
    trial
      book.fill(30000)
      expect book.sums.count == 30000 and book.sums.values.sum == 34000
    end
    expect book.sums == ones(0..3999)
    book.sums = {}
    book.fill(5000)
    expect error "whole" do
      book.fill(9000)
      book.sums[8999] = 0.5
    end
    expect book.sums == many
  others who have the old value see no change: |
    let book = ledger()
    for n in (1..5000).shuffle do book.rows["row {n}"] = [n] end
    let before = book.rows
    book.rows["row 77"][0] += 1
    book.rows[""] = []
    expect before["row 77"] == [77] and book.rows["row 77"] == [78]
    expect before.keys.take(2) == ["row 1", "row 10"] and book.rows.keys.take(2) == ["", "row 1"]
    trial book.rows["row 77"][0] = 0 end
    expect book.rows["row 77"] == [78]
  a copy refers to itself from any page: |
    let book = ledger()
    for n in 1..5000 do book.friends[n] = book end
    let twin = copy(book)
    expect twin.friends.values.distinct == [twin] and book.friends.values.distinct == [book]
