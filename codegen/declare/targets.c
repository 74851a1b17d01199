/* Finds what a modifier, an aura or a trigger acts on: the units that it reaches, and their stat or action. */
#include "codegen/declare/declarer.h"

#include "codegen/check/builtins.h"

static void add_root(struct declarer *declarer, struct audience *audience, struct class *root) {
  if (!root->is_item) {
    PUSH(declarer->arena, audience->roots, root);
  }
}

static void add_tagged_roots(struct declarer *declarer, struct audience *audience, const struct tag *tag) {
  for (uint32_t index = 0; index < tag->table.count; index++) {
    for (uint32_t id = tag->table.ranges[index].first; id <= tag->table.ranges[index].last; id++) {
      struct class *root = declarer->game->classes.at[id];
      add_root(declarer, audience, root);
      id = root->last;
    }
  }
}

static void check_has_among(struct declarer *declarer, const struct audience *audience, const struct yaml *name,
                            const char *key) {
  EACH (struct class, root, audience->roots) {
    if (root->incomplete || hook_is_near(declarer->game, METHOD_AMONG, root)) {
      return;
    }
  }
  bool is_aura = strcmp(key, "to") == 0;
  report_error(declarer->diagnostics, name->place, "%s has no 'among', so no other unit's %s it", audience->name,
               is_aura ? "aura can reach" : "trigger can hear");
  report_note(declarer->diagnostics, audience->roots.at[0]->place, "%s is declared here", audience->roots.at[0]->name);
  report_hint(declarer->diagnostics, "list there the units that it is among, as in among: [side.members]%s",
              is_aura ? "" : "; or leave out 'of' to hear only the owner");
}

const struct audience *read_audience(struct declarer *declarer, const struct yaml *form, const char *key) {
  const struct game *game = declarer->game;
  const struct yaml *value = document_find(form, key);
  const char *name = read_text(declarer, form, key);
  const struct symbol *symbol = name ? map_get(&game->symbols_by_name, name) : NULL;
  struct audience *audience = NEW(declarer->arena, struct audience);
  audience->name = name;
  if (symbol && symbol->kind == SYMBOL_CLASS) {
    add_root(declarer, audience, symbol->class);
  } else if (symbol && symbol->kind == SYMBOL_TAG) {
    add_tagged_roots(declarer, audience, symbol->tag);
  }
  if (audience->roots.count) {
    const struct class *common =
        class_common_parent(audience->roots.at[0], audience->roots.at[audience->roots.count - 1]);
    audience->type = common ? common->type : &any_object_type;
    check_has_among(declarer, audience, value, key);
    return audience;
  }
  if (symbol) {
    const char *noun = symbol->kind == SYMBOL_TAG ? "a tag that only items have" : symbol_noun(symbol);
    report_error(declarer->diagnostics, value->place, "'%s' must name a class or a tag of units, but '%s' is %s", key,
                 name, symbol->kind == SYMBOL_CLASS ? "an item" : noun);
  } else if (name && !game->names_missing) {
    report_error(declarer->diagnostics, value->place, "unknown class or tag '%s'", name);
    if (!suggest_symbol(game, declarer->diagnostics, name, 1U << SYMBOL_CLASS | 1U << SYMBOL_TAG)) {
      report_hint(declarer->diagnostics, "'%s' names a kind of unit; pick among those with 'if'", key);
    }
  } else if (value->kind == YAML_LIST) {
    report_hint(declarer->diagnostics, "give these classes a tag, and name that");
  }
  return NULL;
}

static void advise_on_target(struct declarer *declarer, struct reach reach, const char *name, lol_member_kind kind) {
  const struct game *game = declarer->game;
  const struct member *field = reach_first(game, reach, name, LOL_FIELD);
  if (field && kind == LOL_STAT) {
    report_note(declarer->diagnostics, field->place, "'%s' is a field of %s", name, field->class->name);
    if (reach.audience) {
      report_hint(declarer->diagnostics, "an aura changes stats; a field is changed by an action or an effect");
    } else {
      report_hint(declarer->diagnostics,
                  "items modify stats; a field is changed by an effect, as in on_equip: owner.%s += 1", name);
    }
  } else if (!reach.audience && reach.class->is_item && !reach.class->carriers.count) {
    report_hint(declarer->diagnostics, "no unit can carry it at all: make it extend a class that a unit 'holds'");
  } else {
    struct suggestion suggestion = {.wanted = name};
    const struct member *elsewhere = NULL;
    EACH (struct member, member, game->members) {
      if (member->kind == kind && !member->class->is_item && reach_meets(reach, member->class)) {
        suggestion_consider(&suggestion, member->name);
      } else if (member->kind == LOL_ACTION && kind == LOL_ACTION && strcmp(member->name, name) == 0) {
        elsewhere = member->class->is_item ? elsewhere : member;
      }
    }
    if (!report_suggestion(declarer->diagnostics, &suggestion) && elsewhere && !reach.audience) {
      report_hint(declarer->diagnostics, "to run around the action of another unit, write %s: {of: %s, do: ...}", name,
                  elsewhere->class->name);
    }
  }
}

