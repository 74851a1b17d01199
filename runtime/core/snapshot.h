/* What the writer and the reader of saves agree on. docs/saves.md has the format. */
#ifndef LOL_SNAPSHOT_H
#define LOL_SNAPSHOT_H

#include "lol_host.h"

#define LOL_SAVE_MAGIC "lolsave\n"

/* A save has the first format if that can hold it, so that older builds of the game can read it. */
enum { LOL_FIRST_SAVE_FORMAT = 1, LOL_SAVE_FORMAT = 2 };

enum { LOL_SAVE_MAGIC_SIZE = sizeof(LOL_SAVE_MAGIC) - 1, LOL_SAVE_WORD_SIZE = 4 };

/* These numbers are in players' files, so they are apart from those of lol_kind and lol_flag. */
enum lol_saved_kind {
  LOL_SAVED_NOTHING,
  LOL_SAVED_NUMBER,
  LOL_SAVED_BOOL,
  LOL_SAVED_TEXT,
  LOL_SAVED_ENUM,
  LOL_SAVED_OBJECT,
  LOL_SAVED_MAP, /* this and the next are new in format 2 */
  LOL_SAVED_CLASS_VALUE
};

enum lol_saved_flag {
  LOL_SAVED_KEPT = 1,
  LOL_SAVED_EXPIRES = 2,
  LOL_SAVED_TICKS = 4,
  LOL_SAVED_COOLING = 8,
  /* new in format 2 */ LOL_SAVED_FLAGS = 15
};

/* What the objects or classes in a root are declared to be. */
enum lol_saved_bound { LOL_SAVED_ANY_OBJECT, LOL_SAVED_NONE, LOL_SAVED_CLASS };

/* CRC-32 as in zlib: start from 0. */
uint32_t lol_checksum(uint32_t checksum, const unsigned char *bytes, size_t size);

/* Each of these runs inside a call. */
void lol_write_save(lol_world *world, void (*put)(void *context, const unsigned char *bytes, size_t size),
                    void *context);
void lol_read_save(lol_world *world, const unsigned char *bytes, size_t size, lol_load_mode mode);

/* ---- Between the two halves of a load ---- */

typedef struct lol_saved_object {
  lol_object *object; /* NULL if its class is dropped */
  const struct lol_saved_class *saved_class;
  uint64_t id;
  char *given; /* for lol_class.fill */
  uint64_t equipped_at;
  lol_timer timer;
} lol_saved_object;

/* Makes objects that have their fields and links into a state that generated code can trust: it checks the nesting,
   destroys those marked LOL_DYING, and sets owners, timers and new fields. `changed` says that the spec is not the one
   that was saved. */
void lol_restore_objects(lol_world *world, const lol_saved_object *objects, size_t count, bool changed);

LOL_COLD void lol_fail_damaged(lol_world *world, const char *what);

#endif
