/* Declares the fields, stats and actions of a class, and checks them against those that it inherits. */
#include "codegen/declare/declarer.h"

struct member *member_new(struct declarer *declarer, lol_member_kind kind, struct class *class,
                          const struct yaml *name) {
  static const enum method_kind value_kinds[] = {
      [LOL_FIELD] = METHOD_DEFAULT, [LOL_STAT] = METHOD_OWN, [LOL_ACTION] = METHOD_DO, [LOL_RULE] = METHOD_DO};
  struct member *member = NEW(declarer->arena, struct member);
  const char *text = name->scalar.text;
  *member = (struct member){.kind = kind,
                            .name = text,
                            .place = name->place,
                            .class = class,
                            .id = (uint32_t)declarer->game->members.count,
                            .incomplete = class && class->incomplete,
                            .value = {.kind = value_kinds[kind], .name = text, .member = member},
                            .min = {.kind = METHOD_MIN, .name = text, .member = member},
                            .max = {.kind = METHOD_MAX, .name = text, .member = member},
                            .final = {.kind = METHOD_FINAL, .name = text, .member = member}};
  PUSH(declarer->arena, declarer->game->members, member);
  if (class) {
    member->index = kind == LOL_FIELD ? class->field_count++ : 0;
    PUSH(declarer->arena, class->members, member);
    map_put(declarer->arena, &class->members_by_name, text, member);
  }
  return member;
}

/* The member that an entry declares or overrides; NULL after an error. */
static struct member *member_for(struct declarer *declarer, struct class *class, lol_member_kind kind,
                                 const struct yaml *name) {
  if (!check_new_name(declarer, name)) {
    return NULL;
  }
  struct member *member = class_member(class, name->scalar.text);
  if (is_built_in_member(class, name->scalar.text)) {
    bool of_items = strcmp(name->scalar.text, "owner") == 0 || strcmp(name->scalar.text, "remaining") == 0;
    report_error(declarer->diagnostics, name->place, "every %s has '%s' already",
                 of_items ? "item" : "class that holds items", name->scalar.text);
    report_hint(declarer->diagnostics, "choose another name");
    return NULL;
  }
  if (member && member->kind != kind) {
    report_error(declarer->diagnostics, name->place, "'%s' is %s of %s, so it cannot also be %s", member->name,
                 member_noun(member->kind), member->class->name, member_noun(kind));
    report_note(declarer->diagnostics, member->place, "it is declared here");
    return NULL;
  }
  return member ? member : member_new(declarer, kind, class, name);
}

void keep_type(struct declarer *declarer, const struct member *member, const char *name, const lol_type *type,
               const struct yaml *restated) {
  const lol_type *other = restated ? read_type(declarer, restated) : NULL;
  if (other && member->kind == LOL_STAT) {
    other = type_without_whole(declarer->arena, other);
  }
  if (other && !type_equals(type, other) && (type || member->kind == LOL_ACTION) && !member->incomplete) {
    report_error(declarer->diagnostics, restated->place, "an override keeps the type, and that of '%s' is %s, not %s",
                 name, type_name(declarer->arena, declarer->game, type),
                 type_name(declarer->arena, declarer->game, other));
    report_note(declarer->diagnostics, member->place, "%s declares it here", member->class->name);
  }
}

/* What fields and stats have in common. An override's type is compared later, once the first is inferred. */
static void read_head(struct declarer *declarer, struct member *member, const struct class *class,
                      const struct yaml *form) {
  bool is_first = member->class == class;
  enum key_value kind = member->kind == LOL_FIELD ? KEY_FIELD : KEY_STAT;
  bool complete = form->kind != YAML_BROKEN && check_keys(declarer, form, long_form_keys(kind), false);
  const char *doc = read_text(declarer, form, "doc");
  if (!is_first) {
    return;
  }
  const struct yaml *type = form_part(form, kind, "type");
  member->doc = doc;
  member->type = type ? read_type(declarer, type) : NULL;
  member->incomplete |= !member->type && (type || !complete);
  if (member->kind == LOL_STAT && type_has_whole_values(member->type)) {
    report_warning(declarer->diagnostics, type->place, "a stat is never whole, so '%s' may have a fraction",
                   member->name);
    report_hint(declarer->diagnostics, "write number, and round it with 'final: floor(it)'");
  }
  if (member->kind == LOL_STAT) {
    member->type = type_without_whole(declarer->arena, member->type);
  }
}

