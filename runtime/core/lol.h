/* The public interface of the lol runtime: worlds, and the objects of a game by name.

   `lolgen` also writes <game>.h, which has a typed function for each constructor, field, stat, action and rule. The two
   mix freely. These hold for both:

   - A call that can fail gives a lol_status. If that is not LOL_OK, the world is as it was before the call, the call's
     result is zero, none or empty, and lol_error_message says why. Any pointer to a result may be NULL.
   - Nothing that you pass in is used after the call returns, but for the game and the options' callbacks and context.
   - The world holds on to the last LOL_RESULT_COUNT texts that it gave you, and to the LOL_RESULT_COUNT lists and
     maps that you used last. So there is nothing to free; lol_value_hold keeps one for longer.
   - Inside a callback you may read fields and stats and call what is pure. A change is LOL_ERROR_USAGE. */
#ifndef LOL_H
#define LOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LOL_VERSION "1.0.0"
#define LOL_RESULT_COUNT 32

/* The LOL_VERSION of the library, which a program that loads it at run time should check. */
const char *lol_version(void);

/* An exact decimal with six places: LOL_ONE is 1, and 2.5 is 2500000. */
typedef int64_t lol_number;
#define LOL_ONE INT64_C(1000000)

/* The rules of one game, as `lolgen` compiled them. Constant, so any number of worlds and threads may share it. */
typedef struct lol_game lol_game;

/* All the state of one running game. Worlds are independent; use each from one thread at a time. */
typedef struct lol_world lol_world;

/* What an `emit` statement sent. It lasts until on_event returns, or until the next lol_world_poll. */
typedef struct lol_event lol_event;

typedef enum lol_status {
  LOL_OK = 0,
  LOL_ERROR_RULE,    /* the game refused: a `require`, a full slot, an overflow, a member of none */
  LOL_ERROR_LIMIT,   /* the world passed its limit on steps, depth or memory */
  LOL_ERROR_MEMORY,  /* the allocator failed */
  LOL_ERROR_HANDLE,  /* a handle is stale, or belongs to another world */
  LOL_ERROR_USAGE,   /* an unknown name, a wrong type or a missing argument */
  LOL_ERROR_SNAPSHOT /* a save is damaged or does not fit the game, or its file cannot be used */
} lol_status;

/* A zeroed lol_value has no kind: it is an argument left out, or the result of an action that gives nothing. */
typedef enum lol_kind {
  LOL_NUMBER = 1,
  LOL_BOOL,
  LOL_TEXT,
  LOL_ENUM,
  LOL_OBJECT,
  LOL_LIST,
  LOL_MAP,
  LOL_CLASS /* a class as a value */
} lol_kind;

/* Refers to an object. A zeroed one is `none`. Using one whose object was destroyed or freed, or one from another
   world, is LOL_ERROR_HANDLE. Its members are private, and mean nothing in a file or on another machine: see
   lol_object_id. */
typedef struct lol_handle {
  uint64_t reference;
  uint32_t world, serial;
} lol_handle;

/* A list that a world gave, or a view of an array of yours. A zeroed one is empty. Only `count` is public. */
typedef struct lol_list {
  size_t count;
  const void *members;
  uint64_t ticket;
  int form;
} lol_list;

/* A map that a world gave, or a view of your entries. A zeroed one is empty. Only `count` is public. */
typedef struct lol_map {
  size_t count;
  const void *entries;
  uint64_t ticket;
  int form;
} lol_map;

typedef struct lol_enum_value {
  const char *enumeration; /* "race"; may be NULL where the spec says which enum it wants */
  const char *name;        /* "red"; if NULL, `position` counts */
  int position;            /* from 0 */
} lol_enum_value;

/* Any value of the language. */
typedef struct lol_value {
  lol_kind kind;
  union {
    lol_number number;
    bool boolean;
    const char *text; /* UTF-8 */
    lol_enum_value enum_value;
    lol_handle object;
    lol_list list;
    lol_map map;
    const char *class_name; /* NULL for none */
  } as;
} lol_value;

typedef struct lol_map_entry {
  lol_value key, value;
} lol_map_entry;

/* One argument of a call. Those with a NULL name go by position, and come first. */
typedef struct lol_argument {
  const char *name;
  lol_value value;
} lol_argument;

/* ---- Worlds ---- */

