/* The files that an editor has open, and the games that they belong to, checked as they stand in the editor.

   Nothing in this folder knows a protocol. Paths are absolute, but for those of the files of a built-in game. */
#ifndef TOOLS_LOLRUN_EDITOR_WORKSPACE_H
#define TOOLS_LOLRUN_EDITOR_WORKSPACE_H

#include "codegen/check/references.h"
#include "codegen/pipeline.h"

/* What a check may take. Past it, the game gets an error and the editor's session goes on. */
#define CHECK_MEMORY_LIMIT ((size_t)1 << 30)
#define CHECK_MILLISECONDS 10000

/* Which game a file is checked in. */
struct home {
  const char *spec;                         /* the path of the main file */
  const struct embedded_file *const *files; /* that hold it, or NULL for the disk */
  VECTOR(const char *) mods;
  bool is_lost;       /* no game was found, and an empty one stands in */
  const char *advice; /* then what to tell the user; NULL for a file that has nothing to do with lol */
};

/* A game with its mods and its open scripts. All from `arena` on is remade by each check. */
struct project {
  struct arena own;
  struct home home;
  bool is_stale;
  struct memory_scope scope;

  struct arena arena;
  struct diagnostics diagnostics;
  struct checked_spec spec;
  struct references references;
  bool is_indexed, has_closed_scripts; /* see the functions on projects below */
};

struct document {
  struct arena own;
  const char *path;
  const char *label; /* what the editor calls it */
  int64_t version;
  bool is_script;
  struct buffer text; /* with \n line ends */
  uint64_t heading;   /* a hash of the lines that decide its home */
  enum { HOME_UNKNOWN, HOME_GUESSED, HOME_SETTLED } certainty;
  struct project *project;
  const struct source *source; /* in the project's last check, or NULL */
};

/* Starts as {.arena = arena}. */
struct workspace {
  struct arena *arena;
  VECTOR(const char *) folders; /* to search for games in, besides those above a file */
  const char *spec;             /* the game of every script that does not name another, or NULL */
  VECTOR(const char *) mods;    /* of every script */
  VECTOR(struct document *) documents;
  VECTOR(struct project *) projects;
};

struct document *workspace_open(struct workspace *workspace, const char *path, const char *label, bool is_script);
void workspace_close(struct workspace *workspace, struct document *document);
void workspace_free(struct workspace *workspace);

/* Replaces the bytes from `start` to `end` of a document's text. */
void document_edit(struct workspace *workspace, struct document *document, size_t start, size_t end, const char *bytes,
                   size_t length);

/* Says that any file on the disk may have changed. */
void workspace_doubt_disk(struct workspace *workspace);

/* Finds the homes and makes the checks that are due. The functions of features.h need that done. */
void workspace_refresh(struct workspace *workspace);

/* Whether they lead to one file by one name, through links to folders too. */
bool is_same_path(const char *path, const char *tidy_path);

/* The open document of a file, or NULL. */
struct document *workspace_find(const struct workspace *workspace, const char *path);

/* Completes the references, and gives the game of as much as could be read. Only questions need that. */
void project_index(const struct workspace *workspace, struct project *project);

/* Checks the scripts of the project's game that are not open, for their references alone. */
void project_add_closed_scripts(const struct workspace *workspace, struct project *project);

/* Reads the disk as the editor has it. */
struct overlay {
  const struct workspace *workspace;
  const struct diagnostics *mended; /* a file with an error here gives as much of it as is YAML; may be NULL */
  const struct document *replaced;  /* reads as `replacement`; may be NULL */
  const char *replacement;
};

struct file_reader overlay_reader(const struct overlay *overlay);

/* Reads a home's files and reports nothing. Some may be missing, or all. */
struct spec_files home_load(struct arena *arena, const struct overlay *overlay, const struct home *home);
bool home_check(struct arena *arena, struct diagnostics *diagnostics, const struct overlay *overlay,
                const struct home *home, struct references *references, struct checked_spec *spec);

/* Checks a script against a game that may have errors. */
void check_lone_script(struct diagnostics *diagnostics, struct game *game, const struct source *source);

/* homes.c. A guess is quick, and is right if the check of that home has the file and, for a main file, no errors.
   Its `spec` is NULL if there is nothing to go by. */
struct home guess_home(struct arena *arena, const struct workspace *workspace, const struct document *document);
struct home find_home(struct arena *arena, const struct workspace *workspace, const struct document *document);
bool is_yaml_path(const char *path);
bool is_script_path(const char *path);

struct paths {
  VECTOR(const char *) all;
};

/* Adds the files that `is_wanted` likes, in a folder and up to `depth` levels below it. */
void find_files(struct arena *arena, const struct workspace *workspace, const char *folder, int depth,
                bool (*is_wanted)(const char *path), struct paths *found);

/* index.c. Adds the references that the YAML itself makes, outside formulas. */
void index_document(const struct game *game, const struct yaml *document);

#endif
