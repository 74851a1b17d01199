/* copy(object): a new object with the same fields, that holds copies of what the first one holds. */
#include "lol_functions.h"
#include "lol_holding.h"
#include "lol_maps.h"

enum { STEPS_AN_OBJECT = 4 };

static const lol_type reference_map_type = {.kind = LOL_MAP, .key = &lol_number_type, .element = &lol_number_type};

typedef struct copier {
  lol_world *world;
  lol_block *originals, *copies; /* the references to each, as plain numbers */
  lol_block *equippings;         /* each original's place in the order of equipping */
  const lol_block *twins;        /* a map from the first list to the second */
} copier;

static size_t count_objects(const lol_object *object) {
  size_t count = 1;
  for (const lol_object *item = object->first; item; item = lol_next_held(item)) {
    count += count_objects(item);
  }
  return count;
}

/* Everything after the links is copied as it is, but the timer is in no queue yet. */
static lol_object *copy_state(lol_world *world, const lol_object *original) {
  const lol_class *class_of = lol_class_of(world, original);
  lol_object *copy = lol_new(world, class_of);
  if (!copy) {
    return NULL;
  }
  lol_cell *fields = lol_fields(class_of, copy);
  memcpy(fields, lol_fields(class_of, original), class_of->size - (size_t)((char *)fields - (char *)copy));
  for (uint32_t index = 0; index < class_of->field_count; index++) {
    lol_block_retain(class_of->shape[index] == 'b' ? fields[index].block : NULL);
  }
  if (class_of->traits & LOL_TIMED) {
    lol_timer_of(class_of, copy)->alarm = 0;
  }
  if ((class_of->traits & (LOL_ITEM | LOL_BROADCASTS)) == LOL_BROADCASTS) {
    lol_find_channels(world, copy, UINT64_MAX);
  }
  return copy;
}

/* An item whose last effects are running is left out: its timer has stopped, so its copy would last for ever. */
static lol_object *copy_tree(copier *c, const lol_object *original, lol_object *holder) {
  lol_world *world = c->world;
  lol_object *copy = copy_state(world, original);
  if (!copy || (holder && !lol_attach(world, holder, copy))) {
    return NULL;
  }
  lol_list_push(c->originals, (lol_cell){.ref = lol_ref_of(original)});
  lol_list_push(c->copies, (lol_cell){.ref = lol_ref_of(copy)});
  const lol_class *class_of = lol_class_of(world, original);
  bool has_order = class_of->traits & (LOL_ITEM | LOL_TIMED);
  lol_list_push(c->equippings, (lol_cell){.ref = has_order ? *lol_order_of(class_of, original) : 0});
  for (const lol_object *item = original->first; item && !world->failed; item = lol_next_held(item)) {
    if (!(item->flags & LOL_DYING)) {
      copy_tree(c, item, copy);
    }
  }
  return copy;
}

/* The value with each reference to an original changed to its copy. A list that has none stays as it is. */
static lol_cell redirect(const copier *c, char shape, lol_cell value) {
  if (shape == 'o') {
    const lol_cell *twin = value.ref ? lol_map_find(c->world, &reference_map_type, c->twins, value) : NULL;
    return twin ? *twin : value;
  }
  const lol_block *list = shape == 'b' ? value.block : NULL;
  if (!list || (list->shape != 'o' && list->shape != 'b') || list->references == 0) {
    return value;
  }
  lol_spend(c->world, 1 + list->count / LOL_MEMBERS_A_STEP);
  lol_block *changed = NULL;
  for (uint32_t index = 0; index < list->count && !c->world->failed; index++) {
    lol_cell member = lol_cells(list)[index];
    lol_cell redirected = redirect(c, list->shape, member);
    if (!changed && (list->shape == 'o' ? redirected.ref != member.ref : redirected.block != member.block)) {
      changed = lol_list_new(c->world, list->shape, list->count);
      while (changed && changed->count < index) {
        lol_list_push(changed, lol_cells(list)[changed->count]);
      }
    }
    if (changed) {
      lol_list_push(changed, redirected);
    }
  }
  return changed ? (lol_cell){.block = changed} : value;
}

static void redirect_fields(const copier *c, lol_object *copy) {
  const lol_class *class_of = lol_class_of(c->world, copy);
  lol_cell *fields = lol_fields(class_of, copy);
  lol_spend(c->world, class_of->field_count / LOL_FREE_WALK);
  for (uint32_t index = 0; index < class_of->field_count && !c->world->failed; index++) {
    lol_cell value = redirect(c, class_of->shape[index], fields[index]);
    if (class_of->shape[index] == 'b') {
      lol_block_retain(value.block);
      lol_block_release(c->world, fields[index].block);
    }
    fields[index] = value;
  }
}

/* What a copied unit carries counts as equipped in the same order as before, and its timers go on. */
static void resume(const copier *c, bool of_unit) {
  lol_world *world = c->world;
  const lol_block *copies = lol_list_sort(world, c->copies, c->equippings);
  const lol_block *equippings = lol_list_sort(world, c->equippings, c->equippings);
  for (uint32_t index = 0; !world->failed && index < lol_length(copies); index++) {
    lol_object *copy = lol_resolve(world, lol_cells(copies)[index].ref);
    const lol_class *class_of = lol_class_of(world, copy);
    if (of_unit && lol_cells(equippings)[index].ref) {
      *lol_order_of(class_of, copy) = ++world->equippings;
    }
    if (class_of->traits & LOL_TIMED) {
      if (!of_unit) {
        *lol_timer_of(class_of, copy) = (lol_timer){0};
      }
      lol_timer *timer = lol_timer_of(class_of, copy);
      if (of_unit && !(class_of->traits & LOL_ITEM) && !timer->expires && !timer->ticks) {
        lol_start_timer(world, class_of, copy); /* the original is expiring, and its copy must not last for ever */
      }
      lol_schedule(world, copy);
    }
  }
}

lol_object *lol_copy_object(lol_world *world, const lol_object *object) {
  if (!object) {
    lol_fail(world, LOL_ERROR_RULE, "cannot copy none: there is no object here, or it was destroyed");
    return NULL;
  }
  size_t mark = world->temporaries.count;
  size_t count = count_objects(object);
  lol_spend(world, (int64_t)count * STEPS_AN_OBJECT);
  copier c = {.world = world, .originals = lol_list_new(world, 'n', count)};
  c.copies = lol_list_new(world, 'n', count);
  c.equippings = lol_list_new(world, 'n', count);
  lol_object *copy = world->failed ? NULL : copy_tree(&c, object, NULL);
  c.twins = lol_map_sort(world, &reference_map_type, c.originals, c.copies, LOL_ERROR_RULE);
  for (uint32_t index = 0; !world->failed && index < c.copies->count; index++) {
    redirect_fields(&c, lol_resolve(world, lol_cells(c.copies)[index].ref));
  }
  if (!world->failed) {
    resume(&c, !lol_is_item(world, object));
  }
  lol_sweep(world, mark);
  return world->failed ? NULL : copy;
}
