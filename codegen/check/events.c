/* Finds each event's keys, and their types. */
#include "codegen/check/events.h"

#include "codegen/check/types.h"

#include <stdlib.h>
#include <string.h>

struct gatherer {
  struct arena *arena;
  const struct game *game;
  struct event_types events;
  struct map events_by_name;
};

static void add_key(struct gatherer *gatherer, struct event_type *event, const struct node *value) {
  struct event_key *key = map_get(&event->keys_by_name, value->name);
  if (!key) {
    key = NEW(gatherer->arena, struct event_key);
    *key = (struct event_key){.name = value->name, .type = value->type};
    PUSH(gatherer->arena, event->keys, key);
    map_put(gatherer->arena, &event->keys_by_name, key->name, key);
  } else if (key->type) {
    key->type = type_join(gatherer->arena, gatherer->game, key->type, value->type);
  }
  key->uses++;
}

static void gather(void *context, struct node *node) {
  struct gatherer *gatherer = context;
  if (node->kind != NODE_EMIT) {
    node_visit_children(node, gather, gatherer);
    return;
  }
  struct event_type *event = map_get(&gatherer->events_by_name, node->name);
  if (!event) {
    event = NEW(gatherer->arena, struct event_type);
    event->name = node->name;
    PUSH(gatherer->arena, gatherer->events.all, event);
    map_put(gatherer->arena, &gatherer->events_by_name, event->name, event);
  }
  event->uses++;
  EACH (struct node, value, node->children) {
    add_key(gatherer, event, value);
  }
}

static int compare_events(const void *a, const void *b) {
  return strcmp((*(struct event_type *const *)a)->name, (*(struct event_type *const *)b)->name);
}

struct event_types gather_events(struct arena *arena, const struct game *game) {
  struct gatherer gatherer = {.arena = arena, .game = game};
  EACH (struct body, body, game->bodies) {
    if (body->code && body->method->kind != METHOD_EXAMPLE) {
      gather(&gatherer, body->code);
    }
  }
  if (gatherer.events.all.count > 0) {
    qsort((void *)gatherer.events.all.at, gatherer.events.all.count, sizeof(struct event_type *), compare_events);
  }
  return gatherer.events;
}