typedef struct lol_options {
  uint64_t seed;
  uint64_t max_steps; /* loop passes, timer events and recursive calls in one outermost call */
  uint32_t max_depth; /* nested recursive calls; each takes a few hundred bytes of the C stack */
  size_t max_memory;  /* bytes taken from the allocator */

  /* Both or neither. `allocate` gives memory aligned as malloc's is, or NULL. */
  void *(*allocate)(void *context, size_t size);
  void (*deallocate)(void *context, void *memory, size_t size);

  void (*on_print)(void *context, const char *line, size_t length);
  void (*on_event)(void *context, lol_world *world, const lol_event *event);
  void *context; /* given to each of the four callbacks */
} lol_options;

/* Seed 0, the default limits, malloc and free, and no listeners. Start from these: later versions may add members. */
lol_options lol_default_options(void);

/* Gives an empty world at time 0, or NULL if there is no memory for it. `options` may be NULL. */
lol_world *lol_world_create(const lol_game *game, const lol_options *options);

/* Frees the world and all that it holds. NULL is allowed. */
void lol_world_destroy(lol_world *world);

typedef enum lol_option {
  LOL_OPTION_MAX_STEPS, /* these three are those of lol_options */
  LOL_OPTION_MAX_DEPTH,
  LOL_OPTION_MAX_MEMORY,
  LOL_OPTION_MAX_EVENTS /* how many may wait for lol_world_poll. At 0, the default, no more are queued or counted. */
} lol_option;

/* These change the options of a world that exists. With them and lol_world_reseed, another language can give NULL to
   lol_world_create and never needs to know the layout of lol_options. Listeners get the options' `context`. */
lol_status lol_world_set_option(lol_world *world, lol_option option, uint64_t value);
lol_status lol_world_listen(lol_world *world, void (*on_print)(void *context, const char *line, size_t length),
                            void (*on_event)(void *context, lol_world *world, const lol_event *event));

const lol_game *lol_world_game(const lol_world *world);

/* The world's clock, in seconds. */
lol_number lol_world_now(const lol_world *world);

/* Moves the clock on, and runs the ticks and expiries that fall due. If one of them fails, all are undone. */
lol_status lol_world_wait(lol_world *world, lol_number seconds);

/* Moves the clock on to the time `until`, and is the one call that keeps a part of its work when it fails.

   A tick or expiry that fails is undone and passed over, and the call stops there with its error: LOL_ERROR_RULE or
   LOL_ERROR_LIMIT. Call again to go on. What failed to expire is destroyed all the same, with no effects if those fail.
   It also stops with LOL_ERROR_LIMIT, and passes nothing over, once they have together taken more than max_steps. */
lol_status lol_world_advance(lol_world *world, lol_number until);

/* Runs a rule of the game. An object that it gives is kept, unless the rule is pure. */
lol_status lol_world_call(lol_world *world, const char *rule, const lol_argument *arguments, size_t count,
                          lol_value *result);

/* The value of a constant in the world's game. After a mod or a reload it may differ from the macro in <game>.h. */
lol_status lol_world_constant(lol_world *world, const char *name, lol_value *value);

/* Starts the random stream again, as if the world had been created with this seed. */
lol_status lol_world_reseed(lol_world *world, uint64_t seed);

/* The bytes that the world has from the allocator. It reuses what it frees, so this follows its greatest size. */
size_t lol_world_memory(const lol_world *world);

/* ---- Errors ----
   These tell of the last call that failed, until another fails. */

typedef struct lol_place {
  const char *file; /* relative to the folder of the spec's main file */
  uint32_t line, column;
} lol_place;

lol_status lol_error_status(const lol_world *world);

/* Never NULL. A `require` gives the designer's own words, fit to show to a player. */
const char *lol_error_message(const lol_world *world);

/* Where in the spec it failed (index 0), then each call that led there. Past the last, `file` is NULL. */
lol_place lol_error_place(const lol_world *world, size_t index);

