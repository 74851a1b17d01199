# spec: ../../unit/specs/workshop.yaml
game workshop
for n in 1..3 do
  if n > 1 then  # error: 'if', 'end'
    print n
  print n
end
