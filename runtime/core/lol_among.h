/* How a unit finds the auras that reach it and the triggers that hear it, with no list of everything in the world.

   Each stat that an aura changes, and each action that a trigger with `of` hears, has a channel. A unit keeps the
   channels on which it broadcasts, by itself or by what it has equipped, and the world counts the units on each. So
   `among` is not read while nobody broadcasts, and a unit in it that does not is passed over with one test.

   A unit remembers what it found, among its caches: the items and units that reach it, what their auras come
   to, and the triggers that hear it. Each memory has a key, made of the counts in lol_changes that it depends on, and
   holds for as long as that stays the same. */
#ifndef LOL_AMONG_H
#define LOL_AMONG_H

#include "lol_sums.h"

enum { LOL_FEW_CARRIERS = 16, LOL_FEW_FACTORS = 4, LOL_FEW_SHARES = 8 };

LOL_INLINE bool lol_is_broadcast(const lol_world *world, size_t channel) {
  return world->broadcasters[channel] != 0;
}

LOL_INLINE void lol_note_write(lol_world *world, size_t counter) {
  world->changes.fields[counter]++;
}

/* Goes just before a write to a field whose list is an entry of an `among`. A unit that comes or goes outdates only the
   memories of the channels that it broadcasts on, so most deaths and arrivals outdate none. */
void lol_note_roster(lol_world *world, const lol_block *before, const lol_block *after);

/* Whether the two values compare differently with the threshold. */
LOL_INLINE bool lol_crosses(lol_number before, lol_number after, lol_number threshold) {
  return (before < threshold) != (after < threshold) || (before > threshold) != (after > threshold);
}

LOL_INLINE bool lol_is_bounding(const lol_world *world) {
  return world->bounding;
}

/* A read that is being clamped sees other fields as stored, so what may read equipment or bounds tells the two apart.
 */
LOL_INLINE int64_t lol_memory_key(const lol_world *world, size_t counter, size_t channel, bool reads_equipment) {
  const lol_changes *changes = &world->changes;
  uint64_t key = changes->upheavals + changes->fields[counter] + changes->rosters[channel % LOL_CHANNEL_FLAGS];
  return (int64_t)(reads_equipment ? 2 * (key + changes->moves) + world->bounding : key);
}

/* Every memory starts with its key. */
LOL_INLINE bool lol_remembers(const lol_object *unit, const int64_t *memory, unsigned index, int64_t key) {
  return lol_is_current(unit, index) && *memory == key;
}

typedef struct lol_remembered_sources {
  int64_t key;
  uint64_t count;
  lol_object *at[LOL_FEW_CARRIERS];
} lol_remembered_sources;

typedef struct lol_remembered_auras {
  int64_t key;
  uint64_t factor_count;
  lol_number bonus, percent, factors[LOL_FEW_FACTORS];
} lol_remembered_auras;

enum { LOL_SOURCES_CELLS = 2 + LOL_FEW_CARRIERS, LOL_AURAS_CELLS = 4 + LOL_FEW_FACTORS };

/* Those among a unit that broadcast on one channel, in order; or the items and units on them that do. */
typedef struct lol_among {
  lol_object **at; /* `few`, or a temporary */
  size_t count, capacity;
  size_t channel;
  uint16_t flag; /* of that channel; see lol_channel_flag */
  lol_object *few[LOL_FEW_CARRIERS];
} lol_among;

LOL_INLINE void lol_among_clear(lol_among *among, size_t channel) {
  among->at = among->few;
  among->count = 0;
  among->capacity = LOL_FEW_CARRIERS;
  among->channel = channel;
}

/* Makes room for so many more. False if it failed. */
bool lol_among_enlarge(lol_world *world, lol_among *among, size_t more);

LOL_INLINE bool lol_among_reserve(lol_world *world, lol_among *among, size_t more) {
  return !LOL_UNLIKELY(more > among->capacity - among->count) || lol_among_enlarge(world, among, more);
}

/* Who broadcasts is as good as random, so each is written and then counted or not, with no branch to mispredict. */
LOL_INLINE void lol_among_add(lol_world *world, lol_among *among, lol_object *unit) {
  if (unit && lol_among_reserve(world, among, 1)) {
    among->at[among->count] = unit;
    among->count += (unit->flags & among->flag) != 0;
  }
}

LOL_INLINE void lol_among_begin(lol_world *world, lol_among *among, lol_object *unit, size_t channel) {
  lol_among_clear(among, channel);
  among->flag = lol_channel_flag(channel);
  lol_among_add(world, among, unit);
}