static void add_part(struct declarer *declarer, struct method *method, struct class *class, const struct yaml *part,
                     const lol_type *type) {
  if (part) {
    add_body(declarer, method, class, part, type);
  }
}

static void read_better(struct declarer *declarer, struct member *field, const struct yaml *form) {
  int choice = read_choice(declarer, form, key_find(&field_keys, "better"));
  lol_better better = choice == 0 ? LOL_BETTER_HIGHER : LOL_BETTER_LOWER;
  if (choice >= 0 && field->better != LOL_BETTER_UNSTATED && field->better != better) {
    report_error(declarer->diagnostics, document_find(form, "better")->place,
                 "another class that has this '%s' says the opposite, and 'better' is the same for all", field->name);
  } else if (choice >= 0) {
    field->better = better;
  }
}

static void declare_field(struct declarer *declarer, struct member *field, struct class *class,
                          const struct yaml *form) {
  read_head(declarer, field, class, form);
  const struct yaml *first_value = form_part(form, KEY_FIELD, "default");
  if (field->class == class && !field->type && !first_value && !field->incomplete) {
    field->type = &lol_number_type;
  }
  add_part(declarer, &field->value, class, first_value, field->type);
  add_part(declarer, &field->min, class, form_part(form, KEY_FIELD, "min"), &lol_number_type);
  add_part(declarer, &field->max, class, form_part(form, KEY_FIELD, "max"), &lol_number_type);
  read_better(declarer, field, form);
}

/* A quoted "abstract" is a text where the stat is one. */
static bool says_abstract(const struct member *stat, const struct yaml *own) {
  bool is_text = stat->type && stat->type->kind == LOL_TEXT && is_quoted(own);
  return own->kind == YAML_SCALAR && strcmp(own->scalar.text, "abstract") == 0 && !is_text;
}

/* Gives whether this class leaves it abstract. */
static bool declare_stat(struct declarer *declarer, struct member *stat, struct class *class, const struct yaml *form) {
  read_head(declarer, stat, class, form);
  const struct yaml *own = form_part(form, KEY_STAT, "own");
  bool is_abstract = own ? says_abstract(stat, own) : stat->class == class;
  if (is_abstract && stat->class == class && !stat->type && !stat->incomplete) {
    stat->type = &lol_number_type;
  }
  declare_takes(declarer, stat, class, form);
  if (own && !is_abstract) {
    add_action_parameters(declarer, add_body(declarer, &stat->value, class, own, stat->type), stat,
                          stat->parameters.count);
  }
  add_part(declarer, &stat->final, class, form_part(form, KEY_STAT, "final"), stat->type);
  return is_abstract;
}

static void leave_abstract(struct declarer *declarer, struct draft *draft, struct member *member, struct place place) {
  if (draft->class->is_abstract) {
    PUSH(declarer->arena, draft->abstract_members, member);
  } else if (!member->incomplete) {
    report_error(declarer->diagnostics, place, "'%s' has no %s, which only an abstract class may leave out",
                 member->name, member->kind == LOL_STAT ? "formula of its own" : "'do'");
    report_hint(declarer->diagnostics, "give it %s, or mark %s with 'abstract: true'",
                member->kind == LOL_STAT ? "one" : "statements", draft->class->name);
  }
}

static void declare_section(struct declarer *declarer, struct draft *draft, const char *key, lol_member_kind kind,
                            bool *lost) {
  struct class *class = draft->class;
  const struct yaml *map = read_map(declarer, document_find(draft->map, key), key, lost);
  EACH (struct yaml_entry, entry, map->entries) {
    struct member *member = member_for(declarer, class, kind, entry->key);
    if (!member) {
      *lost = true;
    } else if (kind == LOL_FIELD) {
      declare_field(declarer, member, class, entry->value);
    } else if (kind == LOL_STAT ? declare_stat(declarer, member, class, entry->value)
                                : !declare_action(declarer, member, class, entry->value) && member->class == class) {
      leave_abstract(declarer, draft, member, entry->key->place);
    }
  }
}

static bool has_body_in(const struct method *method, const struct class *class) {
  return method->bodies.count && method->bodies.at[method->bodies.count - 1]->class == class;
}

