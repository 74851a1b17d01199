/* What a result says of where it came from, and the values of params and reports in a form that outlives their run. */
#ifndef TOOLS_LOLRUN_BALANCE_HEADING_H
#define TOOLS_LOLRUN_BALANCE_HEADING_H

#include "tools/lolrun/balance/work/wire.h"
#include "tools/lolrun/settings.h"

/* Goes up if a --json document changes other than by gaining a member. */
enum { DOCUMENT_FORMAT = 1 };

struct named_value {
  const char *name;
  const char *text;  /* for people */
  const char *typed; /* as --set takes it */
  const char *json;
};

struct named_values {
  VECTOR(struct named_value) all;
};

/* An option of a `choose` for people: its class, where that tells it from the others, or else all of it. */
const char *option_label(struct arena *arena, const struct question *question, uint64_t position);

struct named_value value_of_answer(struct arena *arena, const struct question *question);

/* Stands for a param that a run failed before. */
struct named_value unreached_value(const char *name);
bool value_is_unreached(struct named_value value);

/* Adds a value as it was typed, which is also its JSON. */
void add_typed_value(struct arena *arena, struct named_values *values, const char *name, const char *text);

/* Leaves what is no param first, and then the params in the order of the script. */
void values_put_in_order(const struct script *script, struct named_values *values);

void values_transfer(struct wire *wire, struct named_values *values);
void values_write_json(struct named_values values, struct buffer *out);
const char *values_text(struct arena *arena, struct named_values values); /* "a=1, b=2" */

struct heading {
  const char *game, *script;
  uint64_t seed;
  const char *replay; /* the start of a command that runs the script once */
  struct named_values set;
};

void heading_transfer(struct wire *wire, struct heading *heading);

/* Opens a document, and writes the members that all have. */
void document_open(const char *command, const char *game, struct buffer *out);

/* The same, with those that `sim` and `optimize` share. */
void heading_write_json(const struct heading *heading, const char *command, bool interrupted, struct buffer *out);

/* The command that runs the script with --set and these params; `overrides` take the place of either. */
const char *replay_command(struct arena *arena, const struct heading *heading, struct named_values params,
                           struct named_values overrides, uint64_t seed);

#endif
