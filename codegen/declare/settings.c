/* Declares what a class has besides members, modifiers and triggers: its hooks, its timers and its slots. */
#include "codegen/declare/mixins.h"

static const char *const hook_keys[HOOK_COUNT] = {
    [METHOD_ON_CREATE] = "on_create", [METHOD_ON_EQUIP] = "on_equip",   [METHOD_ON_UNEQUIP] = "on_unequip",
    [METHOD_ON_TICK] = "on_tick",     [METHOD_ON_EXPIRE] = "on_expire", [METHOD_LASTS] = "lasts",
    [METHOD_EVERY] = "every",         [METHOD_ON_RENEW] = "on_renew",   [METHOD_WHILE] = "while",
    [METHOD_AMONG] = "among"};

void name_hooks(struct game *game) {
  for (enum method_kind kind = 0; kind < HOOK_COUNT; kind++) {
    game->hooks[kind] = (struct method){.kind = kind, .name = hook_keys[kind]};
  }
}

struct setting *find_setting(const struct draft *draft, const char *path) {
  struct setting *setting = NULL;
  for (; draft && !setting; draft = draft->parent) {
    setting = map_get(&draft->settings, path);
  }
  return setting;
}

void add_setting(struct declarer *declarer, struct draft *draft, enum setting_kind kind,
                 const struct yaml_entry *entry) {
  const char *path =
      kind == SETTING_CAPACITY ? arena_format(declarer->arena, "slots.%s", key_of(entry)) : key_of(entry);
  const struct setting *inherited = find_setting(draft->parent, path);
  struct setting *setting = NEW(declarer->arena, struct setting);
  *setting = (struct setting){.kind = kind, .class = draft->class, .constant.type = &lol_number_type};
  add_constant_body(declarer, &setting->constant, entry);
  setting->constant.body->parent = inherited ? inherited->constant.body : NULL;
  map_put(declarer->arena, &draft->settings, path, setting);
  PUSH(declarer->arena, declarer->game->settings, setting);
}

static void declare_slots(struct declarer *declarer, struct draft *draft, const struct yaml *value) {
  const struct yaml *slots = read_map(declarer, value, "slots", &declarer->game->carriers_missing);
  EACH (struct yaml_entry, entry, slots->entries) {
    if (check_new_name(declarer, entry->key)) {
      add_setting(declarer, draft, SETTING_CAPACITY, entry);
      map_put(declarer->arena, &declarer->slot_names, key_of(entry), entry);
    }
  }
}

static void read_item_settings(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  int contents = read_choice(declarer, draft->map, key_find(&class_keys, "contents"));
  class->active = contents < 0 ? class->parent && class->parent->active : contents == 1;
  declare_stacking(declarer, draft);
}

/* Gives the formula of the period, or NULL if it is inherited. */
static const struct yaml *read_every(struct declarer *declarer, struct class *class, const struct yaml_entry *entry) {
  const struct yaml *form = entry->value;
  const struct yaml *period = form_part(form, KEY_EVERY, "period");
  bool complete = check_keys(declarer, form, &every_keys, false);
  if (form->kind == YAML_MAP) {
    class->period = read_flag(declarer, form, "live", class->period == PERIOD_LIVE) ? PERIOD_LIVE : PERIOD_FIXED;
  }
  if (!period && complete && !class->incomplete && !method_body(&declarer->game->hooks[METHOD_EVERY], class)) {
    report_error(declarer->diagnostics, entry->key->place, "'every' needs 'period', the seconds between ticks");
    report_hint(declarer->diagnostics, "write it as in every: {period: 1, live: true}");
  }
  return period;
}

