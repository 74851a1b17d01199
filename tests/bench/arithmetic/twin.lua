-- The loop of run.lol.
local total, x = 0, 1
for i = 1, tonumber(arg[1] or 5000000) do
  x = (x * 31 + i) % 1009
  if x > 500 then total = total + x else total = total - 1 end
end
print("total = " .. total)
