# spec: ../../unit/specs/workshop.yaml
game workshop
print "before"  # prints: before
for price in [1, 20] do
  buy(smith(), price)  # fails: needs 11 more, workshop.yaml:58:, workshop.yaml:31:
end
print "after"
