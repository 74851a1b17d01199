/* Declares how an item fits into its holder: the slots that it takes, how it stacks and renews, and what a holder
   accepts. */
#include "codegen/declare/declarer.h"

enum { MOST_SLOTS_TAKEN = 100 }; /* each equip compares them with those of every item held */

static void read_slots(struct declarer *declarer, const struct draft *draft) {
  struct class *class = draft->class;
  const struct yaml *value = document_find(draft->map, "slot");
  if (!value) {
    return;
  }
  memset(&class->slots, 0, sizeof class->slots);
  bool is_several = value->kind == YAML_LIST ? value->items.count != 1
                                             : value->kind == YAML_SCALAR && strchr(value->scalar.text, ',');
  if (is_several) {
    const struct yaml *names = read_names(declarer, value);
    if (names->items.count > MOST_SLOTS_TAKEN) {
      report_error(declarer->diagnostics, value->place, "this item takes more than the limit of %d slots",
                   MOST_SLOTS_TAKEN);
      return;
    }
    EACH (struct yaml, name, names->items) {
      if (check_new_name(declarer, name)) {
        PUSH(declarer->arena, class->slots, name->scalar.text);
      }
    }
  } else if (check_new_name(declarer, value)) {
    PUSH(declarer->arena, class->slots, value->scalar.text);
  } else if (value->kind == YAML_LIST) {
    report_hint(declarer->diagnostics, "one slot needs no brackets; a list is for several, as in [hand, hand]");
  }
}

static void read_renews(struct declarer *declarer, const struct draft *draft) {
  struct class *class = draft->class;
  const char *text = document_text(document_find(draft->map, "renews"));
  if (text && strcmp(text, "soonest") == 0) {
    class->renews = true;
    class->renews_soonest = true;
  } else if (document_find(draft->map, "renews")) {
    size_t errors = declarer->diagnostics->error_count;
    class->renews = read_flag(declarer, draft->map, "renews", false);
    class->renews_soonest = false;
    if (declarer->diagnostics->error_count > errors) {
      report_hint(declarer->diagnostics, "it may also be soonest, to renew the one with the least time left");
    }
  }
}

static void read_per(struct declarer *declarer, struct class *class, const struct yaml *form) {
  const char *name = read_text(declarer, form, "per");
  const struct member *field = name ? class_member(class, name) : NULL;
  if (field && field->kind == LOL_FIELD) {
    class->stacks_per = field;
  } else if (field) {
    report_error(declarer->diagnostics, document_find(form, "per")->place, "'per' must name a field, but '%s' is %s",
                 name, member_noun(field->kind));
  } else if (name && !class->incomplete) {
    report_error(declarer->diagnostics, document_find(form, "per")->place, "%s has no field '%s'", class->name, name);
    struct suggestion suggestion = {.wanted = name};
    for (const struct class *level = class; level; level = level->parent) {
      EACH (struct member, member, level->members) {
        suggestion_consider(&suggestion, member->name);
      }
    }
    if (!report_suggestion(declarer->diagnostics, &suggestion)) {
      report_hint(declarer->diagnostics, "'per' names a field of the item, and those with equal values stack together");
    }
  }
}

static bool is_plain_number(const struct yaml *value) {
  return value->kind == YAML_SCALAR && value->scalar.text[strspn(value->scalar.text, "0123456789.-")] == '\0';
}

static void read_stacks(struct declarer *declarer, struct draft *draft, const struct yaml_entry *entry) {
  struct class *class = draft->class;
  const struct yaml *form = entry->value;
  bool complete = check_keys(declarer, form, &stacks_keys, false);
  struct yaml *most = (struct yaml *)form_part(form, KEY_STACKS, "most");
  const struct setting *inherited = find_setting(draft->parent, "stacks");
  class->has_long_stacks |= form->kind == YAML_MAP;
  read_per(declarer, class, form);
  if (most && (most == form || is_plain_number(most))) {
    add_setting(declarer, draft, SETTING_STACKS, &(struct yaml_entry){entry->key, most});
    class->most = NULL;
  } else if (most) {
    struct method method = {.kind = METHOD_MOST, .name = "most"};
    struct body *parent = class->most || !inherited ? class->most : inherited->constant.body;
    class->most = declare_part(declarer, &(struct body){.method = &method, .class = class, .type = &lol_number_type},
                               most, parent);
  } else if (complete && !inherited && !class->most && !class->incomplete) {
    report_error(declarer->diagnostics, entry->key->place, "'stacks' needs 'most', to say how many a holder may have");
    report_hint(declarer->diagnostics, "write it as in stacks: {most: 1, per: source}");
  }
}

