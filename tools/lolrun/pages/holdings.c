/* Writes what a piece holds. */
#include "tools/lolrun/pages/holdings.h"

#include "lol_items.h"
#include "tools/lolrun/json.h"

/* Every event about a piece walks its items, so a hoard must not make each one slow. */
enum { MOST_NAMED = 48 };

static void write_items(struct buffer *out, const lol_world *world, const lol_object *holder, size_t *room) {
  size_t left = holder->held;
  json_open_array(out);
  for (const lol_object *item = holder->first; item && *room > 0; item = lol_next_held(item)) {
    --*room;
    left--;
    json_string(out, lol_class_of(world, item)->name);
    if (item->first) {
      write_items(out, world, item, room);
    }
  }
  if (left > 0) {
    json_count(out, left);
  }
  json_close_array(out);
}

void holdings_write(struct buffer *out, const lol_world *world, const lol_datum *who) {
  const lol_object *holder = who->type->kind == LOL_OBJECT ? lol_resolve(world, who->value.ref) : NULL;
  size_t room = MOST_NAMED;
  if (holder) {
    write_items(out, world, holder, &room);
  } else {
    json_null(out);
  }
}
