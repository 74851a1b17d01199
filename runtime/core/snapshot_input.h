/* The bytes of a save as they are read, and the names and types that it starts with. */
#ifndef LOL_SNAPSHOT_INPUT_H
#define LOL_SNAPSHOT_INPUT_H

#include "snapshot.h"

typedef struct lol_saved_enum {
  const char *name;
  const lol_enum *current; /* NULL if the game has none of this name */
  size_t count;
  const char **values;
} lol_saved_enum;

/* `kind` inside `depth` lists. */
typedef struct lol_saved_type {
  lol_kind kind;
  uint32_t depth;
  const lol_saved_enum *enumeration;
  const struct lol_saved_type *parts; /* of a map: at LOL_MAP_KEYS and LOL_MAP_VALUES */
} lol_saved_type;

typedef struct lol_saved_field {
  const char *name;
  lol_saved_type type;
  const lol_member *current; /* NULL if it is dropped */
} lol_saved_field;

typedef struct lol_saved_class {
  const char *name;
  const lol_class *current; /* NULL if it is dropped */
  bool is_abstract;         /* now, which is why */
  size_t field_count;
  lol_saved_field *fields;
  char *given; /* for each current field, LOL_RESTORED or LOL_DEFAULTED */
} lol_saved_class;

/* After a failure every read gives zero or "". All arrays but `objects` are temporaries of the new world. */
typedef struct lol_reader {
  lol_world *world;
  const unsigned char *at, *end;
  lol_load_mode mode;
  uint32_t format;
  lol_loss subject; /* what is being read, for lol_misfit */
  size_t enum_count, class_count, object_count;
  lol_saved_enum *enums;
  lol_saved_class *classes;
  lol_saved_object *objects;
} lol_reader;

uint64_t lol_read_unsigned(lol_reader *in);
int64_t lol_read_signed(lol_reader *in);
const char *lol_read_text(lol_reader *in);

/* A number below `bound`. */
size_t lol_read_index(lol_reader *in, size_t bound);

/* How many things follow. Each takes a byte at least, so a damaged count cannot ask for much memory. */
size_t lol_read_count(lol_reader *in);

lol_saved_type lol_read_type(lol_reader *in);

/* Checks the magic, the format and the checksum, and leaves `in` on what they enclose. */
void lol_read_envelope(lol_reader *in, const unsigned char *bytes, size_t size);

/* Reads the enums and the classes, and matches them with the game's by name. */
void lol_read_names(lol_reader *in);

/* Something in the save has no place in the game. It fails, or notes the loss if the host asked to drop such things. */
LOL_PRINTF(2, 3) void lol_misfit(lol_reader *in, const char *format, ...);

/* Fails if a field that the save has no value for has no default either. */
void lol_need_default(lol_reader *in, const lol_class *class_of, uint32_t index);

/* ---- The steps of a load ---- */

/* A world of this game to read a save into, inside a scope. Fails the host's and gives NULL if there is no memory. */
lol_world *lol_start_load(lol_world *world, const lol_game *game);
void lol_read_state(lol_world *loaded, const unsigned char *bytes, size_t size, lol_load_mode mode);

/* Brings the loaded world to rest, or passes its error on to the host's. False if either has failed. */
bool lol_finish_load(lol_world *world, lol_world *loaded);

void lol_take_losses(lol_world *world, lol_world *loaded);

#endif