LOL_INLINE void lol_among_add_list(lol_world *world, lol_among *among, const lol_block *units) {
  uint32_t count = lol_length(units);
  const lol_cell *cells = lol_members(units);
  if (LOL_UNLIKELY(count > LOL_FREE_WALK)) {
    lol_spend(world, count / LOL_MEMBERS_A_STEP);
  }
  if (!lol_among_reserve(world, among, count)) {
    return;
  }
  uint16_t flag = among->flag;
  lol_object **end = among->at + among->count;
  for (uint32_t index = 0; index < count; index++) {
    lol_object *unit = lol_resolve(world, cells[index].ref);
    *end = unit;
    end += unit && (unit->flags & flag);
  }
  among->count = (size_t)(end - among->at);
}

/* Lists the sources on the carriers: each once, and for each the unit itself and then its items as `equipped` has them.
   It passes over the carrier `except`, which may be NULL. */
void lol_among_sources(lol_world *world, const lol_among *carriers, const lol_object *except, lol_among *sources);

void lol_among_cache(const lol_world *world, const lol_among *sources, lol_object *unit, lol_remembered_sources *memory,
                     unsigned index, int64_t key);

/* A read inside this one may change the unit's memory, so the list is copied. */
LOL_INLINE void lol_among_recall(lol_among *sources, const lol_remembered_sources *memory) {
  sources->at = sources->few;
  sources->count = (size_t)memory->count;
  memcpy((void *)sources->few, (const void *)memory->at, sizeof memory->at / 2);
  if (memory->count > LOL_FEW_CARRIERS / 2) {
    memcpy((void *)sources->few, (const void *)memory->at, sizeof memory->at);
  }
}

LOL_INLINE int64_t lol_among_count(const lol_among *among) {
  return (int64_t)among->count;
}

LOL_INLINE lol_object *lol_among_at(const lol_among *among, size_t index) {
  return among->at[index];
}

/* What one item or aura has in one layer of a stat. */
typedef struct lol_portion {
  lol_number amount;
  lol_object *source;
  const char *aura; /* its name; NULL for an item's own share */
  uint32_t rivals;  /* the same number for all the unique auras of one name, and else 0 */
  uint32_t earlier; /* in a unique one: the position, plus 1, of the unique one before it, or 0 */
  uint16_t layer;
  bool is_off; /* only `explain` lists such an item */
} lol_portion;

/* Those of one read of a stat. */
typedef struct lol_portions {
  lol_portion *at; /* `few`, or a temporary */
  size_t count, capacity;
  uint32_t last_unique;               /* as lol_portion.earlier */
  lol_number totals[LOL_LAYER_COUNT]; /* of those that have been folded */
  lol_portion few[LOL_FEW_SHARES];
} lol_portions;

LOL_INLINE void lol_portions_clear(lol_portions *portions) {
  portions->at = portions->few;
  portions->count = 0;
  portions->capacity = LOL_FEW_SHARES;
  portions->last_unique = 0;
  portions->totals[LOL_BONUS] = 0;
  portions->totals[LOL_PERCENT] = 0;
}

LOL_INLINE void lol_portions_push(lol_world *world, lol_portions *portions, lol_portion portion) {
  if (LOL_UNLIKELY(portions->count == portions->capacity)) {
    lol_portion *room = lol_double_room(world, portions->at, portions->count, sizeof(lol_portion));
    if (!room) {
      return;
    }
    portions->at = room;
    portions->capacity *= 2;
  }
  portions->at[portions->count++] = portion;
}

LOL_INLINE uint64_t lol_strength(lol_number amount, size_t layer) {
  lol_number neutral = layer == LOL_MULTIPLY ? LOL_ONE : 0;
  return amount < neutral ? (uint64_t)neutral - (uint64_t)amount : (uint64_t)amount - (uint64_t)neutral;
}

LOL_INLINE void lol_portions_add(lol_world *world, lol_portions *portions, size_t layer, lol_number amount,
                                 lol_object *source, const char *aura, size_t rivals) {
  lol_portion portion = {amount, source, aura, (uint32_t)rivals, portions->last_unique, (uint16_t)layer, false};
  for (uint32_t next = rivals ? portions->last_unique : 0; next > 0; next = portions->at[next - 1].earlier) {
    lol_portion *rival = &portions->at[next - 1];
    if (rival->rivals == rivals && rival->layer == layer) {
      if (lol_strength(amount, layer) > lol_strength(rival->amount, layer)) {
        rival->amount = amount;
        rival->source = source;
      }
      return;
    }
  }
  lol_portions_push(world, portions, portion);
  if (rivals && !world->failed) {
    portions->last_unique = (uint32_t)portions->count;
  }
}

