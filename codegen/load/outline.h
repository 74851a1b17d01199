/* As much of a spec's classes as it takes to read the columns of its tables, before anything is checked. */
#ifndef CODEGEN_LOAD_OUTLINE_H
#define CODEGEN_LOAD_OUTLINE_H

#include "codegen/spec.h"

enum { MAX_MIXINS = 200 }; /* of one class, by any path; the sum of their modifiers is a formula so deep */

enum class_kind { KIND_UNKNOWN, KIND_UNIT, KIND_ITEM };

struct outline_member {
  const char *name;
  const char *section; /* "fields" or "stats" */
  bool is_text;
};

struct outline_class {
  const char *parent;        /* or NULL */
  enum class_kind kind;      /* unknown for a row that has a parent */
  VECTOR(const char *) with; /* the names of its mixins */
  size_t last_search;        /* that came by, so that one visits a mixin once */
  VECTOR(struct outline_member *) members;
  struct map members_by_name; /* as spelt, folded, and loose */
};

struct outline {
  struct arena *arena;
  struct map classes, mixins;
  size_t *search_count;
  struct map held;      /* the names that `holds` gives */
  struct map spellings; /* of all fields, stats, actions and slots: the same three ways */
};

struct outline outline_start(struct arena *arena);
void outline_add_document(struct outline *outline, const struct yaml *document);
void outline_add_patches(struct outline *outline, const struct yaml *document); /* once all the classes are in */
struct outline_class *outline_add_class(struct outline *outline, const char *name, const char *parent);
void outline_add_mixins(struct outline *outline, struct outline_class *class, const struct yaml *names);
void outline_add_member(struct outline *outline, struct outline_class *class, struct outline_member member);

/* Unknown if a parent is missing, or the parents go in a circle. */
enum class_kind outline_kind(const struct outline *outline, const struct outline_class *class);

/* The first declaration, among the class and its parents, of what has this name, or else `folded`. */
const struct outline_member *outline_find_member(const struct outline *outline, const struct outline_class *class,
                                                 const char *name, const char *folded);
const struct outline_member *outline_find_loosely(const struct outline *outline, const struct outline_class *class,
                                                  const char *header); /* see loose_name */
void outline_suggest_member(const struct outline *outline, const struct outline_class *class,
                            struct suggestion *suggestion);

/* The name that a header means, whatever its letter case, and with `is_loose` whatever its marks. */
const char *outline_spelling(const struct outline *outline, const char *header, bool is_loose);

#endif
