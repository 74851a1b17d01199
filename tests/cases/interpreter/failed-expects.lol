# spec: ../../unit/specs/workshop.yaml
game workshop
let ana = smith(name = "Ana")
expect ana.coins == 11  # fails: ana.coins == 11, left: 10, right: 11
expect ana.coins == 10 and ana.name != "Ana" and false  # fails: ana.name != "Ana" (left: "Ana"
expect ana.skill in 1..ana.pace  # fails: left: 10, right: 1..5
expect ana.alloy not in metal.take(1)  # fails: left: iron, right: [iron]
expect ana.friend is smith  # fails: left: none
expect (1..1000).map(it) == []  # fails: ..., right: []
expect error "" do ana.pay(1) end  # fails: no error
expect error "tired" do ana.pay(11) end  # fails: tired, needs 1 more, workshop.yaml:31:
print ana.coins  # prints: 10
