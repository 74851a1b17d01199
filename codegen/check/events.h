/* The events that a game can send, gathered from all its `emit` statements but those of its examples. */
#ifndef CODEGEN_CHECK_EVENTS_H
#define CODEGEN_CHECK_EVENTS_H

#include "codegen/check/game.h"

struct event_key {
  const char *name;
  const lol_type *type; /* for which those of all its `emit`s pass; NULL if there is none */
  size_t uses;          /* how many give it */
};

struct event_type {
  const char *name;
  size_t uses;
  VECTOR(struct event_key *) keys; /* in order of first use */
  struct map keys_by_name;
};

struct event_types {
  VECTOR(struct event_type *) all; /* in byte order of their names */
};

/* Only for a game with no errors. */
struct event_types gather_events(struct arena *arena, const struct game *game);

#endif
