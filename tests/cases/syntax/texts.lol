# spec: ../../unit/specs/workshop.yaml
game workshop
print “hello”  # error: curly quote
print "hello”  # error: curly quote
print 'hello'  # error: double quotes
print 1  # error: no-break space
print 3 – 1  # error: dash
print "open  # error: never closed
print "a {1"  # error: never closed, {{
print "a }"  # error: closes nothing
print "{}"  # error: no formula
print "\t"  # error: backslash
print "{1:>5}"  # error: width
print "{1:6.7}"  # error: at most 6
print "{1:1001}"  # error: at most 1000
param p = 1 "ask {p}"  # error: prompt
print p
