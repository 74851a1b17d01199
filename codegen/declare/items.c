/* Declares what an item does to its owner, and checks that it suits every unit that can carry the item. */
#include "codegen/declare/declarer.h"

#include "codegen/check/builtins.h"

/* The next member of this kind, from `member` on in a chain of namesakes, that some carrier of the item has. */
static const struct member *next_carried(const struct class *item, const struct member *member, lol_member_kind kind) {
  while (member && !(member->kind == kind && carriers_have(item, member))) {
    member = member->namesake;
  }
  return member;
}

static const struct member *first_carried(const struct game *game, const struct class *item, const char *name,
                                          lol_member_kind kind) {
  return next_carried(item, map_get(&game->namesakes, name), kind);
}

static void advise_on_target(struct declarer *declarer, const struct class *item, const char *name,
                             lol_member_kind kind) {
  const struct game *game = declarer->game;
  const struct member *field = first_carried(game, item, name, LOL_FIELD);
  if (field && kind == LOL_STAT) {
    report_note(declarer->diagnostics, field->place, "'%s' is a field of %s", name, field->class->name);
    report_hint(declarer->diagnostics,
                "items modify stats; a field is changed by an effect, as in on_equip: owner.%s += 1", name);
  } else if (!item->carriers.count) {
    report_hint(declarer->diagnostics, "no unit can carry it at all: make it extend a class that a unit 'holds'");
  } else {
    struct suggestion suggestion = {.wanted = name};
    EACH (struct member, member, game->members) {
      if (member->kind == kind && carriers_have(item, member)) {
        suggestion_consider(&suggestion, member->name);
      }
    }
    report_suggestion(declarer->diagnostics, &suggestion);
  }
}

/* The first of the stats or actions that an entry names; NULL if there is none, which is reported. */
static const struct member *find_target(struct declarer *declarer, const struct class *item,
                                        const struct yaml_entry *entry, lol_member_kind kind) {
  const struct game *game = declarer->game;
  const struct member *target = first_carried(game, item, key_of(entry), kind);
  bool may_be_echo = game->names_missing || item->incomplete || game->carriers_missing;
  if (!target && !may_be_echo) {
    report_error(declarer->diagnostics, entry->key->place, "no unit that can carry %s has %s '%s'", item->name,
                 member_noun(kind), key_of(entry));
    if (kind == LOL_ACTION && builtin_find(key_of(entry), BUILTIN_ON_HOLDER)) {
      report_hint(declarer->diagnostics, "equip, unequip and replace have no triggers; use on_equip and on_unequip");
    } else if (!diagnostics_full(declarer->diagnostics)) {
      advise_on_target(declarer, item, key_of(entry), kind);
    }
  }
  return target;
}

static struct modifier *modifier_named(struct declarer *declarer, const char *name) {
  struct game *game = declarer->game;
  struct modifier *modifier = map_get(&game->modifiers_by_name, name);
  if (!modifier) {
    modifier = NEW(declarer->arena, struct modifier);
    modifier->name = name;
    modifier->id = (uint32_t)game->modifiers.count;
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      modifier->layers[layer] = (struct slot){.kind = SLOT_MODIFIER, .name = name, .layer = layer};
    }
    PUSH(declarer->arena, game->modifiers, modifier);
    map_put(declarer->arena, &game->modifiers_by_name, name, modifier);
  }
  return modifier;
}

static void declare_modifier(struct declarer *declarer, struct class *item, lol_layer layer,
                             const struct yaml_entry *entry) {
  const struct member *stat = find_target(declarer, item, entry, LOL_STAT);
  for (; stat; stat = next_carried(item, stat->namesake, LOL_STAT)) {
    if (stat->type && stat->type->kind != LOL_NUMBER) {
      report_error(declarer->diagnostics, entry->key->place, "only a number stat can be modified, but '%s' of %s is %s",
                   stat->name, stat->class->name, type_name(declarer->arena, declarer->game, stat->type));
      report_note(declarer->diagnostics, stat->place, "it is declared here");
      return;
    }
  }
  add_body(declarer, &modifier_named(declarer, key_of(entry))->layers[layer], item, entry->value, &lol_number_type);
}

static struct trigger *trigger_named(struct declarer *declarer, const char *name) {
  struct game *game = declarer->game;
  struct trigger *trigger = map_get(&game->triggers_by_name, name);
  if (!trigger) {
    trigger = NEW(declarer->arena, struct trigger);
    *trigger = (struct trigger){name, {.kind = SLOT_BEFORE, .name = name}, {.kind = SLOT_AFTER, .name = name}};
    PUSH(declarer->arena, game->triggers, trigger);
    map_put(declarer->arena, &game->triggers_by_name, name, trigger);
  }
  return trigger;
}

static bool takes(const struct member *action, const struct parameter *wanted) {
  EACH (struct parameter, parameter, action->parameters) {
    if (strcmp(parameter->name, wanted->name) == 0) {
      return type_equals(parameter->type, wanted->type);
    }
  }
  return false;
}

