/* The short way into a game. A host makes most of its calls with numbers, bools and good handles, which need no
   temporaries and no messages. In <game>.c the game and the member are constants, so little of these checks is left. */
#ifndef LOL_PLAIN_CALLS_H
#define LOL_PLAIN_CALLS_H

#include "lol_host.h"

enum { LOL_MOST_PLAIN_ARGUMENTS = 8 };

/* The long way. With no arguments it reads a field. */
lol_status lol_call_by_index(lol_world *world, const lol_game *game, uint32_t member_id, lol_handle self,
                             const lol_value *arguments, void *result);

/* Runs a member whose arguments have passed the checks below. */
lol_status lol_call_plainly(lol_world *world, const lol_member *member, lol_object *self, const lol_cell *arguments,
                            void *result);

LOL_INLINE lol_object *lol_plain_object(const lol_world *world, const lol_game *game, lol_handle handle,
                                        uint32_t class_id) {
  lol_object *object = lol_handle_peek(world, handle);
  return class_id < game->class_count && lol_is(object, class_id, game->classes[class_id].last) ? object : NULL;
}

LOL_INLINE bool lol_import_plainly(const lol_world *world, const lol_game *game, const lol_type *type,
                                   const lol_value *value, lol_cell *cell) {
  if (value->kind == LOL_OBJECT) {
    cell->ref = value->as.object.reference;
    return lol_plain_object(world, game, value->as.object, type->class_id) != NULL;
  }
  if (value->kind == LOL_NUMBER) {
    cell->number = value->as.number;
    return !type->whole || cell->number % LOL_ONE == 0;
  }
  cell->number = value->kind == LOL_BOOL && value->as.boolean;
  return value->kind == LOL_BOOL;
}

LOL_INLINE bool lol_is_plain(const lol_type *type) {
  return !type || type->kind == LOL_NUMBER || type->kind == LOL_BOOL;
}

LOL_INLINE void lol_store_plainly(const lol_type *type, lol_number number, void *result) {
  if (result && type->kind == LOL_NUMBER) {
    *(lol_number *)result = number;
  } else if (result) {
    *(bool *)result = number != 0;
  }
}

LOL_INLINE lol_status lol_typed_read_inline(lol_world *world, const lol_game *game, uint32_t field_id, lol_handle self,
                                            void *result) {
  const lol_member *field = &game->members[field_id];
  bool plain = LOL_FAVOURS_SPEED && lol_is_plain(field->type) && world && world->game == game;
  const lol_object *object = plain ? lol_plain_object(world, game, self, field->class_id) : NULL;
  if (LOL_UNLIKELY(!object || (lol_class_of(world, object)->traits & LOL_DRIFTS))) {
    return lol_call_by_index(world, game, field_id, self, NULL, result);
  }
  lol_store_plainly(field->type, lol_fields(&game->classes[field->class_id], object)[field->index].number, result);
  return LOL_OK;
}

LOL_INLINE lol_status lol_typed_call_inline(lol_world *world, const lol_game *game, uint32_t member_id, lol_handle self,
                                            const lol_value *arguments, void *result) {
  const lol_member *member = &game->members[member_id];
  uint32_t count = member->kind == LOL_FIELD ? 1 : member->parameter_count;
  bool plain = LOL_FAVOURS_SPEED && lol_is_plain(member->type) && count <= LOL_MOST_PLAIN_ARGUMENTS && world &&
               world->game == game && world->open_scopes == world->host.trials.count;
  lol_object *object = plain ? lol_plain_object(world, game, self, member->class_id) : NULL;
  plain = plain && (object || member->kind == LOL_RULE);
  lol_cell cells[LOL_MOST_PLAIN_ARGUMENTS];
  for (uint32_t i = 0; plain && i < count; i++) {
    const lol_type *type = member->kind == LOL_FIELD ? member->type : member->parameters[i].type;
    plain = lol_import_plainly(world, game, type, &arguments[i], &cells[i]);
  }
  if (LOL_UNLIKELY(!plain)) {
    return lol_call_by_index(world, game, member_id, self, arguments, result);
  }
  return lol_call_plainly(world, member, object, count ? cells : NULL, result);
}

#endif