static void declare_effects(struct declarer *declarer, struct draft *draft, const struct yaml *keys) {
  const struct class *class = draft->class;
  EACH (struct yaml_entry, entry, keys->entries) {
    for (enum method_kind kind = 0; kind < METHOD_LASTS; kind++) {
      if (strcmp(key_of(entry), hook_keys[kind]) != 0 ||
          (!class->is_item && key_find(&class_keys, key_of(entry))->items_only)) {
        continue;
      }
      struct body *body = add_standing_body(declarer, &declarer->game->hooks[kind], draft, entry, NULL);
      if (kind == METHOD_ON_RENEW) {
        body_add_parameter(declarer->arena, body, "it", class->type);
      }
    }
  }
}

static void declare_hook(struct declarer *declarer, struct class *class, enum method_kind kind,
                         const struct yaml_entry *entry) {
  static const lol_type *const types[HOOK_COUNT] = {
      [METHOD_LASTS] = &lol_number_type, [METHOD_EVERY] = &lol_number_type, [METHOD_WHILE] = &lol_bool_type};
  const struct yaml *code = kind == METHOD_EVERY ? read_every(declarer, class, entry) : entry->value;
  if (code) {
    add_body(declarer, &declarer->game->hooks[kind], class, code, types[kind]);
  }
}

void declare_settings(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  class->period = class->parent ? class->parent->period : PERIOD_UNSTATED;
  EACH (struct taking, taking, draft->takings) {
    declare_effects(declarer, draft, taking->map);
  }
  declare_effects(declarer, draft, draft->map);
  EACH (struct yaml_entry, entry, draft->map->entries) {
    const struct key *key = key_find(&class_keys, key_of(entry));
    if (!key || (class->is_item ? key->units_only : key->items_only)) {
      continue;
    }
    for (enum method_kind kind = METHOD_LASTS; kind < HOOK_COUNT; kind++) {
      if (strcmp(key->name, hook_keys[kind]) == 0) {
        declare_hook(declarer, class, kind, entry);
      }
    }
    if (strcmp(key->name, "slots") == 0) {
      declare_slots(declarer, draft, entry->value);
    } else if (strcmp(key->name, "priority") == 0) {
      add_setting(declarer, draft, SETTING_PRIORITY, entry);
    }
  }
  if (class->is_item) {
    read_item_settings(declarer, draft);
  }
}

struct place key_place(const struct draft *draft, const char *key) {
  for (size_t index = 0; index <= draft->takings.count; index++) {
    const struct yaml *keys = index ? draft->takings.at[index - 1]->map : draft->map;
    EACH (struct yaml_entry, entry, keys->entries) {
      if (strcmp(key_of(entry), key) == 0) {
        return entry->key->place;
      }
    }
  }
  return (struct place){0};
}

static void check_timer(struct declarer *declarer, const struct draft *draft, enum method_kind effect,
                        enum method_kind timer) {
  const struct class *class = draft->class;
  struct place place = key_place(draft, hook_keys[effect]);
  if (place.source && !hook_is_near(declarer->game, timer, class)) {
    report_warning(declarer->diagnostics, place, "'%s' never runs, since %s has no '%s'", hook_keys[effect],
                   class->name, hook_keys[timer]);
  }
}

static void check_needs_holds(struct declarer *declarer, const struct draft *draft, const char *key) {
  const struct class *class = draft->class;
  struct place place = key_place(draft, key);
  if (place.source && !class->holds && !class->is_abstract) {
    report_error(declarer->diagnostics, place, "'%s' is for a class that holds items, and %s has no 'holds'", key,
                 class->name);
  }
}

void check_settings(struct declarer *declarer, const struct draft *draft) {
  if (draft->class->incomplete) {
    return;
  }
  check_needs_holds(declarer, draft, "slots");
  check_needs_holds(declarer, draft, "accepts");
  check_timer(declarer, draft, METHOD_ON_TICK, METHOD_EVERY);
  check_timer(declarer, draft, METHOD_ON_EXPIRE, METHOD_LASTS);
  if (draft->class->is_item) {
    check_needs_holds(declarer, draft, "contents");
    check_stacking(declarer, draft);
  }
}