LOL_INLINE void lol_portions_add_off(lol_world *world, lol_portions *portions, size_t layer, lol_object *item) {
  lol_portions_push(world, portions,
                    (lol_portion){layer == LOL_MULTIPLY ? LOL_ONE : 0, item, NULL, 0, 0, (uint16_t)layer, true});
}

LOL_INLINE int64_t lol_portion_count(const lol_portions *portions) {
  return (int64_t)portions->count;
}

/* `total` with the portions of one layer added. */
LOL_INLINE lol_number lol_portions_sum(lol_world *world, const lol_portions *portions, size_t layer, lol_number total) {
  for (size_t index = 0; index < portions->count; index++) {
    total = portions->at[index].layer == layer ? lol_add(world, total, portions->at[index].amount) : total;
  }
  return total;
}

/* Adds up the auras' `bonus` and `percent`, and leaves only the factors as portions. */
LOL_INLINE void lol_portions_fold(lol_world *world, lol_portions *portions) {
  size_t kept = 0;
  portions->totals[LOL_MULTIPLY] = 0;
  for (size_t index = 0; index < portions->count; index++) {
    lol_portion portion = portions->at[index];
    bool is_factor = portion.layer == LOL_MULTIPLY;
    portions->totals[portion.layer] = lol_add(world, portions->totals[portion.layer], is_factor ? 0 : portion.amount);
    portions->at[kept].amount = portion.amount;
    portions->at[kept].layer = LOL_MULTIPLY;
    kept += is_factor;
  }
  portions->count = kept;
}

LOL_INLINE lol_number lol_portions_total(const lol_portions *portions, size_t layer) {
  return portions->totals[layer];
}

LOL_INLINE void lol_portions_cache(const lol_world *world, const lol_portions *portions, lol_object *unit,
                                   lol_remembered_auras *memory, unsigned index, int64_t key) {
  if (portions->count > LOL_FEW_FACTORS || !lol_may_cache(world)) {
    return;
  }
  memory->key = key;
  memory->factor_count = portions->count;
  memory->bonus = portions->totals[LOL_BONUS];
  memory->percent = portions->totals[LOL_PERCENT];
  for (size_t factor = 0; factor < portions->count; factor++) {
    memory->factors[factor] = portions->at[factor].amount;
  }
  lol_mark_current(unit, index);
}

LOL_INLINE void lol_portions_recall(lol_portions *portions, const lol_remembered_auras *memory) {
  portions->count = (size_t)memory->factor_count;
  portions->totals[LOL_BONUS] = memory->bonus;
  portions->totals[LOL_PERCENT] = memory->percent;
  for (size_t factor = 0; factor < portions->count; factor++) {
    portions->few[factor].layer = LOL_MULTIPLY;
    portions->few[factor].amount = memory->factors[factor];
  }
}

/* `value` times each portion of the `multiply` layer, one at a time in ascending order. */
lol_number lol_portions_multiply_all(lol_world *world, const lol_portions *portions, lol_number value);

LOL_INLINE lol_number lol_portions_multiply(lol_world *world, const lol_portions *portions, lol_number value) {
  if (portions->count == 1 && portions->at[0].layer == LOL_MULTIPLY) {
    return lol_multiply(world, value, portions->at[0].amount);
  }
  return lol_portions_multiply_all(world, portions, value);
}

/* Their bytes, as a temporary that a table's entry can give. */
const lol_block *lol_portions_block(lol_world *world, const lol_portions *portions);

/* Runs one of the stat's lol_portion_lister, and gives how many portions there are. They are a temporary. */
LOL_INLINE size_t lol_list_portions(lol_world *world, lol_object *unit, const lol_member *stat,
                                    const lol_cell *arguments, const char *given, size_t layer,
                                    const lol_portion **portions) {
  const lol_block *block =
      stat->portions[layer].list.run ? LOL_RUN(world, stat->portions[layer].list, unit, arguments, given).block : NULL;
  *portions = block && !world->failed ? block->data : NULL;
  return *portions ? block->count : 0;
}

/* One layer of a unit's stat that has listers, for a script. */
lol_number lol_layer_total(lol_world *world, size_t stat, lol_object *unit, size_t layer);

#endif
