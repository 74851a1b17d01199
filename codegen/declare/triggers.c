/* Declares a class's `before` and `after`, each merged part by part with the one that the class inherits. */
#include "codegen/declare/declarer.h"

static struct trigger *trigger_named(struct declarer *declarer, const char *name) {
  struct game *game = declarer->game;
  struct trigger *trigger = map_get(&game->triggers_by_name, name);
  if (!trigger) {
    trigger = NEW(declarer->arena, struct trigger);
    trigger->name = name;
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

static void note_difference(struct declarer *declarer, struct body *body, struct reach reach,
                            const struct member *first, const struct member *other) {
  bool is_carried = !reach.audience && reach.class->is_item;
  body->advice =
      arena_format(declarer->arena, "both %s and %s %s %s, so only what their '%s' take and give alike is known here",
                   first->class->name, other->class->name, is_carried ? "can carry" : "are",
                   reach.audience ? reach.audience->name : reach.class->name, first->name);
}

/* A trigger sees what all the actions that it runs around take and give alike. */
static void add_shared_parameters(struct declarer *declarer, struct body *body, const struct reaction *reaction,
                                  struct member *first) {
  struct reach reach = reaction_reach(reaction);
  body->action = first;
  body->result = first->type;
  for (struct member *other = first; other; other = reach_next(reach, other->next_of_name, LOL_ACTION)) {
    body->action = other->type ? other : body->action;
    body->result = type_equals(other->type, first->type) ? body->result : NULL;
    if (!type_equals(other->type, first->type) || other->parameters.count != first->parameters.count) {
      note_difference(declarer, body, reach, first, other);
    }
  }
  bool result_is_taken = !reaction->is_before && body->action->type;
  EACH (struct parameter, parameter, first->parameters) {
    struct member *other = first;
    while (other && takes(other, parameter)) {
      other = reach_next(reach, other->next_of_name, LOL_ACTION);
    }
    bool is_hidden = (result_is_taken && strcmp(parameter->name, "result") == 0) ||
                     (reaction->of && strcmp(parameter->name, "it") == 0);
    if (other) {
      note_difference(declarer, body, reach, first, other);
    } else if (!is_hidden) {
      body_add_parameter(declarer->arena, body, parameter->name, parameter->type);
    }
  }
  if (!reaction->is_before && body->result) {
    body_add_parameter(declarer->arena, body, "result", body->result);
  }
  if (reaction->of) {
    body_add_parameter(declarer->arena, body, "it", reaction->of->type);
    body_parameter(body, "it")->like_self = true;
  }
}

static struct reaction *own_reaction(const struct class *class, const char *action, bool is_before) {
  EACH (struct reaction, reaction, class->reactions) {
    if (!reaction->mixin && reaction->is_before == is_before && strcmp(reaction->trigger->name, action) == 0) {
      return reaction;
    }
  }
  return NULL;
}

/* The new list is the class's alone. A mixin's trigger goes after those of other mixins, and before the class's own. */
static void place_reaction(struct arena *arena, struct reaction *reaction, const struct reaction *replaced) {
  struct class *class = reaction->class;
  struct class before = *class;
  memset(&class->reactions, 0, sizeof class->reactions);
  for (int is_own = 0; is_own < 2; is_own++) {
    EACH (struct reaction, other, before.reactions) {
      if (other != replaced && (other->mixin == NULL) == is_own) {
        PUSH(arena, class->reactions, other);
      }
    }
    if ((reaction->mixin == NULL) == is_own) {
      PUSH(arena, class->reactions, reaction);
    }
  }
}

static void declare_priority(struct declarer *declarer, struct reaction *reaction, const struct yaml *form) {
  EACH (struct yaml_entry, entry, form->entries) {
    if (strcmp(key_of(entry), "priority") == 0) {
      struct body *inherited = reaction->priority ? reaction->priority->body : NULL;
      reaction->priority = NEW(declarer->arena, struct constant);
      reaction->priority->type = &lol_number_type;
      add_constant_body(declarer, reaction->priority, entry);
      reaction->priority->body->parent = inherited;
    }
  }
}

/* The reaction starts with the parts that it inherits. */
static void declare_parts(struct declarer *declarer, struct reaction *reaction, const struct yaml *form,
                          struct member *action) {
  struct method method = {.kind = reaction->is_before ? METHOD_BEFORE : METHOD_AFTER, .name = action->name};
  struct body model = {.method = &method, .class = reaction->class};
  add_shared_parameters(declarer, &model, reaction, action);
  reaction->code = declare_part(declarer, &model, form_part(form, KEY_TRIGGER, "do"), reaction->code);
  method.kind = METHOD_TRIGGER_CONDITION;
  model.type = &lol_bool_type;
  reaction->condition = declare_part(declarer, &model, form_part(form, KEY_TRIGGER, "if"), reaction->condition);
  method.kind = METHOD_COOLDOWN;
  model.type = &lol_number_type;
  reaction->cooldown = declare_part(declarer, &model, form_part(form, KEY_TRIGGER, "cooldown"), reaction->cooldown);
  declare_priority(declarer, reaction, form);
}

/* In `hit: owner.x = if a: 1`, or `hit: print "a": b`, YAML sees a map where statements were meant. */
static bool is_long_form(const struct yaml *form) {
  EACH (struct yaml_entry, entry, form->entries) {
    if (!is_name(key_of(entry))) {
      return false;
    }
  }
  return form->kind == YAML_MAP;
}

static struct member *find_action(struct declarer *declarer, const struct reaction *reaction,
                                  const struct yaml_entry *entry) {
  struct reach reach = reaction_reach(reaction);
  struct member *action = find_target(declarer, reach, entry, LOL_ACTION);
  for (const struct member *other = action; other; other = reach_next(reach, other->next_of_name, LOL_ACTION)) {
    if (other->incomplete) {
      return NULL;
    }
  }
  return action;
}

/* Statements that YAML took for a map are passed on whole, so that the error says so. */
static const struct yaml *as_main_part(struct declarer *declarer, struct yaml *value) {
  struct yaml *form = document_node(declarer->arena, YAML_MAP, value->place);
  struct yaml *key = document_node(declarer->arena, YAML_SCALAR, value->place);
  key->scalar = (struct snippet){.text = "do", .length = strlen("do")};
  document_add(declarer->arena, form, key, value);
  return form;
}

/* Gives false after an error that lost the trigger. */
static bool declare_reaction(struct declarer *declarer, struct reaction model, const struct yaml_entry *entry) {
  struct class *class = model.class;
  const struct yaml *form = is_long_form(entry->value) ? entry->value : as_main_part(declarer, entry->value);
  bool complete = check_keys(declarer, form, &trigger_keys, false);
  const struct reaction *parent = model.mixin ? NULL : own_reaction(class, key_of(entry), model.is_before);
  struct reaction *reaction = NEW(declarer->arena, struct reaction);
  *reaction = parent ? *parent : model;
  reaction->class = class;
  reaction->place = entry->key->place;
  reaction->id = (uint32_t)declarer->game->reactions.count;
  read_text(declarer, form, "doc");
  if (document_find(form, "of")) {
    reaction->of = read_audience(declarer, form, "of");
    complete = complete && reaction->of;
  }
  struct member *action = complete && (parent || !class->standing_lost) ? find_action(declarer, reaction, entry) : NULL;
  if (!action) {
    return false;
  }
  if (!parent && !document_find(form, "do")) {
    report_error(declarer->diagnostics, entry->key->place, "this trigger has no 'do', and %s inherits none for '%s'",
                 class->name, action->name);
    report_hint(declarer->diagnostics, "give it statements, as in %s: {do: ...}", action->name);
    return false;
  }
  reaction->trigger = trigger_named(declarer, action->name);
  declare_parts(declarer, reaction, form, action);
  PUSH(declarer->arena, declarer->game->reactions, reaction);
  PUSH(declarer->arena, reaction->trigger->reactions, reaction);
  place_reaction(declarer->arena, reaction, parent);
  return true;
}

void declare_reactions(struct declarer *declarer, struct class *class, const struct yaml *map, const char *mixin) {
  bool lost = false;
  EACH (struct yaml_entry, section, map->entries) {
    struct reaction model = {.class = class, .mixin = mixin, .is_before = strcmp(key_of(section), "before") == 0};
    if (model.is_before || strcmp(key_of(section), "after") == 0) {
      const struct yaml *triggers = read_map(declarer, section->value, key_of(section), NULL);
      EACH (struct yaml_entry, entry, triggers->entries) {
        lost |= !declare_reaction(declarer, model, entry) && entry->value->kind == YAML_MAP;
      }
    }
  }
  class->standing_lost |= lost;
}
