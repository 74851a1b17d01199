format: 1
game: folded
constants:
  table: (1..4).map(factorial(it))
  line: joined(["a", "b"])
  nested: "[table.take(2), [], [later]]"
  later: factorial(3) + first_over(table, 2)
rules:
  factorial:
    takes: {n: whole}
    gives: number
    do: return if n <= 1 then 1 else n * factorial(n - 1)
  joined:
    takes: {words: [text], between: {type: text, default: "-{words.count}-"}}
    gives: text
    do: |
      let all = ""
      for word in words do
        all = "{all}{word}"
        if word == "b" then return "{all}!" end
        all = "{all}{between}"
      end
      return all
  first_over:
    takes: {numbers: [number], floor: number}
    gives: number
    do: return numbers.first(it > floor)
examples:
  constants may call pure rules and read later constants: |
    expect table == [1, 2, 6, 24] and line == "a-2-b!"
    expect nested == [[1, 2], [], [12]]
