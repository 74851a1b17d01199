format: 1
game: bad
rules:
  at_the_limit: |
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    wait(1)
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
  past_it: |
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then if now == 0 then if now == 0 then if now == 0 then
    if now == 0 then wait(1) end  # error: nested, 64
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
    end end end end end end end end end end end end end end end end
