/* What the parts of the public interface share, and the calls by index that <game>.c wraps. */
#ifndef LOL_HOST_H
#define LOL_HOST_H

#include "lol_engine.h"
#include "lol_maps.h"
#include "lol_roots.h"

/* ---- One call from the host ---- */

typedef enum lol_access {
  LOL_READS,           /* allowed inside a callback */
  LOL_CHANGES,         /* needs a world at rest */
  LOL_CHANGES_FOR_GOOD /* in a way that no scope can undo, so it is not allowed in a trial either */
} lol_access;

typedef struct lol_host_call {
  lol_world *world;
  lol_scope scope;
  size_t temporaries;
  int64_t steps_left;
  bool nested;
} lol_host_call;

LOL_INLINE void lol_host_call_open(lol_host_call *call, lol_world *world) {
  call->world = world;
  call->nested = world->open_scopes > world->host.trials.count;
  call->temporaries = world->temporaries.count;
  call->steps_left = world->steps_left;
  lol_refill_steps(world);
  lol_scope_open(world, &call->scope);
}

/* False if the call may not go ahead. Either way, lol_host_call_end ends it. */
bool lol_host_call_begin(lol_host_call *call, lol_world *world, lol_access access);

/* Turns a call that reads into one that changes. */
void lol_host_call_demand_change(const lol_host_call *call);

/* Keeps the changes or undoes them, and tidies up. No pointer to an object or a temporary stays good. */
lol_status lol_host_call_end(lol_host_call *call);

/* The same, inline where all went well and there is little to tidy. */
LOL_INLINE lol_status lol_host_call_close(lol_host_call *call) {
  lol_world *world = call->world;
  if (LOL_UNLIKELY(world->failed || call->nested || world->host.events.unsettled || lol_collection_due(world))) {
    return lol_host_call_end(call);
  }
  lol_scope_commit(world, &call->scope);
  lol_sweep(world, call->temporaries);
  return LOL_OK;
}

/* Fails, and gives false, if an argument that must not be NULL is. */
bool lol_expect_pointer(lol_world *world, const void *pointer, const char *what);

/* For work that runs none of the game's code, and that the size of the world bounds. */
void lol_lift_step_limit(lol_world *world);

/* Zeroed memory, with a byte to spare. It is a temporary, so a warm world does not allocate. NULL if it failed. */
void *lol_temporary_array(lol_world *world, size_t count, size_t size);

/* ---- The state as a whole ---- */

/* Sets LOL_MARKED on the objects of the state, as lol.h defines it, and counts them. Unmark before anything runs. */
size_t lol_mark_state(lol_world *world);
void lol_unmark_state(lol_world *world);

uint64_t lol_hash_word(uint64_t hash, uint64_t word);

/* Inside a call that has changed nothing. If it fails, the state is as it was. */
void lol_copy_state(lol_world *world, const lol_world *source);

/* ---- The queue of events ---- */

/* At the end of an outermost call: what it sent starts to wait, or is forgotten. */
void lol_settle_events(lol_world *world, bool committed);

/* Empties the queue, and counts what was waiting as dropped. */
void lol_drop_events(lol_world *world);

void lol_mark_events(lol_world *world);
void lol_free_events(lol_world *world);

/* ---- Handles ---- */

/* A number that another world, or this one at another time, is unlikely to get. It never reaches the game's state. */
uint32_t lol_fresh_token(const lol_world *world);

LOL_INLINE lol_handle lol_handle_of(const lol_world *world, const lol_object *object) {
  lol_ref reference = lol_ref_of(object);
  return reference ? (lol_handle){reference, world->host.identity, object->serial} : (lol_handle){0};
}

/* NULL for `none`, and for a handle that is no good. */
LOL_INLINE lol_object *lol_handle_peek(const lol_world *world, lol_handle handle) {
  uint32_t index = (uint32_t)handle.reference;
  if (handle.world != world->host.identity || index >= world->objects.count) {
    return NULL;
  }
  lol_object *object = lol_alive(lol_resolve(world, handle.reference));
  return object && object->serial == handle.serial ? object : NULL;
}

/* Keeps an object, or NULL, or lets go of it. It can fail only in a trial, which must be able to undo it. */
void lol_set_kept(lol_world *world, lol_object *object, bool kept);

/* The first fails if the handle is no good; the second, for `none` too. */
lol_object *lol_handle_open(lol_world *world, lol_handle handle);
lol_object *lol_handle_require(lol_world *world, lol_handle handle);

/* ---- Types and values ---- */

/* The world's own copy of a type, without `whole`. It lasts as long as the world. NULL if it failed, or for NULL. */
const lol_type *lol_keep_type(lol_world *world, const lol_type *type);
void lol_free_types(lol_world *world, lol_kept_type *first);

/* For two types that worlds of one game keep. */
bool lol_same_type(const lol_type *a, const lol_type *b);

/* What is inside all the lists of a type, and how many those are. NULL for a bare `[]`. */
const lol_type *lol_inside_lists(const lol_type *type, uint32_t *depth);
lol_type_info lol_type_describe(const lol_game *game, const lol_type *type);

/* Whether a class passes for another, or for LOL_ANY_OBJECT. */
bool lol_class_fits(const lol_world *world, uint32_t class_id, uint32_t wanted_id);

/* Whether an object passes for a class, or for LOL_ANY_OBJECT. */
bool lol_object_fits(const lol_world *world, const lol_object *object, uint32_t class_id);