/* Why it failed, for a program to act on. Later versions may add to these, and take cases out of LOL_REASON_OTHER. */
typedef enum lol_reason {
  LOL_REASON_OTHER,
  LOL_REASON_REQUIRE,       /* a `require` statement */
  LOL_REASON_REQUIREMENT,   /* an item's `requires`, or a holder's `accepts` */
  LOL_REASON_SLOT_FULL,     /* the holder has the item's slot, but no room in it */
  LOL_REASON_NO_SLOT,       /* it lacks the slot */
  LOL_REASON_ALREADY_HELD,  /* the item to equip is in some holder */
  LOL_REASON_NOT_HELD,      /* the item to unequip is not in this one */
  LOL_REASON_INSIDE_ITSELF, /* a container would hold itself */
  LOL_REASON_NO_OBJECT,     /* none, or something destroyed, was used as an object */
  LOL_REASON_BOUNDS,        /* a constructor's argument is outside its field's bounds */
  LOL_REASON_FRACTION,      /* a number should be whole */
  LOL_REASON_OVERFLOW,
  LOL_REASON_DIVISION, /* by zero */
  LOL_REASON_HOST,     /* lol_world_refuse */
  LOL_REASON_STEPS,    /* these four are limits */
  LOL_REASON_DEPTH,
  LOL_REASON_MEMORY,
  LOL_REASON_LENGTH
} lol_reason;

lol_reason lol_error_reason(const lol_world *world);

/* What it was about, or `none`: the item that was refused, the `self` of a `require`, or whatever had the tick or
   expiry that failed. The holder is the one that refused the item, or else the object's owner. A handle is stale if
   the failed call had made its object. */
lol_handle lol_error_object(const lol_world *world);
lol_handle lol_error_holder(const lol_world *world);

/* The designer's text as it is written, such as "{name} is {price - coins} short", to look up a translation by. NULL
   unless the reason is LOL_REASON_REQUIRE or LOL_REASON_REQUIREMENT. */
const char *lol_error_text(const lol_world *world);

/* The value of each formula in that text, in order, up to 16 of them; past the last, a zeroed one. */
lol_value lol_error_value(lol_world *world, size_t index);

/* ---- Numbers ---- */

typedef struct lol_number_text {
  char text[32];
} lol_number_text;

/* Both give the nearest number, so the greatest or least (about 9.2e12) if out of range. NaN gives 0. */
lol_number lol_number_from_int(int64_t value);
lol_number lol_number_from_double(double value);

int64_t lol_number_to_int(lol_number number); /* rounds half away from zero */
double lol_number_to_double(lol_number number);

/* Reads the like of "-12.5", in any locale. False for anything else, more than six places, or a number out of range. */
bool lol_number_parse(const char *text, lol_number *number);

/* As `print` shows it: printf("%s", lol_number_format(life).text). */
lol_number_text lol_number_format(lol_number number);

/* ---- Values, lists and maps ---- */

lol_value lol_value_number(lol_number number);
lol_value lol_value_int(int64_t value); /* lol_value_int(2) is lol_value_number(2 * LOL_ONE) */
lol_value lol_value_bool(bool boolean);
lol_value lol_value_text(const char *text);
lol_value lol_value_enum(const char *name);
lol_value lol_value_enum_at(int position);
lol_value lol_value_object(lol_handle object);
lol_value lol_value_list(lol_list list);
lol_value lol_value_map(lol_map map);
lol_value lol_value_class(const char *name); /* NULL is none */

/* Views of your arrays, to pass as arguments. Nothing is copied until a call takes the list. */
lol_list lol_list_from_values(const lol_value *values, size_t count);
lol_list lol_list_from_numbers(const lol_number *numbers, size_t count);
lol_list lol_list_from_texts(const char *const *texts, size_t count);
lol_list lol_list_from_handles(const lol_handle *handles, size_t count);

/* A list never changes, so you may change the world as you go through one; a member destroyed since reads as none.
   A list that the world has let go of, or that it gave before it was loaded or copied over, is LOL_ERROR_HANDLE. */
lol_status lol_list_get(lol_world *world, lol_list list, size_t index, lol_value *member);

/* Copies out all `list.count` members. Texts among them last as long as the list, however many they are. */
lol_status lol_list_copy(lol_world *world, lol_list list, lol_value *members);

/* A view of your entries, in any order. A call that takes it refuses a repeated key. */
lol_map lol_map_from_entries(const lol_map_entry *entries, size_t count);

/* An entry by its position. Those of a map that the world gave are in the order of their keys. The world lets go of a
   map as it does of a list. */
lol_status lol_map_at(lol_world *world, lol_map map, size_t index, lol_map_entry *entry);

/* The value of a key, or a zeroed one if the map lacks that key. */
lol_status lol_map_get(lol_world *world, lol_map map, lol_value key, lol_value *value);

/* Gives a text, or a list or map from the world, that lasts until you release it or destroy the world; any other value
   comes back as it is. Replacing the world's state ends held lists and maps, but not texts. Releasing what is not held
   does nothing. */
