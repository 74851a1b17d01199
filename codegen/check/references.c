/* Records what each name refers to while the checker works, and answers an editor's probe. */
#include "codegen/check/references.h"

#include "codegen/check/checker.h"

void start_references(struct game *game, struct references *references) {
  game->references = references;
  if (references) {
    *references = (struct references){.probe = references->probe};
  }
}

void note_reference(const struct game *game, struct reference reference) {
  if (game->references && reference.place.source) {
    PUSH(game->arena, game->references->all, reference);
  }
}

void note_symbol(const struct game *game, const char *name, struct place place) {
  const struct symbol *symbol = game->references ? map_get(&game->symbols_by_name, name) : NULL;
  if (symbol) {
    note_reference(game, (struct reference){REFERS_TO_SYMBOL, symbol->name, place,
                                            places_coincide(place, symbol->place), .symbol = symbol});
  }
}

static void note_member(const struct game *game, const struct member *member, struct place place) {
  if (member->kind == LOL_RULE) {
    note_symbol(game, member->name, place);
  } else {
    note_reference(game, (struct reference){REFERS_TO_MEMBER, member->name, place, .member = member});
  }
}

static bool note_parameter(const struct game *game, const struct member *member, const char *name, struct place place) {
  EACH (struct parameter, parameter, member->parameters) {
    if (strcmp(parameter->name, name) == 0) {
      note_reference(game,
                     (struct reference){REFERS_TO_PARAMETER, name, place, .type = parameter->type, .member = member});
      return true;
    }
  }
  return false;
}

/* The action, rule or stat whose arguments a body has in sight, or NULL. */
static const struct member *giver_of_arguments(const struct game *game, const struct body *body) {
  if (body->method->member || body->action) {
    return body->method->member ? body->method->member : body->action;
  }
  return map_get(&game->members_by_name, body->method->name);
}

void note_local(const struct checker *checker, const struct local *local, struct place place, const lol_type *type) {
  const struct game *game = checker->game;
  const struct body *body = checker->body;
  if (!game->references) {
    return;
  }
  bool is_given = body && local->index < body->parameters.count;
  const struct member *giver = is_given ? giver_of_arguments(game, body) : NULL;
  if (giver && note_parameter(game, giver, local->name, place)) {
    return;
  }
  bool is_word = is_given || (body && local == body->owner);
  note_reference(game, (struct reference){is_word ? REFERS_TO_WORD : REFERS_TO_LOCAL, local->name, place,
                                          places_coincide(place, local->place), type, .local = local});
}

static struct probe *probe_within(const struct game *game, struct place place) {
  struct probe *probe = game->references ? game->references->probe : NULL;
  bool is_within = probe && is_same_file(place.source, probe->place.source) && place.offset <= probe->place.offset &&
                   probe->place.offset < place.offset + place.length;
  return is_within ? probe : NULL;
}

bool is_beside_probe(const struct game *game, struct place code) {
  return game->references && game->references->probe && !probe_within(game, code);
}

void note_call(const struct checker *checker, const struct node *call, const struct member *member,
               const struct class *class) {
  const struct game *game = checker->game;
  if (!game->references) {
    return;
  }
  if (member) {
    note_member(game, member, name_place_of(call));
  } else if (call->name && strcmp(call->name, class->name) == 0) {
    note_symbol(game, class->name, name_place_of(call));
  }
  EACH (struct node, argument, call->children) {
    struct probe *probe = probe_within(checker->game, argument->place);
    if (probe && places_coincide(argument->place, probe->place)) {
      probe->called = member;
      probe->constructed = class;
    }
    const char *name = argument->kind == NODE_ARGUMENT ? argument->name : NULL;
    if (name && member) {
      note_parameter(game, member, name, name_place_of(argument));
    } else if (name && class_member(class, name)) {
      note_member(game, class_member(class, name), name_place_of(argument));
    }
  }
}

/* Each formula around the probe does this, so the innermost that the checker gets to has the last word. */
void note_scope(const struct checker *checker, const struct node *formula) {
  struct probe *probe = probe_within(checker->game, formula->place);
  if (!probe) {
    return;
  }
  probe->is_reached = true;
  probe->class = checker->class;
  probe->body = checker->body;
  probe->locals.count = 0;
  for (size_t index = checker->bindings.count; index > 0; index--) {
    PUSH(checker->arena, probe->locals, checker->bindings.at[index - 1].local);
  }
  if (checker->body && checker->body->owner) {
    PUSH(checker->arena, probe->locals, checker->body->owner);
  }
}

/* The symbol that stands before a dot, as in rank.lord or hero.classes. */
static const struct symbol *symbol_before_dot(const struct checker *checker, const struct node *before) {
  bool is_named = before->kind == NODE_NAME || before->kind == NODE_LITERAL || before->kind == NODE_INVALID;
  bool is_bare = is_named && before->name && places_coincide(before->place, name_place_of(before));
  return is_bare ? map_get(&checker->game->symbols_by_name, before->name) : NULL;
}

static void answer_after_dot(const struct checker *checker, struct probe *probe, const struct node *before) {
  probe->is_after_dot = true;
  probe->is_after_layer = before->kind == NODE_MEMBER && !before->type;
  probe->receiver = probe->is_after_layer ? before->left->type : before->type;
  probe->receiver_symbol = symbol_before_dot(checker, before);
}

static void note_meaning(const struct checker *checker, const struct node *node, const struct node *before,
                         const lol_type *type) {
  const struct game *game = checker->game;
  struct reference reference = {REFERS_TO_WORD, node->name, name_place_of(node), .type = type};
  const struct member *member = node->member;
  if (node->kind == NODE_READING && before) {
    member = class_member(type_members_class(game, before->type), node->name);
  }
  if (node->kind == NODE_LOCAL) {
    note_local(checker, node->local, reference.place, type);
  } else if (member) {
    note_member(game, member, reference.place);
  } else if (node->kind == NODE_LAYER || node->kind == NODE_READING) {
    reference.kind = REFERS_BY_NAME;
    reference.member = map_get(&game->number_stats, node->name);
    reference.place.source = reference.member ? reference.place.source : NULL;
    note_reference(game, reference);
  } else if (!before && (node->kind == NODE_CONSTANT || node->kind == NODE_LITERAL)) {
    note_symbol(game, node->name, reference.place);
  } else {
    bool is_enum_value = node->kind == NODE_LITERAL && type && type->kind == LOL_ENUM;
    reference.kind = is_enum_value ? REFERS_TO_ENUM_VALUE : node->builtin ? REFERS_TO_BUILTIN : REFERS_TO_WORD;
    reference.builtin = node->builtin;
    note_reference(game, reference);
  }
}

void note_formula(const struct checker *checker, const struct node *node, enum node_kind written,
                  const struct node *before, const lol_type *type) {
  if (!checker->game->references || (written != NODE_NAME && written != NODE_MEMBER && written != NODE_APPLY)) {
    return;
  }
  struct probe *probe = probe_within(checker->game, name_place_of(node));
  if (probe && before) {
    answer_after_dot(checker, probe, before);
  }
  if (before && before->kind == NODE_NAME) {
    note_symbol(checker->game, before->name, before->place);
  }
  bool is_noted = node->kind == NODE_CALL || node->kind == NODE_CONSTRUCT;
  bool is_known = node->kind != NODE_INVALID && node->kind != written && node->name; /* a made-up node has none */
  if (is_known && !is_noted) {
    note_meaning(checker, node, before, type);
  }
}
