/* Counting, numbering and moving between points. */
#include "tools/lolrun/balance/work/space.h"

#include <string.h>

enum { SHORT_AXIS = 32, MAX_MOVES = 10 * 1000 };

static uint64_t times(uint64_t a, uint64_t b) {
  return a == UNCOUNTABLE || b > (UNCOUNTABLE - 1) / a ? UNCOUNTABLE : a * b;
}

static uint64_t greatest_divisor(uint64_t a, uint64_t b) {
  return b == 0 ? a : greatest_divisor(b, a % b);
}

/* The ways to choose `length` of `kinds`, with repeats and in no order. `kinds` is not 0. */
static uint64_t count_choices(uint64_t kinds, uint64_t length) {
  uint64_t ways = 1;
  for (uint64_t taken = 1; taken <= length && ways != UNCOUNTABLE; taken++) {
    uint64_t common = greatest_divisor(ways, taken);
    ways = times(ways / common, (kinds + taken - 1) / (taken / common));
  }
  return ways;
}

bool axis_is_choice(const struct axis *axis) {
  return axis->kind == AXIS_DOMAIN && axis->param->is_choice;
}

static bool is_different(const struct axis *axis) {
  return axis_is_choice(axis) && axis->param->is_different && axis->length <= axis->radix;
}

/* To choose different options is to choose with repeats among fewer, and then to move each up by its place. */
static uint64_t kinds_with_repeats(const struct axis *axis) {
  return is_different(axis) && axis->length > 0 ? axis->radix - axis->length + 1 : axis->radix;
}

void space_add(struct arena *arena, struct space *space, struct axis *axis) {
  axis->size = axis_is_choice(axis) ? count_choices(kinds_with_repeats(axis), axis->length) : 1;
  for (uint32_t part = 0; !axis_is_choice(axis) && part < axis->length; part++) {
    axis->size = times(axis->size, axis->radix);
  }
  axis->position = space->axes.count;
  axis->first_digit = space->digit_count;
  space->digit_count += axis->length;
  space->size = times(space->size, axis->size);
  PUSH(arena, space->axes, axis);
}

/* `left` counts the choices from this one to the last. Each digit is the highest that leaves at least so many. */
static void number_choice(const struct axis *axis, uint64_t number, uint64_t *digits) {
  uint64_t left = axis->size - number;
  uint64_t kinds = kinds_with_repeats(axis);
  uint64_t low = 0;
  for (uint32_t part = 0; part < axis->length; part++) {
    uint64_t high = kinds - 1;
    while (low < high) {
      uint64_t middle = high - (high - low) / 2;
      if (count_choices(kinds - middle, axis->length - part) >= left) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    digits[part] = is_different(axis) ? low + part : low;
    left -= low + 1 < kinds ? count_choices(kinds - low - 1, axis->length - part) : 0;
  }
}

void space_point(const struct space *space, uint64_t number, uint64_t *digits) {
  for (size_t index = space->axes.count; index-- > 0;) {
    const struct axis *axis = space->axes.at[index];
    uint64_t rest = number % axis->size;
    number /= axis->size;
    if (axis_is_choice(axis)) {
      number_choice(axis, rest, digits + axis->first_digit);
      continue;
    }
    for (uint32_t part = axis->length; part-- > 0; rest /= axis->radix) {
      digits[axis->first_digit + part] = rest % axis->radix;
    }
  }
}

void space_random_point(const struct space *space, struct dice *dice, uint64_t *digits) {
  EACH (const struct axis, axis, space->axes) {
    for (uint32_t part = 0; part < axis->length; part++) {
      digits[axis->first_digit + part] = dice_below(dice, axis->radix);
    }
  }
  space_normalize(space, digits);
}

static void sort_digits(uint64_t *digits, size_t count) {
  for (size_t sorted = 1; sorted < count; sorted++) {
    uint64_t digit = digits[sorted];
    size_t place = sorted;
    for (; place > 0 && digits[place - 1] > digit; place--) {
      digits[place] = digits[place - 1];
    }
    digits[place] = digit;
  }
}

/* Moves each repeat among digits that are in order up to a free option, or down where it runs out of those. */
static void part_repeats(const struct axis *axis, uint64_t *digits) {
  for (uint32_t part = 1; part < axis->length; part++) {
    digits[part] = digits[part] > digits[part - 1] ? digits[part] : digits[part - 1] + 1;
  }
  for (uint32_t part = 0; part < axis->length; part++) {
    uint64_t highest = axis->radix - axis->length + part;
    digits[part] = digits[part] < highest ? digits[part] : highest;
  }
}

void space_normalize(const struct space *space, uint64_t *digits) {
  EACH (const struct axis, axis, space->axes) {
    if (axis_is_choice(axis)) {
      sort_digits(digits + axis->first_digit, axis->length);
    }
    if (is_different(axis)) {
      part_repeats(axis, digits + axis->first_digit);
    }
  }
}

/* Whether a move to this option would repeat it, where that is not allowed. */
static bool is_taken(const struct axis *axis, const uint64_t *digits, uint64_t option) {
  bool taken = false;
  for (uint32_t part = 0; is_different(axis) && part < axis->length; part++) {
    taken |= digits[axis->first_digit + part] == option;
  }
  return taken;
}

static void add_moves(struct arena *arena, const uint64_t *digits, struct move from, struct moves *moves) {
  uint64_t radix = from.axis->radix;
  if (!from.axis->ordered || radix <= SHORT_AXIS) {
    for (uint64_t value = 0; value < radix && moves->all.count < MAX_MOVES; value++) {
      if (value != from.value && !is_taken(from.axis, digits, value)) {
        PUSH(arena, moves->all, (struct move){from.axis, from.digit, value});
      }
    }
    return;
  }
  for (uint64_t step = 1; step < radix && moves->all.count < MAX_MOVES; step *= 2) {
    if (step <= from.value) {
      PUSH(arena, moves->all, (struct move){from.axis, from.digit, from.value - step});
    }
    if (step < radix - from.value) {
      PUSH(arena, moves->all, (struct move){from.axis, from.digit, from.value + step});
    }
  }
}

void space_moves(struct arena *arena, const struct space *space, const uint64_t *digits, struct moves *moves) {
  moves->all.count = 0;
  EACH (const struct axis, axis, space->axes) {
    for (size_t digit = axis->first_digit; digit < axis->first_digit + axis->length; digit++) {
      bool repeats = axis_is_choice(axis) && digit > axis->first_digit && digits[digit] == digits[digit - 1];
      if (!repeats) {
        add_moves(arena, digits, (struct move){axis, digit, digits[digit]}, moves);
      }
    }
  }
}

void space_apply(const struct space *space, const uint64_t *from, struct move move, uint64_t *to) {
  memcpy(to, from, space->digit_count * sizeof(*to));
  to[move.digit] = move.value;
  space_normalize(space, to);
}
