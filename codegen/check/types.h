/* How types are made, and how they relate to one another. */
#ifndef CODEGEN_CHECK_TYPES_H
#define CODEGEN_CHECK_TYPES_H

#include "codegen/check/game.h"
#include "lol_blocks.h"

/* Lists and maps go no deeper inside one another, so that any code may recurse over a type or a value. */
enum { MAX_LIST_DEPTH = 32 };

/* Those of a bare `none`, of a bare `[]`, and of an `owner` or a member of `equipped` whose classes have no common
   parent. The last has no members until it is narrowed. */
extern const lol_type none_type, empty_list_type, any_object_type;

/* Those of a bare `{}`, and of the class of an object of `any_object_type`. */
extern const lol_type empty_map_type, any_class_type;

/* `number`, `whole`, `bool` or `text`; NULL for any other name. */
const lol_type *type_built_in(const char *name);

const lol_type *type_list_of(struct arena *arena, const lol_type *element);
const lol_type *type_map_of(struct arena *arena, const lol_type *key, const lol_type *value);

/* `class of` this class. */
const lol_type *type_class_of(struct arena *arena, const struct class *class);

/* The class after `class of`; NULL for any other type. */
struct class *type_bound(const struct game *game, const lol_type *type);

/* The class whose members can be read from it: that of an object, or the one after `class of`. Otherwise NULL. */
struct class *type_members_class(const struct game *game, const lol_type *type);

/* Whether it is a list or a map. */
bool type_has_members(const lol_type *type);

/* Whether a map may have keys of this type. */
bool type_is_key(const lol_type *type);

/* How many lists and maps it has inside one another. */
unsigned type_list_depth(const lol_type *type);

/* The type of a formula that reads what is declared so. NULL gives NULL. */
const lol_type *type_without_whole(struct arena *arena, const lol_type *type);

/* Whether its numbers are declared whole. The keys of a map do not count: to call those whole only describes them. */
bool type_has_whole_values(const lol_type *type);

/* What is inside all its lists and among the values of its maps; NULL for a bare `[]` or `{}`. */
const lol_type *type_innermost(const lol_type *type);

/* Whether it is that of a bare `none`, `[]` or `{}`, or has such members. */
bool type_is_vague(const lol_type *type);

bool type_equals(const lol_type *a, const lol_type *b);

/* Whether a value of one type may stand where the other is asked for. It takes `whole` for `number`. */
bool type_passes(const struct game *game, const lol_type *type, const lol_type *wanted);

/* The nearest type for which both pass, or NULL. */
const lol_type *type_join(struct arena *arena, const struct game *game, const lol_type *a, const lol_type *b);

#endif
