# spec: ../../unit/specs/workshop.yaml
game workshop
let ana = smith()
expect error "'coins' of none" do ana.friend.coins += 1 end
expect error "'pay' of none" do ana.friend.pay(1) end
expect error "'equip' of none" do ana.friend.equip(tongs()) end
expect error "whole" do ana.coins /= 3 end
expect error "whole" do ana.pay(ana.coins / 3) end
expect error "whole" do smith(coins = ana.coins / 3) end
expect error "depth" do depth_of(-1) end
expect error "index" do print "half a line {ana.notes[0]}" end
expect error "length" do
  let doubled = "ab"
  for n in 1..60 do doubled = "{doubled}{doubled}" end
end
expect error "needs" do
  trial buy(ana, 20) end
end
print ana.coins, ana.items, depth_of(900)  # prints: 10 [] 900