/* The cell for a value that the field or argument `name` takes. Fails if the value is not of that type. */
lol_cell lol_import(lol_world *world, const lol_type *type, lol_value value, const char *name);

/* The cells for the arguments of a stat, action or rule, as temporaries, and which of them are given. */
bool lol_import_arguments(lol_world *world, const lol_member *member, const lol_argument *arguments, size_t count,
                          const lol_cell **cells, const char **given);

/* The value to give to the host, which borrows any text, list or map, and so its type too. It cannot fail. */
lol_value lol_export(lol_world *world, const lol_type *type, lol_cell cell);
lol_list lol_export_objects(lol_world *world, const lol_block *list);

/* The type of a value where the spec declares none, which the world keeps. NULL if it failed. */
const lol_type *lol_infer_type(lol_world *world, lol_value value);

typedef enum lol_form {
  LOL_FORM_VALUES, /* these four are views of the host's arrays */
  LOL_FORM_NUMBERS,
  LOL_FORM_TEXTS,
  LOL_FORM_HANDLES,
  LOL_FORM_LOAN,
  LOL_FORM_HELD
} lol_form;

LOL_INLINE lol_list lol_map_as_list(lol_map map) {
  return (lol_list){map.count, map.entries, map.ticket, map.form};
}

/* For a list or map that is not a view. Fails and gives NULL if the world does not have it. */
lol_loan *lol_find_loan(lol_world *world, lol_list list, lol_kind kind);

/* Where the entry with this key is in world->host.held, or would go. */
size_t lol_held_position(const lol_world *world, uint64_t key);
void lol_let_go(lol_world *world, const lol_held *held);

/* Lets go of the lists that the host was given, held ones too. */
void lol_recall_loans(lol_world *world);

/* ---- Rules that ask the host ---- */

LOL_INLINE size_t lol_bindings_size(const lol_game *game) {
  return (game->member_count - game->first_rule) * sizeof(lol_binding);
}

void lol_bind(lol_world *world, const lol_member *rule, lol_binding binding);

/* ---- Older versions of the game ---- */

int lol_compare_labels(const void *a, const void *b);
const char *lol_find_label(const lol_label *labels, uint32_t count, const char *owner, const char *name);

/* What `renamed` makes of a name, or else the name itself. The owner is an enum, or "" for a class or an enum. */
const char *lol_present_name(const lol_game *game, const char *owner, const char *name);

/* These give NULL if it is gone. The search for a class starts at `*next`, and leaves that after its match. */
const lol_class *lol_present_class(const lol_game *game, const char *name, uint32_t *next);
const lol_member *lol_present_member(const lol_game *game, const lol_class *class_of, const char *name);

/* Whether two types are the same but for renames and `whole`. */
bool lol_keeps_type(const lol_game *old_game, const lol_type *old, const lol_game *game, const lol_type *type);

void lol_free_losses(lol_world *world);

/* ---- Names: each gives NULL, or the count, if there is none ---- */

const lol_class *lol_class_named(const lol_game *game, const char *name);
const lol_class *lol_parent_of(const lol_game *game, const lol_class *class_of);
const lol_tag *lol_tag_named(const lol_game *game, const char *name);
const lol_modifier *lol_modifier_named(const lol_game *game, const char *stat);
const lol_enum *lol_enum_named(const lol_game *game, const char *name);
uint32_t lol_enum_position(const lol_enum *enumeration, const char *name);

/* An own or inherited member; a rule if the class is NULL. */
const lol_member *lol_member_named(const lol_game *game, const lol_class *class_of, const char *name);

/* The field with this index, which must be below the class's field_count. */
const lol_member *lol_field_at(const lol_game *game, const lol_class *class_of, uint32_t index);

/* ---- For <game>.c ----
   A zeroed argument takes its default. `result` may be NULL; else it points to a lol_number, a bool, a const char *
   (for a text or a class), an int (for an enum), a typed handle, a lol_list or a lol_map, as the member's type says. */

/* There is an argument for each field, and then one for `items` if the class is a holder. */
lol_status lol_typed_create(lol_world *world, const lol_game *game, uint32_t class_id, const lol_value *arguments,
                            void *result);

lol_status lol_typed_read(lol_world *world, const lol_game *game, uint32_t field_id, lol_handle self, void *result);

/* Runs an action or rule, reads a stat, or writes its one argument to a field. */
lol_status lol_typed_call(lol_world *world, const lol_game *game, uint32_t member_id, lol_handle self,
                          const lol_value *arguments, void *result);

/* The member of the world's game that one of `game` stands for, with the positions of its lol_counterpart. Fails and
   gives NULL if there is none. */
const lol_member *lol_typed_member(lol_world *world, const lol_game *game, uint32_t member_id,
                                   const uint32_t **positions);

lol_status lol_typed_bind(lol_world *world, const lol_game *game, uint32_t rule_id, lol_binding binding);

bool lol_typed_event(const lol_world *world, const lol_event *event, const char *name);

/* An event's value if it is of this kind, and else the zero, none or empty one. */
lol_value lol_typed_key(lol_world *world, const lol_event *event, const char *key, lol_kind kind);

/* The handle if its object is of the class, or else `none`. */
lol_handle lol_typed_cast(const lol_world *world, const lol_game *game, uint32_t class_id, lol_handle handle);

#endif
