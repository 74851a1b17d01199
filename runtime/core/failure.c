/* Recording why a call failed, in the designer's words. */
#include "lol_engine.h"

#include <stdarg.h>
#include <stdio.h>

/* A message that was cut must not end in part of a character. */
static void end_with_dots(char *message) {
  size_t end = LOL_MESSAGE_SIZE - sizeof("...");
  while (end > 0 && lol_continues_character(message[end])) {
    end--;
  }
  memcpy(message + end, "...", sizeof("..."));
}

void lol_fail(lol_world *world, lol_status status, const char *format, ...) {
  if (world->failed) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(world->message, sizeof(world->message), format, arguments);
  va_end(arguments);
  if (length >= LOL_MESSAGE_SIZE) {
    end_with_dots(world->message);
  }
  world->failed = true;
  world->status = status;
  world->chain_length = 0;
}

/* A place is kept once, so that a circle of calls shows as one round and leaves room for what led into it. */
void lol_blame(lol_world *world, lol_site site) {
  bool repeats = false;
  for (uint32_t index = 0; index < world->chain_length; index++) {
    repeats = repeats || world->chain[index] == site;
  }
  if (!repeats && world->chain_length < LOL_CHAIN_LENGTH) {
    world->chain[world->chain_length++] = site;
  }
}

void lol_describe_fault(lol_world *world, lol_fault fault) {
  switch (fault) {
  case LOL_FAULT_OVERFLOW:
    lol_fail(world, LOL_ERROR_RULE, "overflow: a number cannot go beyond 9223372036854.775807 on either side of 0");
    break;
  case LOL_FAULT_DIVISION:
    lol_fail(world, LOL_ERROR_RULE, "division by zero");
    break;
  case LOL_FAULT_STEPS:
    lol_fail(world, LOL_ERROR_LIMIT, "passed the limit on steps: is there an endless loop?");
    break;
  case LOL_FAULT_DEPTH:
    lol_fail(world, LOL_ERROR_LIMIT, "passed the depth limit of %lu nested calls: does something call itself for ever?",
             (unsigned long)world->options.max_depth);
    break;
  case LOL_FAULT_LENGTH:
    lol_fail(world, LOL_ERROR_LIMIT, "a list or text would pass the length limit of %d", LOL_MAX_LENGTH);
    break;
  }
}

void lol_fail_none(lol_world *world, const char *member) {
  lol_fail(world, LOL_ERROR_RULE, "cannot use '%s' of none: there is no object here, or it was destroyed", member);
}

void lol_fail_empty(lol_world *world, const char *function) {
  lol_fail(world, LOL_ERROR_RULE, "'%s' has nothing to give: the list is empty, or no member fits", function);
}

void lol_fail_text(lol_world *world, const lol_block *message) {
  lol_fail(world, LOL_ERROR_RULE, "%s", lol_characters(message));
}

void lol_fail_fraction(lol_world *world, lol_number x, const char *name) {
  lol_digits digits = lol_digits_of(x, -1);
  lol_fail(world, LOL_ERROR_RULE, "'%s' must be a whole number, not %s", name, digits.text);
}

void lol_fail_bounds(lol_world *world, const char *field, lol_number value, lol_number clamped) {
  lol_digits given = lol_digits_of(value, -1);
  lol_digits bound = lol_digits_of(clamped, -1);
  lol_fail(world, LOL_ERROR_RULE, "'%s' must be at %s %s, not %s", field, value < clamped ? "least" : "most",
           bound.text, given.text);
}

void lol_fail_requirement(lol_world *world, const lol_object *item, const char *message) {
  lol_fail(world, LOL_ERROR_RULE, "cannot equip %s: %s", lol_class_of(world, item)->name, message);
}
