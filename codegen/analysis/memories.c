/* Finds what can outdate a unit's memory of its `among` and of the auras on each of its stats. See lol_among.h. */
#include "codegen/analysis/graph.h"

#include "codegen/check/types.h"

enum { MOST_CROSSINGS = 8 }; /* of one field, since each write tests them all */

struct search {
  struct analysis *analysis;
  struct outdating *found;
  uint64_t number;
  VECTOR(struct vertex *) reached;
};

static void visit(struct search *search, struct vertex *vertex) {
  if (vertex->visits[0] != search->number) {
    vertex->visits[0] = search->number;
    PUSH(search->analysis->arena, search->reached, vertex);
  }
}

static void visit_method(struct search *search, const struct method *method) {
  EACH (struct body, body, method->bodies) {
    visit(search, body->vertex);
  }
}

/* Such a reference turns to none when the item is destroyed, and leads to its owner. */
static bool may_hold_items(const struct game *game, const lol_type *type) {
  const lol_type *innermost = type ? type_innermost(type) : NULL;
  const struct class *class = game_class_of(game, innermost);
  return innermost && innermost->kind == LOL_OBJECT && (!class || class->is_item);
}

/* What asks only whether `health > 0` outlasts every blow but the last. Clamping does not spoil that: within the same
   bounds, all stored values on one side of a threshold read as on one side of it. */
static void note_counter(struct search *search, struct field_facts *facts, const struct node *threshold) {
  unsigned bit = 1U << search->found->counter;
  for (size_t index = 0; index < facts->crossings.count; index++) {
    if (facts->crossings.at[index].threshold == threshold) {
      facts->crossings.at[index].counters |= bit;
      return;
    }
  }
  if (threshold && facts->crossings.count < MOST_CROSSINGS) {
    PUSH(search->analysis->arena, facts->crossings, (struct crossing){threshold, bit});
  } else {
    facts->counters |= bit;
  }
}

static void note_read(struct search *search, const struct field_read *read) {
  const struct member *field = read->field;
  struct field_facts *facts = &search->analysis->fields[field->id];
  if (read->is_entry) {
    facts->is_roster = true;
  } else {
    note_counter(search, facts, read->threshold);
  }
  search->found->reads_equipment |= facts->drifts || may_hold_items(search->analysis->game, field->type);
  if (facts->drifts) {
    search->found->reads_drift = true;
    visit_method(search, &field->min);
    visit_method(search, &field->max);
  }
}

static void finish_search(struct search *search) {
  EACH (struct vertex, vertex, search->reached) {
    search->found->is_known &= !(vertex->facts & FACT_CLOCK) && !(vertex->body && is_host_rule(vertex->body));
    search->found->reads_equipment |= (vertex->facts & FACT_EQUIPMENT) || vertex->stat;
    for (size_t index = 0; index < vertex->reads.count; index++) {
      note_read(search, &vertex->reads.at[index]);
    }
    for (size_t index = 0; index < vertex->edges.count; index++) {
      visit(search, vertex->edges.at[index].target);
    }
  }
}

static struct search start_search(struct analysis *analysis, struct outdating *found, unsigned counter) {
  *found = (struct outdating){.is_known = true, .counter = counter};
  return (struct search){.analysis = analysis, .found = found, .number = ++analysis->searches};
}

/* Only its shares in this stat count. */
static void visit_aura(struct search *search, const struct aura *aura, const char *stat) {
  struct vertex *switches = vertex_new(search->analysis);
  link_switches(search->analysis, switches, aura->class, STEP_LEVEL, (struct place){0});
  visit(search, switches);
  visit_method(search, &search->analysis->game->hooks[METHOD_AMONG]);
  if (aura->condition) {
    visit(search, aura->condition->vertex);
  }
  for (lol_layer layer = LOL_BONUS; layer < LOL_LAYER_COUNT; layer++) {
    if (aura_share(aura, stat, layer)) {
      visit(search, aura_share(aura, stat, layer)->vertex);
    }
  }
}

void plan_memories(struct analysis *analysis) {
  const struct game *game = analysis->game;
  struct search search = start_search(analysis, &analysis->among, 0);
  visit_method(&search, &game->hooks[METHOD_AMONG]);
  finish_search(&search);
  analysis->auras = NEW_ARRAY(analysis->arena, struct outdating, game->modifiers.count);
  EACH (struct modifier, modifier, game->modifiers) {
    search = start_search(analysis, &analysis->auras[modifier->id], 1 + modifier->channel % LOL_CHANNEL_FLAGS);
    EACH (struct aura, aura, modifier->auras) {
      visit_aura(&search, aura, modifier->name);
    }
    finish_search(&search);
  }
}