struct member *find_target(struct declarer *declarer, struct reach reach, const struct yaml_entry *entry,
                           lol_member_kind kind) {
  const struct game *game = declarer->game;
  const char *name = key_of(entry);
  struct member *target = reach_first(game, reach, name, kind);
  if (target || game->names_missing || reach.class->incomplete || game->carriers_missing) {
    return target;
  }
  if (reach.audience || !reach.class->is_item) {
    report_error(declarer->diagnostics, entry->key->place, "no %s has %s '%s'",
                 reach.audience ? reach.audience->name : reach.class->name, member_noun(kind), name);
  } else {
    report_error(declarer->diagnostics, entry->key->place, "no unit that can carry %s has %s '%s'", reach.class->name,
                 member_noun(kind), name);
  }
  if (kind == LOL_ACTION && builtin_find(name, BUILTIN_ON_HOLDER)) {
    report_hint(declarer->diagnostics, "equip, unequip and replace have no triggers; use on_equip and on_unequip");
  } else if (!diagnostics_full(declarer->diagnostics)) {
    advise_on_target(declarer, reach, name, kind);
  }
  return NULL;
}

static struct modifier *modifier_named(struct declarer *declarer, const char *name) {
  struct game *game = declarer->game;
  struct modifier *modifier = map_get(&game->modifiers_by_name, name);
  if (!modifier) {
    modifier = NEW(declarer->arena, struct modifier);
    modifier->name = name;
    modifier->id = (uint32_t)game->modifiers.count;
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      modifier->layers[layer] = (struct method){.kind = METHOD_MODIFIER, .name = name, .layer = layer};
    }
    PUSH(declarer->arena, game->modifiers, modifier);
    map_put(declarer->arena, &game->modifiers_by_name, name, modifier);
  }
  return modifier;
}

static bool take_the_same(const struct member *a, const struct member *b) {
  bool same = a->parameters.count == b->parameters.count;
  EACH (struct parameter, parameter, a->parameters) {
    same = same && strcmp(parameter->name, b->parameters.at[parameter_index]->name) == 0 &&
           type_equals(parameter->type, b->parameters.at[parameter_index]->type);
  }
  return same || a->incomplete || b->incomplete;
}

struct modifier *find_modifier(struct declarer *declarer, struct reach reach, const char *name, struct place place) {
  struct modifier *modifier = modifier_named(declarer, name);
  for (const struct member *stat = reach_first(declarer->game, reach, name, LOL_STAT); stat;
       stat = reach_next(reach, stat->next_of_name, LOL_STAT)) {
    if (stat->type && stat->type->kind != LOL_NUMBER) {
      report_error(declarer->diagnostics, place, "only a number stat can be modified, but '%s' of %s is %s", name,
                   stat->class->name, type_name(declarer->arena, declarer->game, stat->type));
      report_note(declarer->diagnostics, stat->place, "it is declared here");
      return NULL;
    }
    modifier->stat = modifier->stat ? modifier->stat : stat;
    if (!take_the_same(modifier->stat, stat)) {
      report_error(declarer->diagnostics, place,
                   "stats of one name that items change must take the same arguments, but '%s' of %s and of %s do not",
                   name, modifier->stat->class->name, stat->class->name);
      report_note(declarer->diagnostics, modifier->stat->place, "one is declared here");
      report_note(declarer->diagnostics, stat->place, "and the other here");
      report_hint(declarer->diagnostics, "give both the same 'takes', or rename one of them");
      return NULL;
    }
  }
  return modifier;
}

void add_share_parameters(struct declarer *declarer, struct body *share, const struct modifier *modifier) {
  if (modifier->stat) {
    add_action_parameters(declarer, share, modifier->stat, modifier->stat->parameters.count);
  }
}

static struct body *add_version(struct declarer *declarer, const struct body *model, const struct yaml *yaml,
                                struct body *parent) {
  struct method *method = NEW(declarer->arena, struct method);
  *method = (struct method){.kind = model->method->kind,
                            .name = model->method->name,
                            .layer = model->method->layer,
                            .aura = model->method->aura};
  struct body *body = add_body(declarer, method, model->class, yaml, model->type);
  body->parent = parent;
  body->action = model->action;
  body->result = model->result;
  body->advice = model->advice;
  EACH (struct local, parameter, model->parameters) {
    body_add_parameter(declarer->arena, body, parameter->name, parameter->type);
    body->parameters.at[parameter_index]->like_self = parameter->like_self;
  }
  return body;
}

/* What a parent wrote is checked again if it now sees other units than it did there. */
static struct body *inherit_part(struct declarer *declarer, const struct body *wanted, struct body *inherited) {
  if (!inherited || body_can_call(declarer->game, wanted, inherited)) {
    return inherited;
  }
  EACH (struct unparsed_body, unparsed, declarer->bodies) {
    if (unparsed->body == inherited) {
      struct body *body = add_version(declarer, wanted, unparsed->yaml, inherited->parent);
      body->advice = arena_format(declarer->arena, "%s inherits this from %s, but reaches other units with it",
                                  wanted->class->name, inherited->class->name);
      return body;
    }
  }
  return inherited;
}

struct body *declare_part(struct declarer *declarer, const struct body *model, const struct yaml *written,
                          struct body *inherited) {
  return written ? add_version(declarer, model, written, inherited) : inherit_part(declarer, model, inherited);
}
