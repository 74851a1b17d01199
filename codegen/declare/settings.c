/* Declares what a class has besides members, modifiers and triggers: its hooks, its slots and its way of stacking. */
#include "codegen/declare/declarer.h"

static const char *const hook_keys[HOOK_COUNT] = {
    [SLOT_ON_CREATE] = "on_create", [SLOT_ON_EQUIP] = "on_equip",   [SLOT_ON_UNEQUIP] = "on_unequip",
    [SLOT_ON_TICK] = "on_tick",     [SLOT_ON_EXPIRE] = "on_expire", [SLOT_LASTS] = "lasts",
    [SLOT_EVERY] = "every"};

void name_hooks(struct game *game) {
  for (enum slot_kind kind = 0; kind < HOOK_COUNT; kind++) {
    game->hooks[kind] = (struct slot){.kind = kind, .name = hook_keys[kind]};
  }
}

static struct setting *find_setting(const struct draft *draft, const char *path) {
  struct setting *setting = NULL;
  for (; draft && !setting; draft = draft->parent) {
    setting = map_get(&draft->settings, path);
  }
  return setting;
}

static void add_setting(struct declarer *declarer, struct draft *draft, enum setting_kind kind,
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

static void read_item_settings(struct declarer *declarer, const struct draft *draft) {
  struct class *class = draft->class;
  const struct class *parent = class->parent;
  const struct yaml *slot = document_find(draft->map, "slot");
  int contents = read_choice(declarer, draft->map, key_find(&class_keys, "contents"));
  class->active = contents < 0 ? parent && parent->active : contents == 1;
  class->renews = read_flag(declarer, draft->map, "renews", parent && parent->renews);
  class->slot = parent ? parent->slot : NULL;
  if (slot && check_new_name(declarer, slot)) {
    class->slot = slot->scalar.text;
  }
}

void declare_settings(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  EACH (struct yaml_entry, entry, draft->map->entries) {
    const struct key *key = key_find(&class_keys, key_of(entry));
    if (!key || (key->items_only && !class->is_item)) {
      continue;
    }
    for (enum slot_kind kind = 0; kind < HOOK_COUNT; kind++) {
      if (strcmp(key->name, hook_keys[kind]) == 0) {
        add_body(declarer, &declarer->game->hooks[kind], class, entry->value,
                 key->value == KEY_FORMULA ? &lol_number_type : NULL);
      }
    }
    if (strcmp(key->name, "slots") == 0) {
      declare_slots(declarer, draft, entry->value);
    } else if (strcmp(key->name, "stacks") == 0) {
      add_setting(declarer, draft, SETTING_STACKS, entry);
    } else if (strcmp(key->name, "priority") == 0) {
      add_setting(declarer, draft, SETTING_PRIORITY, entry);
    }
  }
  if (class->is_item) {
    read_item_settings(declarer, draft);
  }
}

/* Where the class writes this key, or nowhere. */
static struct place key_place(const struct draft *draft, const char *key) {
  EACH (struct yaml_entry, entry, draft->map->entries) {
    if (strcmp(key_of(entry), key) == 0) {
      return entry->key->place;
    }
  }
  return (struct place){0};
}

static bool has_hook(const struct game *game, const struct class *class, enum slot_kind kind) {
  return slot_body(&game->hooks[kind], class) != NULL;
}

static void check_timer(struct declarer *declarer, const struct draft *draft, enum slot_kind effect,
                        enum slot_kind timer) {
  const struct class *class = draft->class;
  const struct slot *timers = &declarer->game->hooks[timer];
  struct place place = key_place(draft, hook_keys[effect]);
  bool is_timed_below = slot_position(timers, class->id) < slot_position(timers, class->last + 1);
  if (place.source && !has_hook(declarer->game, class, timer) && !is_timed_below) {
    report_warning(declarer->diagnostics, place, "'%s' never runs, since %s has no '%s'", hook_keys[effect],
                   class->name, hook_keys[timer]);
  }
}

static void check_renews(struct declarer *declarer, const struct draft *draft) {
  const struct class *class = draft->class;
  struct place place = key_place(draft, "renews");
  bool is_first = place.source || (class->parent && class->parent->is_abstract);
  if (class->renews && !class->is_abstract && is_first &&
      !(find_setting(draft, "stacks") && has_hook(declarer->game, class, SLOT_LASTS))) {
    report_error(declarer->diagnostics, place.source ? place : class->place,
                 "%s 'renews', so it needs both 'stacks' and 'lasts'", class->name);
  }
}

static void check_slot(struct declarer *declarer, const struct draft *draft) {
  const struct yaml *slot = document_find(draft->map, "slot");
  if (!document_text(slot) || draft->class->slot != slot->scalar.text ||
      map_get(&declarer->slot_names, slot->scalar.text) || declarer->game->carriers_missing) {
    return;
  }
  report_warning(declarer->diagnostics, slot->place, "no class has '%s' among its 'slots', so %s can never be equipped",
                 slot->scalar.text, draft->class->name);
  struct suggestion suggestion = {.wanted = slot->scalar.text};
  for (size_t index = 0; declarer->diagnostics->last && index < declarer->game->settings.count; index++) {
    const struct setting *setting = declarer->game->settings.at[index];
    if (setting->kind == SETTING_CAPACITY) {
      suggestion_consider(&suggestion, setting->constant.name);
    }
  }
  report_suggestion(declarer->diagnostics, &suggestion);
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
  if (draft->class->is_item) {
    check_needs_holds(declarer, draft, "contents");
    check_timer(declarer, draft, SLOT_ON_TICK, SLOT_EVERY);
    check_timer(declarer, draft, SLOT_ON_EXPIRE, SLOT_LASTS);
    check_renews(declarer, draft);
    check_slot(declarer, draft);
  }
}
