/* The world's random stream: SplitMix64 (Steele, Lea and Flood, 2014), with draws made even by rejection. */
#include "lol_number.h"

uint64_t lol_mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

uint64_t lol_next_bits(uint64_t *state) {
  *state += UINT64_C(0x9E3779B97F4A7C15);
  return lol_mix(*state);
}

void lol_seed(lol_world *world, uint64_t seed) {
  world->random = lol_mix(seed);
}

LOL_INLINE uint64_t draw_below(lol_world *world, uint64_t bound) {
  for (;;) {
    uint64_t bits = lol_next_bits(&world->random);
    uint64_t draw = bits % bound;
    if (bits - draw <= 0 - bound) {
      return draw;
    }
  }
}

uint64_t lol_random_below(lol_world *world, uint64_t bound) {
  return draw_below(world, bound);
}

lol_number lol_random(lol_world *world, lol_number low, lol_number high) {
  if (low % LOL_ONE != 0 || high % LOL_ONE != 0 || high < low) {
    lol_digits from = lol_digits_of(low, -1);
    lol_digits to = lol_digits_of(high, -1);
    lol_fail(world, LOL_ERROR_RULE, "random needs two whole numbers, the lower first, not %s and %s", from.text,
             to.text);
    return 0;
  }
  uint64_t choices = (uint64_t)(high / LOL_ONE - low / LOL_ONE) + 1;
  return (low / LOL_ONE + (int64_t)lol_random_below(world, choices)) * LOL_ONE;
}

lol_number lol_chance(lol_world *world, lol_number odds) {
  return (lol_number)draw_below(world, LOL_ONE) < odds;
}
