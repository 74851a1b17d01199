/* The state of the emitter, and how it names a game's things in C. */
#ifndef CODEGEN_EMIT_EMITTER_H
#define CODEGEN_EMIT_EMITTER_H

#include "codegen/analysis/analysis.h"
#include "codegen/emit/writer.h"

struct function;

/* A C function that something has asked for. Only those are written, so the output has nothing unused. */
struct routine {
  const char *name;
  void (*write)(struct function *function, const struct routine *routine);
  const void *subject, *detail;
};

/* What items do to a stat, in order (the first takes in the base and the bonus layer), and to an action. */
enum sum_kind { SUM_ADDED, SUM_PERCENT, SUM_FACTORS, SUM_BEFORE, SUM_AFTER, SUM_KIND_COUNT };

/* Where a unit caches one of them. */
struct sum_place {
  enum sum_kind kind;
  bool needed, cached;
  unsigned index;
};

struct member_sums {
  struct sum_place places[SUM_KIND_COUNT];
  bool modified;
};

/* What all the classes under one root have in common. */
struct family {
  uint32_t most_fields;
  unsigned sum_count;
};

struct emitter {
  const struct game *game;
  struct analysis *analysis;
  struct arena *arena;
  struct buffer data, prototypes, definitions;
  struct map taken; /* C names */
  struct map known; /* routines and data, by what they are for */
  VECTOR(struct routine *) routines;
  size_t routines_written;

  const char **class_names, **file_names; /* by id, and by source->index */
  const char **field_names;               /* by member->id */
  struct family **families;               /* by class->id */
  struct member_sums *sums;               /* by member->id */
  uint32_t *sums_affected;                /* by class->id: see lol_class.sums */
  const struct class **fill_classes;      /* by class->id: the ancestor whose fields are set up in the same way */
};

/* routines.c */

/* The name of the routine that `write` makes of these two things. `hint` is what it should be called. */
const char *routine_for(struct emitter *emitter, void (*write)(struct function *, const struct routine *),
                        const void *subject, const void *detail, const char *hint);
void write_pending_routines(struct emitter *emitter);

/* Moves what has been written so far to `out`, with `tables` between the prototypes and the definitions. */
void flush_sections(struct emitter *emitter, const char *tables, struct buffer *out);

/* names.c */

void name_everything(struct emitter *emitter, struct writer *writer);
const char *static_name(struct emitter *emitter, const char *hint);
const char *class_id(const struct emitter *emitter, const struct class *class); /* LOL_NO_CLASS for NULL */
const char *member_title(struct emitter *emitter, const struct member *member); /* "hero.health" */

/* "file, line, column" for LOL_CHECK, and LOL_AT of the same; the site is "0" if the place is nowhere. */
const char *site_arguments(struct emitter *emitter, struct place place);
const char *site_of(struct emitter *emitter, struct place place);

/* The cell of a field, given C for its object. */
const char *field_cell(struct emitter *emitter, const struct member *field, const char *object);

/* values.c */

bool is_block(const lol_type *type);
const char *c_type(const lol_type *type); /* ends so that a name can follow; NULL is void */
const char *type_address(struct emitter *emitter, const lol_type *type);
const char *number_literal(struct emitter *emitter, lol_number number);
const char *value_literal(struct emitter *emitter, const lol_type *type, lol_cell value);

/* With no (lol_cell) before it. */
const char *constant_initialiser(struct emitter *emitter, const lol_type *type, lol_cell value);

const char *to_cell(struct emitter *emitter, const lol_type *type, const char *value);
const char *from_cell(struct emitter *emitter, const lol_type *type, const char *cell);
const char *datum_initialiser(struct emitter *emitter, const char *name, const lol_type *type, const char *value);

/* Whether the formula is a literal or a constant, perhaps with a minus before it. */
bool is_constant(const struct node *node, lol_cell *value);

/* Whether an object, which may be NULL, is of the node's class or tag. */
const char *kind_test(struct emitter *emitter, const struct node *node, const char *object);
const char *class_test(struct emitter *emitter, const struct class *class, const char *object);

/* The big parts of the files. */
void write_enum_and_tag_tables(struct emitter *emitter, struct writer *writer);
void write_game_tables(struct emitter *emitter, struct writer *writer);
void write_tools_file(struct emitter *emitter, struct writer *writer);
void write_tests_file(struct emitter *emitter, struct writer *writer);

#define FORMAT(emitter, ...) arena_format((emitter)->arena, __VA_ARGS__)

#endif