lol_status lol_value_hold(lol_world *world, lol_value value, lol_value *held);
void lol_value_release(lol_world *world, lol_value held);

/* ---- Objects ----
   An object lives while the game can reach it or you keep it. What a constructor gives you is kept, and so is an object
   that an action or rule gives, unless that is pure. What you read from a field, stat, list or event is not,
   but it stays until the game next runs, so you can always keep it first. */

lol_handle lol_handle_none(void);
bool lol_handle_is_none(lol_handle handle);
bool lol_handle_equals(lol_handle a, lol_handle b);

/* Runs a constructor. Its arguments are the class's fields and `items`, all by name. */
lol_status lol_object_create(lol_world *world, const char *class_name, const lol_argument *arguments, size_t count,
                             lol_handle *object);

/* Reads a field or a stat. */
lol_status lol_object_get(lol_world *world, lol_handle object, const char *name, lol_value *value);

/* Writes a field, which is then clamped to its bounds. */
lol_status lol_object_set(lol_world *world, lol_handle object, const char *field, lol_value value);

/* The bounds that a number field has now: INT64_MIN and INT64_MAX where it has none. */
lol_status lol_object_bounds(lol_world *world, lol_handle object, const char *field, lol_number *min, lol_number *max);

/* Runs an action, with its triggers, or reads a stat that takes arguments. */
lol_status lol_object_call(lol_world *world, lol_handle object, const char *action, const lol_argument *arguments,
                           size_t count, lol_value *result);

/* Keeping is not counted: one release undoes any number of keeps. */
lol_status lol_object_keep(lol_world *world, lol_handle object);
lol_status lol_object_release(lol_world *world, lol_handle object);

/* As `destroy` in a spec: unequips it, and ends it and all that it holds, kept or not. `none` is allowed. */
lol_status lol_object_destroy(lol_world *world, lol_handle object);

/* These four never fail: for `none` or a stale or foreign handle they give false, NULL or 0. */
bool lol_object_exists(const lol_world *world, lol_handle object);
bool lol_object_is(const lol_world *world, lol_handle object, const char *class_or_tag);
const char *lol_object_class(const lol_world *world, lol_handle object);

/* Ids count up from 1 in order of creation. They are the same on every machine and after a load. */
uint64_t lol_object_id(const lol_world *world, lol_handle object);

/* The object with this id if a save would hold it, or else `none`. So worlds with equal hashes answer alike. */
lol_handle lol_world_find(lol_world *world, uint64_t id);

/* The objects that a save would hold, oldest first: those of a class or tag, or all if that is NULL. */
lol_status lol_world_objects(lol_world *world, const char *class_or_tag, lol_list *objects);

/* ---- Items ---- */

lol_status lol_holder_equip(lol_world *world, lol_handle holder, lol_handle item);
lol_status lol_holder_unequip(lol_world *world, lol_handle holder, lol_handle item);
lol_status lol_holder_replace(lol_world *world, lol_handle holder, lol_handle old_item, lol_handle new_item);

/* What it holds, in order of equipping; and the same, each followed by its active contents. */
lol_status lol_holder_items(lol_world *world, lol_handle holder, lol_list *items);
lol_status lol_holder_equipped(lol_world *world, lol_handle holder, lol_list *items);

/* The unit that carries the item, through any containers, or `none`. */
lol_status lol_item_owner(lol_world *world, lol_handle item, lol_handle *owner);

/* The seconds until an item, or a unit with a timer, expires: 0 with no timer running, and then setting it does
 * nothing. */
lol_status lol_item_remaining(lol_world *world, lol_handle item, lol_number *seconds);
lol_status lol_item_set_remaining(lol_world *world, lol_handle item, lol_number seconds);

typedef struct lol_layers {
  lol_number base, bonus, percent, multiply;
} lol_layers;

/* What the item does to its owner's stat of this name, as a tooltip would show it. */
lol_status lol_item_layers(lol_world *world, lol_handle item, const char *stat, lol_layers *layers);

/* ---- Tooltips ---- */

typedef enum lol_share_kind {
  LOL_SHARE_OWN, /* the unit's own formula */
  LOL_SHARE_BASE,
  LOL_SHARE_BONUS,
  LOL_SHARE_PERCENT,
  LOL_SHARE_FLOOR, /* the percentages came to less than -100%, so the stat goes back up to 0 */
  LOL_SHARE_MULTIPLY,
  LOL_SHARE_FINAL /* the stat's `final` */
} lol_share_kind;

