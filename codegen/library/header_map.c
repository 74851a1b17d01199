/* Finds what each class, member and enum value of a header is in the game as it is now. */
#include "codegen/library/header_map.h"

#include "codegen/base/map.h"

#include "lol_host.h"

struct matcher {
  struct arena *arena;
  const lol_game *old_game, *game;
  lol_counterpart *classes;
};

static const uint32_t *unless_unmoved(const uint32_t *positions, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (positions[i] != i) {
      return positions;
    }
  }
  return NULL;
}

/* A constructor takes the fields, and then the items. */
static lol_counterpart match_class(const struct matcher *matcher, const lol_class *old, uint32_t *next) {
  const lol_class *class = lol_present_class(matcher->game, old->name, next);
  if (!class) {
    return (lol_counterpart){LOL_GONE, NULL};
  }
  uint32_t *positions = NEW_ARRAY(matcher->arena, uint32_t, old->field_count + 1);
  for (uint32_t i = 0; i < old->field_count; i++) {
    const lol_member *old_field = lol_field_at(matcher->old_game, old, i);
    const lol_member *field = lol_present_member(matcher->game, class, old_field->name);
    bool is_kept = field && field->kind == LOL_FIELD &&
                   lol_keeps_type(matcher->old_game, old_field->type, matcher->game, field->type);
    positions[i] = is_kept ? field->index : LOL_GONE;
  }
  positions[old->field_count] = class->traits & LOL_HOLDER ? class->field_count : LOL_GONE;
  return (lol_counterpart){class->id, unless_unmoved(positions, old->field_count + (old->traits & LOL_HOLDER ? 1 : 0))};
}

static uint32_t parameter_named(const lol_member *member, const char *name) {
  for (uint32_t i = 0; i < member->parameter_count; i++) {
    if (strcmp(member->parameters[i].name, name) == 0) {
      return i;
    }
  }
  return LOL_GONE;
}

/* An argument goes by its name, or else by its position if a new name has taken that. */
static uint32_t match_parameter(const lol_member *old, const lol_member *member, uint32_t index) {
  uint32_t position = parameter_named(member, old->parameters[index].name);
  bool is_renamed = position == LOL_GONE && index < member->parameter_count &&
                    parameter_named(old, member->parameters[index].name) == LOL_GONE;
  return is_renamed ? index : position;
}

static lol_counterpart match_member(const struct matcher *matcher, const lol_member *old) {
  const lol_counterpart gone = {LOL_GONE, NULL};
  const lol_game *game = matcher->game;
  bool is_rule = old->kind == LOL_RULE;
  if (!is_rule && matcher->classes[old->class_id].id == LOL_GONE) {
    return gone;
  }
  const lol_class *class = is_rule ? NULL : &game->classes[matcher->classes[old->class_id].id];
  const lol_member *member = lol_present_member(game, class, old->name);
  if (!member || member->kind != old->kind || !lol_keeps_type(matcher->old_game, old->type, game, member->type)) {
    return gone;
  }
  uint32_t *positions = NEW_ARRAY(matcher->arena, uint32_t, old->parameter_count);
  for (uint32_t i = 0; i < old->parameter_count; i++) {
    positions[i] = match_parameter(old, member, i);
    if (positions[i] != LOL_GONE &&
        !lol_keeps_type(matcher->old_game, old->parameters[i].type, game, member->parameters[positions[i]].type)) {
      return gone;
    }
  }
  return (lol_counterpart){(uint32_t)(member - game->members), unless_unmoved(positions, old->parameter_count)};
}

/* A value that the header has keeps its number. The others come after the header's last. */
static const int *number_values(const struct matcher *matcher, const lol_enum *old, const lol_enum *enumeration) {
  struct map old_values = {0};
  for (uint32_t i = old ? old->count : 0; i-- > 0;) {
    const char *name = lol_present_name(matcher->game, enumeration->name, old->values[i]);
    const char *const *other = map_get(&old_values, name);
    if (!other || strcmp(*other, name) != 0) {
      map_put(matcher->arena, &old_values, name, (void *)&old->values[i]);
    }
  }
  int *numbers = NEW_ARRAY(matcher->arena, int, enumeration->count);
  int next = old ? (int)old->count : 0;
  for (uint32_t i = 0; i < enumeration->count; i++) {
    const char *const *old_value = old ? map_get(&old_values, enumeration->values[i]) : NULL;
    numbers[i] = old_value ? (int)(old_value - old->values) : next++;
  }
  return numbers;
}

static const int *const *number_enums(const struct matcher *matcher) {
  const lol_game *game = matcher->game;
  struct map old_enums = {0};
  for (uint32_t i = 0; i < matcher->old_game->enum_count; i++) {
    const lol_enum *old = &matcher->old_game->enums[i];
    map_put(matcher->arena, &old_enums, lol_present_name(game, "", old->name), (void *)old);
  }
  const int **numbers = NEW_ARRAY(matcher->arena, const int *, game->enum_count);
  for (uint32_t i = 0; i < game->enum_count; i++) {
    numbers[i] = number_values(matcher, map_get(&old_enums, game->enums[i].name), &game->enums[i]);
  }
  return numbers;
}

const lol_header *map_header(struct arena *arena, const lol_game *old_game, const lol_game *game) {
  struct matcher matcher = {arena, old_game, game, NEW_ARRAY(arena, lol_counterpart, old_game->class_count)};
  uint32_t next = 0;
  for (uint32_t id = 0; id < old_game->class_count; id++) {
    matcher.classes[id] = match_class(&matcher, &old_game->classes[id], &next);
  }
  lol_counterpart *members = NEW_ARRAY(arena, lol_counterpart, old_game->member_count);
  for (uint32_t id = 0; id < old_game->member_count; id++) {
    members[id] = match_member(&matcher, &old_game->members[id]);
  }
  lol_header *header = NEW(arena, lol_header);
  *header = (lol_header){old_game, matcher.classes, members, number_enums(&matcher)};
  return header;
}
