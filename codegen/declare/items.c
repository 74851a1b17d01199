/* Declares what an item does to its owner, and checks that it suits every unit that can carry the item. */
#include "codegen/declare/mixins.h"

static void declare_modifier(struct declarer *declarer, struct draft *draft, lol_layer layer,
                             const struct yaml_entry *entry) {
  struct reach reach = {draft->class, NULL};
  find_target(declarer, reach, entry, LOL_STAT);
  struct modifier *modifier = find_modifier(declarer, reach, key_of(entry), entry->key->place);
  if (modifier) {
    add_share_parameters(
        declarer, add_standing_body(declarer, &modifier->layers[layer], draft, entry, &lol_number_type), modifier);
  }
}

static void declare_entry(struct declarer *declarer, struct draft *draft, const struct key *key,
                          const struct yaml_entry *entry) {
  struct class *item = draft->class;
  if (key->value == KEY_FORMULA) {
    struct body *requirement = add_lone_body(declarer, METHOD_REQUIREMENT, item, entry, &lol_bool_type);
    PUSH(declarer->arena, item->requirements, requirement);
  }
  for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    if (strcmp(key->name, layer_names[layer]) == 0) {
      declare_modifier(declarer, draft, layer, entry);
    }
  }
}

static void advise_on_clash(struct declarer *declarer, const struct member *member, const struct member *stat) {
  const char *mixin = member->place.source ? member->place.source->mixin : NULL;
  const char *other = stat->place.source ? stat->place.source->mixin : NULL;
  if (mixin && other && strcmp(mixin, other) == 0) {
    report_hint(declarer->diagnostics,
                "%s takes %s too; a mixin for both units and items keeps its numbers under 'fields'", stat->class->name,
                mixin);
    return;
  }
  report_note(declarer->diagnostics, stat->place, "that stat is declared here");
  report_hint(declarer->diagnostics, "to add to it, write bonus: {%s: ...}; otherwise choose another name",
              member->name);
}

static void check_member_name(struct declarer *declarer, const struct class *item, const struct member *member) {
  struct reach reach = {item, NULL};
  const struct member *stat = reach_first(declarer->game, reach, member->name, LOL_STAT);
  while (stat && !(stat->type && stat->type->kind == LOL_NUMBER)) {
    stat = reach_next(reach, stat->next_of_name, LOL_STAT);
  }
  if (stat && member->kind != LOL_ACTION) {
    report_error(declarer->diagnostics, member->place,
                 "an item cannot have %s '%s', since that names a stat of %s that it could modify",
                 member_noun(member->kind), member->name, stat->class->name);
    advise_on_clash(declarer, member, stat);
  }
}

static void report_trigger_key(struct declarer *declarer, const struct class *item, const struct yaml_entry *entry) {
  const char *key = key_of(entry);
  const char *action = action_in_key(key);
  if (!reach_first(declarer->game, (struct reach){item, NULL}, action, LOL_ACTION)) {
    report_unknown_key(declarer, entry, &class_keys);
    return;
  }
  report_error(declarer->diagnostics, entry->key->place, "a class has no key '%s'", key);
  report_hint(declarer->diagnostics, "'%s' is an action of its owner, so write a trigger: %s: {%s: ...}", action,
              strncmp(key, "before", strlen("before")) == 0 ? "before" : "after", action);
}

/* `keys` are the item's own, or those of a mixin that it takes. */
static void declare_sections(struct declarer *declarer, struct draft *draft, const struct yaml *keys) {
  EACH (struct yaml_entry, section, keys->entries) {
    const struct key *key = key_find(&class_keys, key_of(section));
    if (key && key->items_only && key->is_map) {
      const struct yaml *map = read_map(declarer, section->value, key->name, NULL);
      EACH (struct yaml_entry, entry, map->entries) {
        declare_entry(declarer, draft, key, entry);
      }
    } else if (!key && action_in_key(key_of(section))) {
      report_trigger_key(declarer, draft->class, section);
    }
  }
}

void declare_item(struct declarer *declarer, struct draft *draft) {
  EACH (struct member, member, draft->class->members) {
    check_member_name(declarer, draft->class, member);
  }
  EACH (struct taking, taking, draft->takings) {
    declare_sections(declarer, draft, taking->map);
  }
  declare_sections(declarer, draft, draft->map);
}

void declare_standing(struct declarer *declarer, const struct draft *draft) {
  struct class *class = draft->class;
  if (class->parent) {
    class->auras = class->parent->auras;
    class->reactions = class->parent->reactions;
    class->standing_lost = class->parent->standing_lost;
  }
  EACH (struct taking, taking, draft->takings) {
    declare_auras(declarer, class, taking->map, taking->mixin->name);
    declare_reactions(declarer, class, taking->map, taking->mixin->name);
    declare_acceptances(declarer, class, taking->map);
  }
  declare_auras(declarer, class, draft->map, NULL);
  declare_reactions(declarer, class, draft->map, NULL);
  declare_acceptances(declarer, class, draft->map);
}
