/* What <game>_tools.c adds for `lolrun`: sources, docs, constants and examples. A shipped game has none of it. */
#ifndef LOL_TOOLS_H
#define LOL_TOOLS_H

#include "lol_tables.h"

/* One scalar of a class or rule, where it is written. Inherited ones are found through lol_class.parent. */
typedef struct lol_part {
  uint32_t class_id; /* LOL_NO_CLASS for a rule's or a constant's */
  const char *path;  /* in long form: "doc", "bonus.life", "fields.weight.min", "actions.hit.do", "rules.battle.do" */
  const char *text;
  lol_site site;
} lol_part;

/* One scalar of an example, with what it takes to point into its file. */
typedef struct lol_passage {
  const char *text;
  uint32_t file, offset, style; /* the arguments of snippet_from_scalar */
} lol_passage;

typedef struct lol_example {
  const char *title;
  uint32_t class_id; /* the class that it is written in, or LOL_NO_CLASS */
  lol_site site;
  uint32_t passage_count; /* more than one if it is written as a YAML list */
  const lol_passage *passages;
} lol_example;

/* <game>_tools.c exports one of these as `<game>_tools`; <game>.c exports the lol_game `<game>_game`. */
typedef struct lol_tools {
  uint32_t format;
  const lol_game *game; /* the same game, with the same layout, built with trace hooks */
  const char *doc;
  const char *const *sources; /* the text of each of game->files, as UTF-8 with \n line ends */
  const lol_site *class_sites;
  uint32_t part_count, constant_count, example_count;
  const lol_part *parts; /* in ascending order of class_id */
  const lol_datum *constants;
  const lol_example *examples;
} lol_tools;

#endif
