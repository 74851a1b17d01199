/* The stages of the compiler, in order. Each reports its errors, and the next runs only if it can make sense of the
 * rest.
 */
#ifndef CODEGEN_SPEC_H
#define CODEGEN_SPEC_H

#include "codegen/base/diagnostics.h"
#include "codegen/base/reader.h"
#include "codegen/check/game.h"

enum { MAX_INHERITANCE_DEPTH = 100 };

struct yaml_entry {
  struct yaml *key, *value; /* the key is a scalar, and no other entry of its map has the same text */
};

/* What an imported table adds to a node of its document. Each node has one of these parts. */
struct imported {
  lol_kind kind; /* of a scalar that is a cell's plain value; its text is then only for people, but a class's name */
  lol_cell value;
  const struct yaml *it;   /* of a formula under `columns`: the cell */
  const struct yaml *type; /* of a constant */
  const char *row_name;    /* of the name of a class: see struct class */
};

struct yaml {
  enum { YAML_SCALAR, YAML_LIST, YAML_MAP, YAML_BROKEN /* its error is reported already */ } kind;
  struct place place;
  struct snippet scalar; /* a missing value is an empty plain scalar */
  VECTOR(struct yaml *) items;
  VECTOR(struct yaml_entry *) entries;
  const struct imported *imported;
  const struct yaml *replaced; /* in a patch: the version whose place it takes */
};

/* What to compile. Whatever is left zero has its default. */
struct spec_request {
  const char *path;                 /* of the main file */
  const struct file_reader *reader; /* NULL for the disk */
  const char *const *mods;          /* paths, in the order in which they apply */
  size_t mod_count;
  const struct file_reader *mod_reader; /* NULL for `reader` */
  bool confines_game, confines_mods;    /* each main file may then include only what is in its own folder */
  uint64_t max_steps;            /* for all the constants together; by default each has the usual limit to itself */
  struct references *references; /* where to record what each name refers to, or NULL */
};

struct spec_files {
  VECTOR(struct source *) sources; /* by source->index; the main file is first */
  VECTOR(struct yaml *) documents; /* a map for each; a table's has `units` and `items`, with SNIPPET_CELL scalars */
  VECTOR(const char *) paths;      /* of every file that it names, even one that could not be read */
  VECTOR(const char *) folders;    /* those that globs looked in, where a new file would change the spec */
  VECTOR(size_t) mod_starts;       /* the index of each mod's main file, which what it includes follows */
  uint64_t max_steps;              /* that of the request */
  struct references *references;   /* the request's */
};

/* Reads the file, the mods and all that they include, and checks `format` and `include`. False if a file could not be
   read as a whole, so that names would be missing; it may report errors and still give true. */
bool spec_load(struct arena *arena, struct diagnostics *diagnostics, const struct spec_request *request,
               struct spec_files *files);

/* Declares the classes and checks every body. The game is fit for the analysis even after errors. */
struct game *spec_declare(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files);

/* Works out what each body reads and does, sets member->pure, and reports cycles among stats and among defaults.
   It skips what has a NODE_INVALID or lacks a type. */
struct analysis *spec_analyse(struct game *game, struct diagnostics *diagnostics);

/* What needs the analysis: checks purity, and if there are no errors evaluates the constants and the class settings. */
void spec_finish(struct game *game, struct diagnostics *diagnostics);

/* Warns of a header or a C name that the C library has too. Only for a game with no errors. */
void warn_of_c_clashes(const struct game *game, const struct spec_files *files, struct diagnostics *diagnostics);

/* <game>.h, and the definitions of its functions, which the C back end puts at the end of <game>.c. */
void emit_api_header(const struct game *game, struct buffer *out);
void emit_api_functions(const struct game *game, struct buffer *out);

/* The JSON Schema of specs, with this game's classes and stats offered as completions. */
void emit_schema(const struct game *game, struct buffer *out);

#endif
