/* The public interface of the lol runtime: worlds, and the objects of a game by name.

   `lolgen` also writes <game>.h, which has a typed function for each constructor, field, stat, action and rule. The two
   mix freely. These hold for both:

   - A call that can fail gives a lol_status. If that is not LOL_OK, the world is as it was before the call, the call's
     result is zero, none or empty, and lol_error_message says why. Any pointer to a result may be NULL.
   - Nothing that you pass in is used after the call returns, but for the game and the options' callbacks and context.
   - The world holds on to the last LOL_RESULT_COUNT texts that it gave you, and to the LOL_RESULT_COUNT lists and
     maps that you used last. So there is nothing to free; copy a text to have it for longer.
   - Inside on_print or on_event you may read fields and stats and call what is pure. A change is LOL_ERROR_USAGE. */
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

/* An exact decimal with six places: LOL_ONE is 1, and 2.5 is 2500000. */
typedef int64_t lol_number;
#define LOL_ONE INT64_C(1000000)

/* The rules of one game, as `lolgen` compiled them. Constant, so any number of worlds and threads may share it. */
typedef struct lol_game lol_game;

/* All the state of one running game. Worlds are independent; use each from one thread at a time. */
typedef struct lol_world lol_world;

/* What an `emit` statement sent. It lasts until the callback returns. */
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

const lol_game *lol_world_game(const lol_world *world);

/* The world's clock, in seconds. */
lol_number lol_world_now(const lol_world *world);

/* Moves the clock on, and runs the ticks and expiries that fall due. */
lol_status lol_world_wait(lol_world *world, lol_number seconds);

/* Runs a rule of the game. An object that it gives is kept, unless the rule is pure. */
lol_status lol_world_call(lol_world *world, const char *rule, const lol_argument *arguments, size_t count,
                          lol_value *result);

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

/* A view of your entries, in any order. A call that takes it refuses a repeated key. */
lol_map lol_map_from_entries(const lol_map_entry *entries, size_t count);

/* An entry by its position. Those of a map that the world gave are in the order of their keys. The world lets go of a
   map as it does of a list. */
lol_status lol_map_at(lol_world *world, lol_map map, size_t index, lol_map_entry *entry);

/* The value of a key, or a zeroed one if the map lacks that key. */
lol_status lol_map_get(lol_world *world, lol_map map, lol_value key, lol_value *value);

/* ---- Objects ----
   An object lives while the game can reach it or you keep it. What a constructor gives you is kept, and so is an object
   that an action or rule gives, unless that is pure. What you read from a field, stat, list or event is not. */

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

/* Runs an action, with its triggers. */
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

/* The object with this id, or `none`. */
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

/* The seconds until it expires: 0 with no timer running, and then setting it does nothing. */
lol_status lol_item_remaining(lol_world *world, lol_handle item, lol_number *seconds);
lol_status lol_item_set_remaining(lol_world *world, lol_handle item, lol_number seconds);

typedef struct lol_layers {
  lol_number base, bonus, percent, multiply;
} lol_layers;

/* What the item does to its owner's stat of this name, as a tooltip would show it. */
lol_status lol_item_layers(lol_world *world, lol_handle item, const char *stat, lol_layers *layers);

/* ---- Events ---- */

const char *lol_event_name(const lol_event *event);
size_t lol_event_count(const lol_event *event);

/* The name of one of its values, or NULL past the last. */
const char *lol_event_key(const lol_event *event, size_t index);

/* The value of this name; a zeroed one if it has none. */
lol_value lol_event_get(lol_world *world, const lol_event *event, const char *key);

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

/* What a load does with a class, field or enum value that the game no longer has, or has with another type. */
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

/* Replaces the state with that of another world of the same game, for rollback or search. The source's handles then
   work in both. It only reads the source, and once `world` has held as much it does not allocate. */
lol_status lol_world_copy(lol_world *world, const lol_world *source);

/* Equal states of one game have equal hashes, on any platform. It finds accidents; it does not stop a cheat. */
lol_status lol_world_hash(lol_world *world, uint64_t *hash);

/* ---- What a game declares ----
   Each lol_game_* function that takes an index gives false past the last. All names last as long as the game. */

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

const char *lol_game_name(const lol_game *game);

/* A hash of the spec's text. Players in lockstep should compare it before they start. */
uint64_t lol_game_fingerprint(const lol_game *game);

/* Parents come before their subclasses. */
bool lol_game_class(const lol_game *game, size_t index, lol_class_info *info);

/* The members of a class, its own before those that it inherits; or the rules, if `class_name` is NULL. */
bool lol_game_member(const lol_game *game, const char *class_name, size_t index, lol_member_info *info);

/* The arguments of an action; or of a rule, if `class_name` is NULL. */
bool lol_game_parameter(const lol_game *game, const char *class_name, const char *member, size_t index,
                        lol_parameter_info *info);

/* The types of a map's keys and values, which may be lists or maps in turn. False unless the kind is LOL_MAP. */
bool lol_game_map_type(const lol_game *game, lol_type_info map, lol_type_info *key, lol_type_info *value);

/* The name of an enum's value, or NULL past the last. */
const char *lol_game_enum_value(const lol_game *game, const char *enumeration, size_t position);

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