/* One row of an explanation. */
typedef struct lol_share {
  lol_share_kind kind;
  lol_handle source;  /* the item, or the unit itself */
  lol_handle carrier; /* the unit that has the source; another one only for an aura */
  const char *aura;   /* its name, or NULL */
  lol_number amount;  /* as the source gives it: 0.2 for a percent of 20%, 2 for a factor of 2 */
  lol_number change;  /* what that adds to the stat; the changes add up to it exactly */
  lol_number total;   /* the sum of the changes so far */
} lol_share;

/* Takes a unit's number stat apart as `explain` does, leaving out what adds nothing. The arguments are for a stat that
   takes some. It stores the first `capacity` rows, and sets `count` to how many there are. */
lol_status lol_object_explain(lol_world *world, lol_handle unit, const char *stat, const lol_argument *arguments,
                              size_t argument_count, lol_share *shares, size_t capacity, size_t *count);

/* Between these two the world works as usual, but sends no events. The end undoes it all, even the clock, the random
   stream, the ids and what is kept, so the hash is as it was; handles to what was made are stale. The cost follows
   what was changed, not the size of the world. Trials may nest. In one you cannot set a root or replace the state. */
lol_status lol_world_begin_trial(lol_world *world);
lol_status lol_world_end_trial(lol_world *world);

/* ---- Events ----
   They reach on_event as they are sent, even from a call that goes on to fail. Or set LOL_OPTION_MAX_EVENTS and poll:
   the queue has only those of calls that succeeded, and keeps their values alive. It is no part of the state. */

/* Takes the oldest event from the queue; NULL if there is none. An object that was destroyed since comes as the stale
   handle that it had, so lol_handle_equals still tells which it was. */
const lol_event *lol_world_poll(lol_world *world);

/* How many events the queue has ever lost. It drops a new one when it is full, when its texts and lists would pass an
   eighth of max_memory, or when the allocator fails; and those that are waiting when the state is replaced. */
uint64_t lol_world_dropped_events(const lol_world *world);

const char *lol_event_name(const lol_event *event);
size_t lol_event_count(const lol_event *event);

/* The name of one of its values, or NULL past the last. */
const char *lol_event_key(const lol_event *event, size_t index);

/* The value of this name; a zeroed one if it has none. */
lol_value lol_event_get(lol_world *world, const lol_event *event, const char *key);

/* ---- Rules that ask the host ----
   A rule with `host: true` runs your function in place of its `do`. For a game to repeat, in a replay or on a peer, the
   function must give the same answers there. Bindings are no part of the state: a load or a copy leaves them alone. */

/* Gets all of the rule's arguments in order, and sets `result` if the rule gives one; its type is checked. It may read
   the world. To fail the game's call, return what lol_world_refuse gives, or the status of a read that failed. */
typedef lol_status lol_rule_function(void *context, lol_world *world, const lol_value *arguments, lol_value *result);

/* A NULL function goes back to the rule's `do`. */
lol_status lol_world_bind(lol_world *world, const char *rule, lol_rule_function *function, void *context);

/* Makes this the message of the last error, with LOL_REASON_HOST, and gives LOL_ERROR_RULE. */
lol_status lol_world_refuse(lol_world *world, const char *message);

/* ---- Roots ----
   Values of your own, by name, that are saved and copied with the world. What a root refers to stays alive. */

/* A zeroed value removes the root. An enum value needs its `enumeration`. */
lol_status lol_root_set(lol_world *world, const char *name, lol_value value);
lol_status lol_root_get(lol_world *world, const char *name, lol_value *value);

/* The names in byte order; NULL past the last. Good until that root is set again or the world is replaced. */
const char *lol_root_name(const lol_world *world, size_t index);

/* ---- Saves, copies and hashes ----
   The state of a world is its clock, its random stream, its roots, and the objects that a root, a kept object or a
   running timer reaches. Its options are not part of it. None of these calls works inside a callback. */

/* What a load does with a class, field or enum value that the game no longer has, or has with another type. One
   that the spec lists under `renamed` is read as the new one. */
typedef enum lol_load_mode {
  LOL_LOAD_STRICT, /* it fails, and names it */
  LOL_LOAD_DROP    /* the object is gone, as if destroyed; the field is forgotten or takes its default */
} lol_load_mode;

