# spec: ../../unit/specs/workshop.yaml
game workshop
for order in load(order, "orders.csv", weight = "kilos") do
  print order.label, order.weight, order.alloy
end
# prints: nails 2.5 copper
# prints: anvil 1 iron
expect error "missing.csv" do load(order, "missing.csv") end
expect error "no column 'label'" do load(order, "unlabelled.csv") end
expect error "no column 'grams'" do load(order, "orders.csv", weight = "grams") end
expect error "'x'" do load(order, "orders.csv") end
let orders = load(order, "heavy.csv")  # fails: heavy.csv, row 3, at most 100
