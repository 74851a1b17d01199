/* Declares a class's auras, each merged part by part with the one of its name that the class inherits. */
#include "codegen/declare/declarer.h"

static struct aura *own_aura_named(const struct class *class, const char *name) {
  EACH (struct aura, aura, class->auras) {
    if (!aura->mixin && strcmp(aura->name, name) == 0) {
      return aura;
    }
  }
  return NULL;
}

/* The new list is the class's alone. A mixin's aura goes after those of other mixins, and before the class's own. */
static void place_aura(struct arena *arena, struct aura *aura, const struct aura *replaced) {
  struct class *class = aura->class;
  struct class before = *class;
  bool placed = false;
  memset(&class->auras, 0, sizeof class->auras);
  EACH (struct aura, other, before.auras) {
    if (!placed && (other == replaced || (aura->mixin && !other->mixin))) {
      PUSH(arena, class->auras, aura);
      placed = true;
    }
    if (other != replaced) {
      PUSH(arena, class->auras, other);
    }
  }
  if (!placed) {
    PUSH(arena, class->auras, aura);
  }
}

static struct body part_model(struct declarer *declarer, const struct aura *aura, struct method *method,
                              const lol_type *type) {
  struct body model = {.method = method, .class = aura->class, .type = type};
  body_add_parameter(declarer->arena, &model, "it", aura->to->type);
  return model;
}

/* `written` is NULL for a share that is only inherited. */
static void declare_share(struct declarer *declarer, struct aura *aura, struct method method,
                          const struct yaml_entry *written, struct body *inherited) {
  struct place place = written ? written->key->place : aura->place;
  struct modifier *modifier = find_modifier(declarer, aura_reach(aura), method.name, place);
  if (!modifier) {
    return;
  }
  struct body model = part_model(declarer, aura, &method, &lol_number_type);
  add_share_parameters(declarer, &model, modifier);
  struct body *share = declare_part(declarer, &model, written ? written->value : NULL, inherited);
  PUSH(declarer->arena, aura->shares, share);
  if (!modifier->auras.count || modifier->auras.at[modifier->auras.count - 1] != aura) {
    PUSH(declarer->arena, modifier->auras, aura);
  }
}

static void declare_shares(struct declarer *declarer, struct aura *aura, const struct yaml *form,
                           const struct aura *parent) {
  for (lol_layer layer = LOL_BONUS; layer < LOL_LAYER_COUNT; layer++) {
    const struct yaml *map = read_map(declarer, document_find(form, layer_names[layer]), layer_names[layer], NULL);
    EACH (struct yaml_entry, entry, map->entries) {
      if (find_target(declarer, aura_reach(aura), entry, LOL_STAT)) {
        declare_share(
            declarer, aura,
            (struct method){.kind = METHOD_AURA_SHARE, .name = key_of(entry), .layer = layer, .aura = aura->name},
            entry, parent ? aura_share(parent, key_of(entry), layer) : NULL);
      }
    }
  }
  for (size_t index = 0; parent && index < parent->shares.count; index++) {
    struct body *inherited = parent->shares.at[index];
    if (!aura_share(aura, inherited->method->name, inherited->method->layer)) {
      declare_share(declarer, aura, *inherited->method, NULL, inherited);
    }
  }
}

static void report_missing_to(struct declarer *declarer, const struct yaml_entry *entry, const struct class *class) {
  report_error(declarer->diagnostics, entry->key->place, "the aura '%s' needs 'to', to say which units it can change",
               key_of(entry));
  struct suggestion suggestion = {.wanted = key_of(entry)};
  EACH (struct aura, aura, class->auras) {
    suggestion_consider(&suggestion, aura->name);
  }
  if (!report_suggestion(declarer->diagnostics, &suggestion)) {
    report_hint(declarer->diagnostics, "name a class or a tag, as in %s: {to: fighter, bonus: ...}", key_of(entry));
  }
}

/* Gives false after an error that lost the aura. */
static bool declare_aura(struct declarer *declarer, struct class *class, const struct yaml_entry *entry,
                         const char *mixin) {
  bool lost = !check_new_name(declarer, entry->key);
  const struct yaml *form = read_map(declarer, entry->value, key_of(entry), &lost);
  lost = !check_keys(declarer, form, &aura_keys, false) || lost;
  const struct aura *parent = mixin ? NULL : own_aura_named(class, key_of(entry));
  struct aura *aura = NEW(declarer->arena, struct aura);
  *aura = (struct aura){.name = key_of(entry),
                        .mixin = mixin,
                        .place = entry->key->place,
                        .class = class,
                        .id = (uint32_t)declarer->game->auras.count,
                        .to = parent ? parent->to : NULL,
                        .unique = read_flag(declarer, form, "unique", parent && parent->unique)};
  read_text(declarer, form, "doc");
  if (document_find(form, "to")) {
    aura->to = read_audience(declarer, form, "to");
  } else if (!parent && !lost && !class->incomplete && !class->standing_lost) {
    report_missing_to(declarer, entry, class);
  }
  if (!aura->to) {
    return false;
  }
  struct body model =
      part_model(declarer, aura, &(struct method){.kind = METHOD_AURA_CONDITION, .name = aura->name}, &lol_bool_type);
  aura->condition = declare_part(declarer, &model, document_find(form, "if"), parent ? parent->condition : NULL);
  declare_shares(declarer, aura, form, parent);
  PUSH(declarer->arena, declarer->game->auras, aura);
  place_aura(declarer->arena, aura, parent);
  return true;
}

void declare_auras(struct declarer *declarer, struct class *class, const struct yaml *map, const char *mixin) {
  const struct yaml *auras = read_map(declarer, document_find(map, "auras"), "auras", &class->standing_lost);
  bool lost = false;
  EACH (struct yaml_entry, entry, auras->entries) {
    lost |= !declare_aura(declarer, class, entry, mixin);
  }
  class->standing_lost |= lost;
}
