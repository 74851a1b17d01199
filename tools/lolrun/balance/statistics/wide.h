/* Integers of 256 bits, in which sums of numbers and of their squares stay exact. */
#ifndef TOOLS_LOLRUN_BALANCE_WIDE_H
#define TOOLS_LOLRUN_BALANCE_WIDE_H

#include <stdbool.h>
#include <stdint.h>

enum { WIDE_LIMBS = 8 };

/* Two's complement, with the least significant limb first. Arithmetic wraps. */
struct wide {
  uint32_t limbs[WIDE_LIMBS];
};

struct wide wide_of(uint64_t value);
struct wide wide_add(struct wide a, struct wide b);
struct wide wide_negate(struct wide value);
struct wide wide_multiply(struct wide a, struct wide b);

/* Rounds half away from zero, and stops at the ends of 64 bits. The divisor is not 0. */
int64_t wide_divide(struct wide value, uint32_t divisor);

double wide_to_double(struct wide value);

#endif
