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

void lol_clear_refusal(lol_world *world) {
  lol_refusal *refusal = &world->refusal;
  for (uint32_t i = 0; i < refusal->count; i++) {
    lol_block_release(world, refusal->blocks >> i & 1U ? refusal->values[i].value.block : NULL);
  }
  *refusal = (lol_refusal){.reason = refusal->reason};
}

LOL_PRINTF(3, 0) static void record(lol_world *world, lol_status status, const char *format, va_list arguments) {
  if (vsnprintf(world->message, sizeof(world->message), format, arguments) >= LOL_MESSAGE_SIZE) {
    end_with_dots(world->message);
  }
  world->failed = true;
  world->status = status;
  world->chain_length = 0;
  world->culprit = NULL;
  lol_clear_refusal(world);
}

void lol_fail(lol_world *world, lol_status status, const char *format, ...) {
  if (world->failed) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  record(world, status, format, arguments);
  va_end(arguments);
  world->refusal.reason = LOL_REASON_OTHER;
}

static void name_objects(lol_world *world, const lol_object *object, const lol_object *holder) {
  if (!holder && object && (lol_class_of(world, object)->traits & LOL_ITEM)) {
    holder = lol_as_item(object)->owner;
  }
  world->refusal.object = lol_last_handle(world, object);
  world->refusal.holder = lol_last_handle(world, holder);
}

void lol_refuse(lol_world *world, lol_reason reason, const lol_object *object, const lol_object *holder,
                const char *format, ...) {
  if (world->failed) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  bool is_limit = reason >= LOL_REASON_STEPS && reason <= LOL_REASON_LENGTH;
  record(world, is_limit ? LOL_ERROR_LIMIT : LOL_ERROR_RULE, format, arguments);
  va_end(arguments);
  world->refusal.reason = reason;
  name_objects(world, object, holder);
}

void lol_blame_object(lol_world *world, const char *effect, const lol_object *object, const lol_object *owner) {
  char held[LOL_MESSAGE_SIZE / 4] = "";
  if (owner && owner != object) {
    (void)snprintf(held, sizeof held, ", on %s #%llu", lol_class_of(world, owner)->name, (unsigned long long)owner->id);
  }
  size_t length = strlen(world->message);
  size_t room = sizeof(world->message) - length;
  if ((size_t)snprintf(world->message + length, room, " (in the %s of %s #%llu%s)", effect,
                       lol_class_of(world, object)->name, (unsigned long long)object->id, held) >= room) {
    end_with_dots(world->message);
  }
  name_objects(world, object, owner);
}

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
    lol_refuse(world, LOL_REASON_OVERFLOW, NULL, NULL,
               "overflow: a number cannot go beyond 9223372036854.775807 on either side of 0");
    break;
  case LOL_FAULT_DIVISION:
    lol_refuse(world, LOL_REASON_DIVISION, NULL, NULL, "division by zero");
    break;
  case LOL_FAULT_STEPS:
    lol_refuse(world, LOL_REASON_STEPS, NULL, NULL, "passed the limit on steps: is there an endless loop?");
    break;
  case LOL_FAULT_DEPTH:
    lol_refuse(world, LOL_REASON_DEPTH, NULL, NULL,
               "passed the depth limit of %lu nested calls: does something call itself for ever?",
               (unsigned long)world->options.max_depth);
    break;
  case LOL_FAULT_LENGTH:
    lol_refuse(world, LOL_REASON_LENGTH, NULL, NULL, "a list or text would pass the length limit of %d",
               LOL_MAX_LENGTH);
    break;
  }
}

void lol_fail_none(lol_world *world, const char *member) {
  lol_refuse(world, LOL_REASON_NO_OBJECT, NULL, NULL,
             "cannot use '%s' of none: there is no object here, or it was destroyed", member);
}

void lol_fail_empty(lol_world *world, const char *function) {
  lol_fail(world, LOL_ERROR_RULE, "'%s' has nothing to give: the list is empty, or no member fits", function);
}

void lol_fail_require(lol_world *world, const lol_block *message, const lol_object *self, const char *text,
                      size_t count, const lol_datum *values) {
  if (world->failed) {
    return;
  }
  lol_refusal *refusal = &world->refusal;
  lol_refuse(world, LOL_REASON_REQUIRE, self, NULL, "%s", lol_characters(message));
  refusal->text = text;
  for (; refusal->count < count && refusal->count < LOL_REFUSAL_VALUES; refusal->count++) {
    lol_datum value = values[refusal->count];
    if (lol_shape_of(value.type) == 'b') {
      lol_block_retain(value.value.block);
      refusal->blocks |= 1U << refusal->count;
    }
    refusal->values[refusal->count] = value;
  }
}

void lol_fail_fraction(lol_world *world, lol_number x, const char *name) {
  lol_digits digits = lol_digits_of(x, -1);
  lol_refuse(world, LOL_REASON_FRACTION, NULL, NULL, "'%s' must be a whole number, not %s", name, digits.text);
}

void lol_fail_bounds(lol_world *world, const char *field, lol_number value, lol_number clamped) {
  lol_digits given = lol_digits_of(value, -1);
  lol_digits bound = lol_digits_of(clamped, -1);
  lol_refuse(world, LOL_REASON_BOUNDS, NULL, NULL, "'%s' must be at %s %s, not %s", field,
             value < clamped ? "least" : "most", bound.text, given.text);
}

void lol_fail_requirement(lol_world *world, const lol_object *item, const char *message) {
  if (!world->failed) {
    lol_refuse(world, LOL_REASON_REQUIREMENT, item, NULL, "cannot equip %s: %s", lol_class_of(world, item)->name,
               message);
    world->refusal.text = message;
  }
}
