/* The types that a world keeps for its host. A root's type is in no table of the game, and a list that was read from a
   root may outlast the root, so each such type is made once and stays until the world is destroyed. */
#include "lol_host.h"

struct lol_kept_type {
  lol_type type;
  lol_kept_type *containers; /* the lists and maps whose members are of this type */
  lol_kept_type *next;       /* that has the same members as this one */
};

static bool has_class(lol_kind kind) {
  return kind == LOL_OBJECT || kind == LOL_CLASS;
}

const lol_type *lol_keep_type(lol_world *world, const lol_type *type) {
  if (!type) {
    return NULL;
  }
  lol_type wanted = {.kind = type->kind,
                     .class_id = has_class(type->kind) ? type->class_id : 0,
                     .enumeration = type->enumeration,
                     .element = lol_keep_type(world, type->element),
                     .key = lol_keep_type(world, type->key)};
  if (world->failed) {
    return NULL;
  }
  lol_kept_type **first = wanted.element ? &((lol_kept_type *)wanted.element)->containers : &world->host.types;
  lol_kept_type *kept = *first;
  while (kept && (kept->type.kind != wanted.kind || kept->type.class_id != wanted.class_id ||
                  kept->type.enumeration != wanted.enumeration || kept->type.key != wanted.key)) {
    kept = kept->next;
  }
  if (!kept) {
    kept = lol_allocate(world, sizeof *kept);
    if (!kept) {
      return NULL;
    }
    *kept = (lol_kept_type){.type = wanted, .next = *first};
    *first = kept;
  }
  return &kept->type;
}

void lol_free_types(lol_world *world, lol_kept_type *first) {
  while (first) {
    lol_kept_type *next = first->next;
    lol_free_types(world, first->containers);
    lol_deallocate(world, first, sizeof *first);
    first = next;
  }
}

bool lol_same_type(const lol_type *a, const lol_type *b) {
  if (!a || !b) {
    return a == b;
  }
  return a->kind == b->kind && a->class_id == b->class_id && a->enumeration == b->enumeration &&
         lol_same_type(a->key, b->key) && lol_same_type(a->element, b->element);
}
