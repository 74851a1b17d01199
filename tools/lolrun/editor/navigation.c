/* Finds where a name is declared and where it is used, among the references that the check recorded. */
#include "tools/lolrun/editor/features.h"

#include <stdlib.h>
#include <string.h>

/* The short form of a member is at the same place as its implied key, so a key counts only if nothing else does. */
const struct reference *reference_at(const struct workspace *workspace, const struct document *document,
                                     size_t offset) {
  project_index(workspace, document->project);
  const struct references *references = &document->project->references;
  const struct reference *found = NULL;
  for (size_t index = 0; document->source && index < references->all.count; index++) {
    const struct reference *reference = &references->all.at[index];
    struct place place = reference->place;
    if (is_same_file(place.source, document->source) && place.offset <= offset &&
        offset <= place.offset + place.length &&
        (!found || found->kind == REFERS_TO_KEY || found->place.offset < place.offset)) {
      found = reference;
    }
  }
  return found;
}

/* Each class that takes a mixin has members of its own, all declared at one place. */
static bool is_same_member(const struct member *a, const struct member *b) {
  return a == b || (places_coincide(a->place, b->place) && strcmp(a->name, b->name) == 0);
}

static bool is_of_units(const struct reference *reference) {
  return reference->kind == REFERS_BY_NAME ||
         (reference->kind == REFERS_TO_MEMBER && !reference->member->class->is_item);
}

static bool refer_alike(const struct reference *a, const struct reference *b) {
  if (strcmp(a->name, b->name) != 0) {
    return false;
  }
  if (a->kind == REFERS_BY_NAME || b->kind == REFERS_BY_NAME) {
    return is_of_units(a) && is_of_units(b) && a->member->kind == b->member->kind;
  }
  if (a->kind != b->kind) {
    return false;
  }
  switch (a->kind) {
  case REFERS_TO_MEMBER:
  case REFERS_TO_PARAMETER:
    return is_same_member(a->member, b->member);
  case REFERS_TO_ENUM_VALUE:
    return a->type->enumeration == b->type->enumeration;
  case REFERS_TO_LOCAL:
    return a->local == b->local || places_coincide(a->local->place, b->local->place);
  case REFERS_TO_KEY:
    return a->key == b->key;
  case REFERS_TO_SYMBOL:
  case REFERS_BY_NAME:
  case REFERS_TO_BUILTIN:
  case REFERS_TO_WORD:
    break;
  }
  return true;
}

static int in_file_order(const void *left, const void *right) {
  const struct place *a = left;
  const struct place *b = right;
  int order = strcmp(a->source->path, b->source->path);
  return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static struct places find_alike(struct arena *arena, const struct document *document, const struct reference *wanted,
                                bool declarations, bool uses) {
  const struct references *references = &document->project->references;
  struct places found = {0};
  for (size_t index = 0; wanted && index < references->all.count; index++) {
    const struct reference *reference = &references->all.at[index];
    if ((reference->declares ? declarations : uses) && refer_alike(wanted, reference)) {
      PUSH(arena, found.all, reference->place);
    }
  }
  if (found.all.count > 1) {
    qsort(found.all.at, found.all.count, sizeof(*found.all.at), in_file_order);
  }
  size_t kept = 0;
  for (size_t index = 0; index < found.all.count; index++) {
    if (kept == 0 || !places_coincide(found.all.at[kept - 1], found.all.at[index])) {
      found.all.at[kept++] = found.all.at[index];
    }
  }
  found.all.count = kept;
  return found;
}

struct places find_declarations(struct arena *arena, const struct workspace *workspace, const struct document *document,
                                size_t offset) {
  return find_alike(arena, document, reference_at(workspace, document, offset), true, false);
}

struct places find_uses(struct arena *arena, const struct workspace *workspace, const struct document *document,
                        size_t offset, bool with_declarations) {
  project_add_closed_scripts(workspace, document->project);
  return find_alike(arena, document, reference_at(workspace, document, offset), with_declarations, true);
}
