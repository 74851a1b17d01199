format: 1
game: folding
rules:
  joined:
    do:
      print 1
      print 2  # error: YAML joined, |
  folded:
    do: >
      print 1;  # error: swallows, |
      print 2
  cut:
    do: print "number #1"  # error: cut short, #
  harmless:
    do: >
      if true then
      print 1 end  # a last comment
      # and another