void declare_stacking(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  const struct class *parent = class->parent;
  if (parent) {
    class->slots = parent->slots;
    class->renews = parent->renews;
    class->renews_soonest = parent->renews_soonest;
    class->most = parent->most;
    class->stacks_per = parent->stacks_per;
    class->has_long_stacks = parent->has_long_stacks;
  }
  read_slots(declarer, draft);
  class->slot = class->slots.count ? class->slots.at[0] : NULL;
  read_renews(declarer, draft);
  EACH (struct yaml_entry, entry, draft->map->entries) {
    if (strcmp(key_of(entry), "stacks") == 0) {
      read_stacks(declarer, draft, entry);
    }
  }
}

static void check_renewing(struct declarer *declarer, const struct draft *draft) {
  const struct class *class = draft->class;
  const struct game *game = declarer->game;
  bool stacks = class->most || find_setting(draft, "stacks");
  bool is_first = class->parent && class->parent->is_abstract;
  struct place renews = key_place(draft, "renews");
  struct place on_renew = key_place(draft, "on_renew");
  if (class->renews && (renews.source || is_first) && !(stacks && method_body(&game->hooks[METHOD_LASTS], class))) {
    report_error(declarer->diagnostics, renews.source ? renews : class->place,
                 "%s 'renews', so it needs both 'stacks' and 'lasts'", class->name);
  } else if (method_body(&game->hooks[METHOD_ON_RENEW], class) && (on_renew.source || is_first) && !stacks) {
    report_error(declarer->diagnostics, on_renew.source ? on_renew : class->place,
                 "%s has 'on_renew', so it needs 'stacks'", class->name);
    report_hint(declarer->diagnostics, "with stacks: 1, each one after the first runs 'on_renew' and is destroyed");
  }
}

static void check_slot(struct declarer *declarer, const struct draft *draft, const char *slot) {
  if (map_get(&declarer->slot_names, slot) || declarer->game->carriers_missing) {
    return;
  }
  report_warning(declarer->diagnostics, document_find(draft->map, "slot")->place,
                 "no class has '%s' among its 'slots', so %s can never be equipped", slot, draft->class->name);
  struct suggestion suggestion = {.wanted = slot};
  for (size_t index = 0; declarer->diagnostics->last && index < declarer->game->settings.count; index++) {
    const struct setting *setting = declarer->game->settings.at[index];
    if (setting->kind == SETTING_CAPACITY) {
      suggestion_consider(&suggestion, setting->constant.name);
    }
  }
  report_suggestion(declarer->diagnostics, &suggestion);
}

void check_stacking(struct declarer *declarer, const struct draft *draft) {
  const struct class *class = draft->class;
  if (!class->is_abstract) {
    check_renewing(declarer, draft);
  }
  for (size_t index = 0; document_find(draft->map, "slot") && index < class->slots.count; index++) {
    if (index == 0 || strcmp(class->slots.at[index], class->slots.at[index - 1]) != 0) {
      check_slot(declarer, draft, class->slots.at[index]);
    }
  }
}

void declare_acceptances(struct declarer *declarer, struct class *class, const struct yaml *map) {
  const struct yaml *accepts = read_map(declarer, document_find(map, "accepts"), "accepts", NULL);
  const struct class *inside = accepts->entries.count ? common_contents(declarer->game, class) : NULL;
  EACH (struct yaml_entry, entry, accepts->entries) {
    struct body *body = add_lone_body(declarer, METHOD_ACCEPTANCE, class, entry, &lol_bool_type);
    body_add_parameter(declarer->arena, body, "it", inside ? inside->type : &any_object_type);
    PUSH(declarer->arena, class->acceptances, body);
  }
}