static void inherit_abstract_members(struct declarer *declarer, struct draft *draft) {
  const struct class *class = draft->class;
  EACH (struct member, member, draft->parent->abstract_members) {
    if (has_body_in(&member->value, class) || class->incomplete || member->incomplete) {
      continue;
    }
    if (class->is_abstract) {
      PUSH(declarer->arena, draft->abstract_members, member);
      continue;
    }
    report_error(declarer->diagnostics, class->place, "%s must define the abstract %s '%s'", class->name,
                 member->kind == LOL_STAT ? "stat" : "action", member->name);
    report_note(declarer->diagnostics, member->place, "%s declares it here", member->class->name);
    report_hint(declarer->diagnostics, "or mark %s with 'abstract: true' too", class->name);
  }
}

static void find_required_fields(struct declarer *declarer, const struct draft *draft) {
  struct class *class = draft->class;
  const struct yaml *fields = document_find(draft->map, "fields");
  class->required = class->parent ? class->parent->required : "";
  if (!fields) {
    return;
  }
  char *required = NEW_ARRAY(declarer->arena, char, class->field_count + 1);
  memset(required, LOL_GIVEN, class->field_count);
  memcpy(required, class->required, class->parent ? class->parent->field_count : 0);
  EACH (struct yaml_entry, entry, fields->entries) {
    const struct member *field = class_member(class, key_of(entry));
    if (field && field->kind == LOL_FIELD && (has_body_in(&field->value, class) || field->incomplete)) {
      required[field->index] = LOL_DEFAULTED;
    }
  }
  class->required = required;
}

static void check_gained_members(struct declarer *declarer, const struct draft *draft) {
  static const char *const gained[] = {"items", "equipped", "equip", "unequip", "replace"};
  const struct class *class = draft->class;
  for (size_t index = 0; class->holds && !class->parent->holds && index < COUNT_OF(gained); index++) {
    const struct member *member = class_member(class->parent, gained[index]);
    if (member) {
      report_error(declarer->diagnostics, document_find(draft->map, "holds")->place,
                   "'holds' would give %s a second '%s'", class->name, member->name);
      report_note(declarer->diagnostics, member->place, "it inherits this one");
    }
  }
}

void declare_members(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  bool lost = false;
  if (class->parent) {
    class->field_count = class->parent->field_count;
    class->incomplete |= class->parent->incomplete;
    check_gained_members(declarer, draft);
  }
  declare_section(declarer, draft, "fields", LOL_FIELD, &lost);
  declare_section(declarer, draft, "stats", LOL_STAT, &lost);
  declare_section(declarer, draft, "actions", LOL_ACTION, &lost);
  class->incomplete |= lost;
  declarer->game->carriers_missing |= lost && !class->is_item;
  find_required_fields(declarer, draft);
  if (class->parent) {
    inherit_abstract_members(declarer, draft);
  }
}

static void check_number_parts(struct declarer *declarer, const struct member *field, const struct yaml *form) {
  static const char *const keys[] = {"min", "max", "better"};
  for (size_t index = 0; field->type && field->type->kind != LOL_NUMBER && index < COUNT_OF(keys); index++) {
    const struct yaml *part = form_part(form, KEY_FIELD, keys[index]);
    if (part && !(field->type->kind == LOL_BOOL && strcmp(keys[index], "better") == 0)) {
      report_error(declarer->diagnostics, part->place, "only a number has '%s', but '%s' is %s", keys[index],
                   field->name, type_name(declarer->arena, declarer->game, field->type));
    }
  }
}

static void check_section_types(struct declarer *declarer, const struct draft *draft, const char *key,
                                lol_member_kind kind) {
  const struct yaml *map = document_find(draft->map, key);
  for (size_t index = 0; map && index < map->entries.count; index++) {
    const struct yaml_entry *entry = map->entries.at[index];
    const struct member *member = class_member(draft->class, key_of(entry));
    if (!member || member->kind != kind) {
      continue;
    }
    if (member->class != draft->class) {
      keep_type(declarer, member, member->name, member->type, form_part(entry->value, KEY_FIELD, "type"));
    }
    if (kind == LOL_FIELD) {
      check_number_parts(declarer, member, entry->value);
    }
  }
}

void check_member_types(struct declarer *declarer, const struct draft *draft) {
  check_section_types(declarer, draft, "fields", LOL_FIELD);
  check_section_types(declarer, draft, "stats", LOL_STAT);
}