/* Writes a save, and sets `size` to its length. With a NULL buffer it only measures. If the save is longer than
   `capacity` it is LOL_ERROR_USAGE, and `size` still says what it needs. */
lol_status lol_world_save(lol_world *world, void *buffer, size_t capacity, size_t *size);

/* Writes beside `path`, then renames: whatever goes wrong, a file that was there stays whole. */
lol_status lol_world_save_file(lol_world *world, const char *path);

/* Replaces the state with a save's. All handles are then stale: get new ones from roots or ids. */
lol_status lol_world_load(lol_world *world, const void *save, size_t size, lol_load_mode mode);
lol_status lol_world_load_file(lol_world *world, const char *path, lol_load_mode mode);

/* Moves the world to another version of its game, as a save and a load would. Handles, options and bindings stay good,
   but the texts and lists that it gave do not, unless they are held texts. The old game may be freed afterwards. A
   bound rule that has changed counts as something to drop. */
lol_status lol_world_reload(lol_world *world, const lol_game *game, lol_load_mode mode);

/* One thing that LOL_LOAD_DROP dropped. Names are as the save has them.

       id   class_name  name
       7    "bag"       NULL      that object, which is gone
       7    "hero"      "rank"    that object's value of the field, or a reference in it
       0    "hero"      "gold"    the field, in every object of the class
       0    NULL        "player"  a root, or a reference in it; in a reload, it may be a bound rule */
typedef struct lol_loss {
  uint64_t id;
  const char *class_name, *name;
  const char *message; /* why, as LOL_LOAD_STRICT would put it */
} lol_loss;

/* What the last load or reload that succeeded dropped; false past the last. Its texts last until the next such. */
bool lol_world_loss(const lol_world *world, size_t index, lol_loss *loss);

/* Replaces the state with that of another world of the same game, for rollback or search. It only reads the source.
   The source's handles then work in both; one to an object that either makes later works only there. It allocates only
   while `world` is growing to the source's size, for a list or text of over 44 KiB, or if the roots have other names.
 */
lol_status lol_world_copy(lol_world *world, const lol_world *source);

/* Equal states of one game have equal hashes, on any platform. It finds accidents; it does not stop a cheat. */
lol_status lol_world_hash(lol_world *world, uint64_t *hash);

/* ---- What a game declares ----
   Each lol_game_* function that takes an index gives false or NULL past the last. All names last as long as the game.
 */

typedef enum lol_member_kind { LOL_FIELD, LOL_STAT, LOL_ACTION, LOL_RULE } lol_member_kind;

typedef struct lol_type_info {
  lol_kind kind;       /* inside any lists, so never LOL_LIST; 0 for what gives nothing */
  uint32_t list_depth; /* 1 for [number], 2 for [[number]] */
  const char *name;    /* "number", "whole", "bool", "text", an enum or a class; NULL for a map, or if no one class
                          covers it. For `class of gear` it is "gear". */
  const void *parts;   /* private: see lol_game_map_type */
} lol_type_info;

typedef struct lol_class_info {
  const char *name, *parent; /* `parent` may be NULL */
  const char *holds;         /* the item class that it may hold, or NULL */
  bool is_item, is_abstract;
} lol_class_info;

typedef struct lol_member_info {
  const char *name;
  lol_member_kind kind;
  lol_type_info type;
  bool required; /* a field that the constructor must be given */
  bool pure;     /* reading or calling it changes nothing */
} lol_member_info;

typedef struct lol_parameter_info {
  const char *name;
  lol_type_info type;
  bool required;
} lol_parameter_info;

typedef struct lol_slot_info {
  const char *name;
  uint32_t count;
  bool is_taken; /* an item of the class takes so many of its holder's; otherwise the class has room for so many */
} lol_slot_info;

const char *lol_game_name(const lol_game *game);

/* A hash of the spec's text. Players in lockstep should compare it before they start. */
uint64_t lol_game_fingerprint(const lol_game *game);

/* Parents come before their subclasses. */
bool lol_game_class(const lol_game *game, size_t index, lol_class_info *info);

/* The members of a class, its own before those that it inherits; or the rules, if `class_name` is NULL. */
bool lol_game_member(const lol_game *game, const char *class_name, size_t index, lol_member_info *info);

/* The arguments of an action or stat; or of a rule, if `class_name` is NULL. */
bool lol_game_parameter(const lol_game *game, const char *class_name, const char *member, size_t index,
                        lol_parameter_info *info);

