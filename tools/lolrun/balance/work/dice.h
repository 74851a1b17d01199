/* The tools' own chance, apart from that of the game, and the seeds that they give to runs. */
#ifndef TOOLS_LOLRUN_BALANCE_DICE_H
#define TOOLS_LOLRUN_BALANCE_DICE_H

#include "lol_number.h"

/* The seed of a run, counted from 0, under --seed `seed`. Neighbouring seeds share no run, and every result is below
   2^53, so that it comes through any reader of JSON unchanged. */
static inline uint64_t seed_of_run(uint64_t seed, uint64_t run) {
  return (seed * UINT64_C(2000000011) + run) % (UINT64_C(1) << 53);
}

struct dice {
  uint64_t state;
};

/* The bound is not 0. */
static inline uint64_t dice_below(struct dice *dice, uint64_t bound) {
  return lol_next_bits(&dice->state) % bound;
}

/* One of many independent streams of a seed. */
static inline struct dice dice_create(uint64_t seed, uint64_t stream) {
  struct dice dice = {seed};
  dice.state = dice_below(&dice, UINT64_MAX) ^ stream;
  dice.state = dice_below(&dice, UINT64_MAX);
  return dice;
}

#endif
