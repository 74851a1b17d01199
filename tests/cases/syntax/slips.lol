# spec: ../../unit/specs/workshop.yaml
game workshop
let a = 1
if a = 1 then print a end  # error: 'then', ==
if a > 0 && a < 2 then print a end  # error: &&, 'and'
print !true  # error: 'not'
print a <> 1  # error: !=
a++  # error: += 1
print 7 % 2  # error: mod
print 2 ^ 3  # error: pow
print 1e3  # error: plain digits
print .5  # error: 0.5
let b = 1,5  # error: no commas
print 0 < a < 2  # error: chain
print smith() is not smith  # error: is not
print smith().friend is none  # error: == none
print if a > 0 then 1  # error: else
let c  # error: first value
let end = 1  # error: reserved
print a +  # error: a value, end of the line
for n = 1..3 do print n end  # error: 'in'
require a > 0  # error: message
trial do print a end  # error: no 'do'
expect error do print a end  # error: needs a text
print max(a, b  # error: never closed, ')'
print a, b, c
// a comment  # error: '#'
if a > 0 then
  print 1
elseif a < 0 then  # error: elif
  print 2
end
end  # error: no open block
print unknown  # error: unknown