/* The types of a map's keys and values, which may be lists or maps in turn. False unless the kind is LOL_MAP. */
bool lol_game_map_type(const lol_game *game, lol_type_info map, lol_type_info *key, lol_type_info *value);

/* The `doc` of the game (both NULL), a class, a rule (no class) or a member; "hurt.amount" is an argument. NULL if it
   has none. */
const char *lol_game_doc(const lol_game *game, const char *class_name, const char *member);

/* The tags of a class, or all of them if that is NULL. */
const char *lol_game_tag(const lol_game *game, const char *class_name, size_t index);

/* The slots that a class has, and then those that it takes. */
bool lol_game_slot(const lol_game *game, const char *class_name, size_t index, lol_slot_info *info);

const char *lol_game_constant(const lol_game *game, size_t index);
const char *lol_game_host_rule(const lol_game *game, size_t index);
const char *lol_game_event(const lol_game *game, size_t index);

/* A key is `required` if every `emit` of the event gives it. Its kind is 0 if they give it different types. */
bool lol_game_event_key(const lol_game *game, const char *event, size_t index, lol_parameter_info *info);

const char *lol_game_enum(const lol_game *game, size_t index);

/* The name of an enum's value, or NULL past the last. */
const char *lol_game_enum_value(const lol_game *game, const char *enumeration, size_t position);

/* ---- Compiling while the game runs ----
   For mods and hot reload, with no C compiler. These five are not in the core: link lol::compiler or the shared
   library. The game that they give runs on an interpreter, and plays exactly as it would if compiled to C. */

/* The result of compiling: a game, or the reasons why there is none. */
typedef struct lol_build lol_build;

/* What is left zero has its default. */
typedef struct lol_compile_options {
  size_t size; /* sizeof(lol_compile_options), so that later versions can add members */

  /* The `<game>_game` of the header that you compiled with. Its functions then work on worlds of the new game, for
     each member that has kept its type, and an enum value's `position` stays the header's number for it. Values that
     the header lacks come after its last. */
  const lol_game *header;

  size_t max_memory;         /* 256 MiB */
  uint64_t max_steps;        /* for working out all the constants together: 50 million */
  uint32_t max_milliseconds; /* of the processor, on the calling thread: 3,000 */

  /* Your own files. `read` gives all the bytes of one, and `list` the name of a folder's entry; both give NULL if there
     is none, and the result must last until either is called again. Only globs need `list`. By default files come from
     the disk, and only from inside the spec's folder. Either way, a mod can reach nothing outside its own folder. */
  const void *(*read)(void *context, const char *path, size_t *size);
  const char *(*list)(void *context, const char *folder, size_t index);

  void *(*allocate)(void *context, size_t size); /* as in lol_options */
  void (*deallocate)(void *context, void *memory, size_t size);
  void *context;
} lol_compile_options;

typedef struct lol_diagnostic {
  bool is_error;       /* or else it is a warning */
  lol_place place;     /* its file is as it was read, or NULL */
  const char *message; /* one line */
  const char *text;    /* all of it as `lolgen` prints it, with the source line and any advice */
} lol_diagnostic;

/* Compiles the spec at a path, with the mods in order. It writes nothing and never ends the process. `options` may be
   NULL. It gives NULL only if there is no memory for a result, and the other calls accept that. */
lol_build *lol_compile(const char *spec, const char *const *mods, size_t mod_count, const lol_compile_options *options);

/* NULL if there were errors. */
const lol_game *lol_build_game(const lol_build *build);

/* The errors, and then the warnings; false past the last. */
bool lol_build_diagnostic(const lol_build *build, size_t index, lol_diagnostic *diagnostic);

/* Each file that it read or tried to, so that you can watch them; NULL past the last. */
const char *lol_build_file(const lol_build *build, size_t index);

/* Frees all that the build gave. First destroy or reload every world of its game. */
void lol_build_destroy(lol_build *build);

/* ---- For <game>.h ---- */

/* An argument that has a default is a member of an options struct: `game_sword_options options = {.edge =
   LOL_WITH(x)}`. Those that stay zeroed take their defaults. */
#define LOL_OPTIONAL(type)                                                                                             \
  struct {                                                                                                             \
    bool given;                                                                                                        \
    type value;                                                                                                        \
  }
#define LOL_WITH(...)                                                                                                  \
  { true, __VA_ARGS__ }

#ifdef __cplusplus
}
#endif

#endif