static void note_difference(struct declarer *declarer, struct body *body, const struct member *first,
                            const struct member *other) {
  body->advice = arena_format(declarer->arena,
                              "both %s and %s can carry %s, so only what their '%s' take and give alike is known here",
                              first->class->name, other->class->name, body->class->name, first->name);
}

/* A trigger sees what all the actions that it runs around take and give alike. */
static void add_shared_parameters(struct declarer *declarer, struct body *body, const struct member *first) {
  const struct class *item = body->class;
  bool has_result = body->slot->kind == SLOT_AFTER;
  body->action = first;
  for (const struct member *other = first; other; other = next_carried(item, other->namesake, LOL_ACTION)) {
    body->action = other->type ? other : body->action;
    has_result = has_result && type_equals(other->type, first->type);
    if (!type_equals(other->type, first->type) || other->parameters.count != first->parameters.count) {
      note_difference(declarer, body, first, other);
    }
  }
  bool result_is_taken = body->slot->kind == SLOT_AFTER && body->action->type;
  EACH (struct parameter, parameter, first->parameters) {
    const struct member *other = first;
    while (other && takes(other, parameter)) {
      other = next_carried(item, other->namesake, LOL_ACTION);
    }
    if (other) {
      note_difference(declarer, body, first, other);
    } else if (!(result_is_taken && strcmp(parameter->name, "result") == 0)) {
      body_add_parameter(declarer->arena, body, parameter->name, parameter->type);
    }
  }
  if (has_result && first->type) {
    body_add_parameter(declarer->arena, body, "result", first->type);
  }
}

static void declare_trigger(struct declarer *declarer, struct class *item, bool is_before,
                            const struct yaml_entry *entry) {
  const struct member *action = find_target(declarer, item, entry, LOL_ACTION);
  for (const struct member *other = action; other; other = next_carried(item, other->namesake, LOL_ACTION)) {
    if (other->incomplete) {
      return;
    }
  }
  if (action) {
    struct trigger *trigger = trigger_named(declarer, action->name);
    add_shared_parameters(
        declarer, add_body(declarer, is_before ? &trigger->before : &trigger->after, item, entry->value, NULL), action);
  }
}

static void declare_entry(struct declarer *declarer, struct class *item, const struct key *key,
                          const struct yaml_entry *entry) {
  if (key->value == KEY_TRIGGER) {
    declare_trigger(declarer, item, strcmp(key->name, "before") == 0, entry);
  } else if (key->value == KEY_FORMULA) {
    struct body *requirement = add_lone_body(declarer, SLOT_REQUIREMENT, item, entry, &lol_bool_type);
    PUSH(declarer->arena, item->requirements, requirement);
  }
  for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    if (strcmp(key->name, layer_names[layer]) == 0) {
      declare_modifier(declarer, item, layer, entry);
    }
  }
}

static void check_member_name(struct declarer *declarer, const struct class *item, const struct member *member) {
  const struct member *stat = first_carried(declarer->game, item, member->name, LOL_STAT);
  while (stat && !(stat->type && stat->type->kind == LOL_NUMBER)) {
    stat = next_carried(item, stat->namesake, LOL_STAT);
  }
  if (stat && member->kind != LOL_ACTION) {
    report_error(declarer->diagnostics, member->place,
                 "an item cannot have %s '%s', since that names a stat of %s that it could modify",
                 member_noun(member->kind), member->name, stat->class->name);
    report_note(declarer->diagnostics, stat->place, "that stat is declared here");
    report_hint(declarer->diagnostics, "to add to it, write bonus: {%s: ...}; otherwise choose another name",
                member->name);
  }
}

static void report_trigger_key(struct declarer *declarer, const struct class *item, const struct yaml_entry *entry) {
  const char *key = key_of(entry);
  const char *action = action_in_key(key);
  if (!first_carried(declarer->game, item, action, LOL_ACTION)) {
    report_unknown_key(declarer, entry, &class_keys);
    return;
  }
  report_error(declarer->diagnostics, entry->key->place, "a class has no key '%s'", key);
  report_hint(declarer->diagnostics, "'%s' is an action of its owner, so write a trigger: %s: {%s: ...}", action,
              strncmp(key, "before", strlen("before")) == 0 ? "before" : "after", action);
}

void declare_item(struct declarer *declarer, const struct draft *draft) {
  struct class *item = draft->class;
  EACH (struct member, member, item->members) {
    check_member_name(declarer, item, member);
  }
  EACH (struct yaml_entry, section, draft->map->entries) {
    const struct key *key = key_find(&class_keys, key_of(section));
    if (key && key->items_only && key->is_map) {
      const struct yaml *map = read_map(declarer, section->value, key->name, NULL);
      EACH (struct yaml_entry, entry, map->entries) {
        declare_entry(declarer, item, key, entry);
      }
    } else if (!key && action_in_key(key_of(section))) {
      report_trigger_key(declarer, item, section);
    }
  }
}
