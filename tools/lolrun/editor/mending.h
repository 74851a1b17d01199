/* Makes text that is half typed fit to be checked. */
#ifndef TOOLS_LOLRUN_EDITOR_MENDING_H
#define TOOLS_LOLRUN_EDITOR_MENDING_H

#include "codegen/spec.h"

/* Blanks the lines that keep a text from being YAML, and gives its tree, or NULL. All else stays where it was. */
struct yaml *mend_yaml(struct arena *arena, char *text);

/* What stands for the word at the cursor. No game has this name. */
#define CURSOR_MARK "lol_cursor_mark"

/* Code that stops at the cursor. */
struct open_code {
  const char *closers; /* what ends all its brackets, texts and blocks */
  enum { EXPECTS_VALUE, EXPECTS_STATEMENT, EXPECTS_CLASS, EXPECTS_TYPE, EXPECTS_GAME, EXPECTS_NO_NAME } expects;
};

struct open_code close_code(struct arena *arena, const char *code, bool is_statements);

/* A file with CURSOR_MARK in place of a word, and mended around it. */
struct marked_text {
  const char *text; /* NULL if nothing could make sense of it */
  struct open_code code;

  /* Only in YAML. */
  VECTOR(const char *) path; /* the keys above the mark */
  const struct yaml *map;    /* if the mark is a key, the map that has it */
};

/* The word is the bytes from `start` to `end`, and the mark starts where it did. */
struct marked_text mark_script(struct arena *arena, const char *text, size_t start);
struct marked_text mark_yaml(struct arena *arena, const char *text, size_t start, size_t end);

#endif
