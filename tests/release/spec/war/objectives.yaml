doc: One objective stands at a time, for both armies. Neither chases it, but the first to meet it earns its power.

units:
  objective:
    abstract: true
    fields:
      amount: {type: whole, min: 1}
      drawn_at: now
    stats:
      wording: {type: text, own: abstract}
    actions:
      total:
        doc: An army's count since the war began. Its progress is what it has added since the draw.
        takes: {side: army}
        gives: number

  gathering:
    extends: objective
    fields:
      amount: random(200, 500)
    stats:
      wording: "gather {amount} gold"
    actions:
      total: return side.books.mined

  killing:
    extends: objective
    fields:
      amount: random(5, 10)
      prey: {type: kind, default: "[kind.warrior, kind.archer, kind.pet].pick"}
    stats:
      wording: "kill {amount} {prey}s"
    actions:
      total: return side.foe.books.tallies[prey].dead

  creating:
    doc: Each army counts its god's favourite kind, which is pets for GodessFlo and warriors for the others.
    extends: objective
    fields:
      amount: random(10, 20)
    stats:
      wording: "create {amount} of the god's favourite soldiers"
    actions:
      total: return side.books.tallies[side.deity.favourite].made

rules:
  random_objective:
    gives: objective
    do: return [gathering(), killing(), creating()].pick

examples:
  objectives are of all three sorts, and within their ranges: |
    let drawn = (1..200).map(random_objective())
    expect drawn.any(it is gathering) and drawn.any(it is killing) and drawn.any(it is creating)
    expect drawn.of(gathering).all(it.amount in 200..500)
    expect drawn.of(killing).all(it.amount in 5..10)
    expect drawn.of(creating).all(it.amount in 10..20)

  overshooting an objective meets it, and the next is counted from zero: |
    let us = drill()
    us.field.set_goal(gathering(amount = 200))
    us.foe.books.mined += 150
    us.books.mined += 195
    us.field.judge_goal()
    expect us.wrath.uses == 0
    us.books.mined += 12
    us.field.judge_goal()
    expect [us.wrath.uses, us.foe.wrath.uses] == [1, 0]
    expect [us.progress, us.foe.progress] == [0, 0]

  a death counts for the other army, if it is of the right kind: |
    let us = drill()
    us.field.set_goal(killing(amount = 5, prey = kind.archer))
    us.foe.recruit(kind.archer).fall()
    us.foe.recruit(kind.warrior).fall()
    expect [us.progress, us.foe.progress] == [1, 0]

  each army creates its god's favourites: |
    let us = drill(patron = god.flo)
    us.field.set_goal(creating(amount = 10))
    for side in us.field.armies do
      for wanted in [kind.warrior, kind.pet, kind.pet] do side.recruit(wanted) end
    end
    expect [us.progress, us.foe.progress] == [2, 1]

  when both meet it at once the higher count wins, and then chance: |
    let us = drill()
    for i in 1..40 do
      us.field.set_goal(gathering(amount = 200))
      us.books.mined += 201
      us.foe.books.mined += 200
      us.field.judge_goal()
    end
    expect us.wrath.uses == 40
    for i in 1..100 do
      us.field.set_goal(gathering(amount = 200))
      for side in us.field.armies do side.books.mined += 200 end
      us.field.judge_goal()
    end
    expect us.wrath.uses - 40 in 30..70

  an objective stands until it is met, unless it is given a time: |
    let field = drill().field
    let first = field.goal
    field.run(9)
    expect field.goal == first
    field.objective_seconds = 10
    field.run(10)
    expect field.goal != first
    expect field.goal.drawn_at == 10
