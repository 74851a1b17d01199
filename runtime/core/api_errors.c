/* What the host can ask about the last call that failed. */
#include "lol_host.h"

lol_status lol_error_status(const lol_world *world) {
  return world ? world->status : LOL_ERROR_USAGE;
}

const char *lol_error_message(const lol_world *world) {
  return world ? world->message : "the world is NULL";
}

lol_place lol_error_place(const lol_world *world, size_t index) {
  if (!world || index >= world->chain_length) {
    return (lol_place){0};
  }
  lol_site site = world->chain[index];
  return (lol_place){world->game->files[LOL_SITE_FILE(site)], LOL_SITE_LINE(site), LOL_SITE_COLUMN(site)};
}

lol_reason lol_error_reason(const lol_world *world) {
  return world ? world->refusal.reason : LOL_REASON_OTHER;
}

lol_handle lol_error_object(const lol_world *world) {
  return world ? world->refusal.object : lol_handle_none();
}

lol_handle lol_error_holder(const lol_world *world) {
  return world ? world->refusal.holder : lol_handle_none();
}

const char *lol_error_text(const lol_world *world) {
  return world ? world->refusal.text : NULL;
}

lol_value lol_error_value(lol_world *world, size_t index) {
  if (!world || index >= world->refusal.count) {
    return (lol_value){0};
  }
  return lol_export(world, world->refusal.values[index].type, world->refusal.values[index].value);
}
