/* The rare parts of the world's random stream. The draws are in lol_number.h. */
#include "lol_number.h"

void lol_seed(lol_world *world, uint64_t seed) {
  world->random = lol_mix(seed);
}

void lol_fail_random(lol_world *world, lol_number low, lol_number high) {
  lol_digits from = lol_digits_of(low, -1);
  lol_digits to = lol_digits_of(high, -1);
  lol_fail(world, LOL_ERROR_RULE, "random needs two whole numbers, the lower first, not %s and %s", from.text, to.text);
}
