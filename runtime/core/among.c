/* What generated code needs of lol_among.h beyond its inline functions. */
#include "lol_among.h"

/* Longer lists are not compared, so that a write takes constant time. */
enum { LONGEST_COMPARED = 256 };

static uint16_t flags_of(const lol_world *world, const lol_block *units, uint32_t start, uint32_t end) {
  uint16_t flags = 0;
  for (uint32_t index = start; index < end; index++) {
    const lol_object *unit = lol_resolve(world, lol_cells(units)[index].ref);
    flags |= unit ? unit->flags : 0;
  }
  return flags;
}

/* Those of the units that are left when what the two lists start and end with is taken off. */
static uint16_t flags_of_difference(const lol_world *world, const lol_block *a, const lol_block *b) {
  uint32_t start = 0;
  uint32_t a_end = lol_length(a);
  uint32_t b_end = lol_length(b);
  while (start < a_end && start < b_end && lol_cells(a)[start].ref == lol_cells(b)[start].ref) {
    start++;
  }
  while (start < a_end && start < b_end && lol_cells(a)[a_end - 1].ref == lol_cells(b)[b_end - 1].ref) {
    a_end--;
    b_end--;
  }
  return flags_of(world, a, start, a_end) | flags_of(world, b, start, b_end);
}

/* A list that replaces itself may have been edited in place. */
void lol_note_roster(lol_world *world, const lol_block *before, const lol_block *after) {
  bool is_unknown =
      lol_is_same_block(before, after) || lol_length(before) > LONGEST_COMPARED || lol_length(after) > LONGEST_COMPARED;
  uint16_t flags = is_unknown ? LOL_BROADCASTING : flags_of_difference(world, before, after) & LOL_BROADCASTING;
  for (size_t channel = 0; flags && channel < LOL_CHANNEL_FLAGS; channel++) {
    world->changes.rosters[channel] += (flags & lol_channel_flag(channel)) != 0;
  }
}

bool lol_among_enlarge(lol_world *world, lol_among *among, size_t more) {
  size_t capacity = 2 * among->count + more;
  lol_object **room = lol_pointers_new(world, capacity);
  if (room) {
    among->at = (lol_object **)memcpy((void *)room, (const void *)among->at, among->count * sizeof(lol_object *));
    among->capacity = capacity;
  }
  return room != NULL;
}

LOL_INLINE void add_sources_on(lol_world *world, lol_among *sources, lol_object *carrier) {
  lol_spend_on_walk(world, carrier->held);
  size_t channel = sources->channel;
  size_t count = sources->count;
  for (lol_object *source = carrier; source;
       source = source == carrier ? carrier->first : lol_next_equipped(world, carrier, source)) {
    if (LOL_UNLIKELY(count == sources->capacity)) {
      sources->count = count;
      if (!lol_among_enlarge(world, sources, 1)) {
        return;
      }
    }
    sources->at[count] = source;
    count += lol_class_of(world, source)->channels >> channel & 1;
  }
  sources->count = count;
}

/* No collection is running, so its mark is free to tell which carriers have come up already. */
void lol_among_sources(lol_world *world, const lol_among *carriers, const lol_object *except, lol_among *sources) {
  lol_among_clear(sources, carriers->channel);
  for (size_t index = 0; index < carriers->count && !world->failed; index++) {
    lol_object *carrier = carriers->at[index];
    if (carrier != except && !(carrier->flags & LOL_MARKED)) {
      carrier->flags |= LOL_MARKED;
      add_sources_on(world, sources, carrier);
    }
  }
  for (size_t index = 0; index < carriers->count; index++) {
    carriers->at[index]->flags &= (uint16_t)~LOL_MARKED;
  }
}

void lol_among_cache(const lol_world *world, const lol_among *sources, lol_object *unit, lol_remembered_sources *memory,
                     unsigned index, int64_t key) {
  if (sources->count <= LOL_FEW_CARRIERS && lol_may_cache(world)) {
    memory->key = key;
    memory->count = sources->count;
    memcpy((void *)memory->at, (const void *)sources->at, sources->count * sizeof(lol_object *));
    lol_mark_current(unit, index);
  }
}

static lol_number multiply_many(lol_world *world, const lol_portions *portions, lol_number value) {
  size_t mark = world->temporaries.count;
  lol_block *factors = lol_list_new(world, 'n', portions->count);
  for (size_t index = 0; factors && index < portions->count; index++) {
    if (portions->at[index].layer == LOL_MULTIPLY) {
      lol_list_push_plain(factors, (lol_cell){.number = portions->at[index].amount});
    }
  }
  const lol_block *sorted = factors ? lol_list_sort(world, factors, factors) : NULL;
  for (uint32_t index = 0; index < lol_length(sorted) && !world->failed; index++) {
    value = lol_multiply(world, value, lol_cells(sorted)[index].number);
  }
  lol_sweep(world, mark);
  return value;
}

lol_number lol_portions_multiply_all(lol_world *world, const lol_portions *portions, lol_number value) {
  if (portions->count > LOL_FEW_SHARES) {
    return multiply_many(world, portions, value);
  }
  lol_number factors[LOL_FEW_SHARES];
  size_t count = 0;
  for (size_t next = 0; next < portions->count; next++) {
    if (portions->at[next].layer == LOL_MULTIPLY) {
      size_t index = count++;
      for (; index > 0 && factors[index - 1] > portions->at[next].amount; index--) {
        factors[index] = factors[index - 1];
      }
      factors[index] = portions->at[next].amount;
    }
  }
  for (size_t index = 0; index < count; index++) {
    value = lol_multiply(world, value, factors[index]);
  }
  return value;
}

const lol_block *lol_portions_block(lol_world *world, const lol_portions *portions) {
  lol_block *block = lol_list_new(world, 'n', lol_cells_for(portions->count, sizeof(lol_portion)));
  if (block) {
    memcpy(lol_own_cells(block), portions->at, portions->count * sizeof(lol_portion));
    block->count = (uint32_t)portions->count;
  }
  return block;
}

lol_number lol_layer_total(lol_world *world, size_t stat, lol_object *unit, size_t layer) {
  size_t mark = world->temporaries.count;
  const lol_portion *portions = NULL;
  size_t count = lol_list_portions(world, unit, &world->game->members[stat], NULL, NULL, layer, &portions);
  lol_portions all = {.at = (lol_portion *)portions, .count = count};
  lol_number total =
      layer == LOL_MULTIPLY ? lol_portions_multiply(world, &all, LOL_ONE) : lol_portions_sum(world, &all, layer, 0);
  lol_sweep(world, mark);
  return total;
}
