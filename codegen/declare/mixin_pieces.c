/* The effects and modifiers of mixins, which stand beside those of the class. */
#include "codegen/declare/mixins.h"

struct body *add_standing_body(struct declarer *declarer, struct method *method, struct draft *draft,
                               const struct yaml_entry *entry, const lol_type *type) {
  if (!entry->key->place.source || !entry->key->place.source->mixin) {
    return add_body(declarer, method, draft->class, entry->value, type);
  }
  struct body *body = NEW(declarer->arena, struct body);
  *body = (struct body){.method = method, .class = draft->class, .type = type};
  register_body(declarer, body, entry->value);
  PUSH(declarer->arena, draft->pieces, body);
  method->has_pieces = true;
  return body;
}

static void gather_pieces(struct arena *arena, const struct draft *draft, struct body *joined) {
  if (draft->parent) {
    gather_pieces(arena, draft->parent, joined);
  }
  EACH (struct body, piece, draft->pieces) {
    if (piece->method == joined->method) {
      PUSH(arena, joined->pieces, piece);
    }
  }
}

/* A block that runs each piece, or the sum of them, or for factors their product. */
static struct node *code_of(struct arena *arena, const struct body *joined) {
  bool is_modifier = joined->method->kind == METHOD_MODIFIER;
  struct node *code = is_modifier ? NULL : node_new(arena, NODE_BLOCK, joined->place);
  EACH (struct body, piece, joined->pieces) {
    struct node *call = node_new(arena, NODE_SUPER, piece->place);
    call->body = piece;
    if (!is_modifier) {
      PUSH(arena, code->children, call);
    } else if (code) {
      struct node *both = node_new(arena, NODE_BINARY, piece->place);
      both->operation = joined->method->layer == LOL_MULTIPLY ? OPERATION_MULTIPLY : OPERATION_ADD;
      both->left = code;
      both->right = call;
      code = both;
    } else {
      code = call;
    }
  }
  return code;
}

static const char *text_of(struct arena *arena, const struct body *joined) {
  struct buffer text = {0};
  EACH (struct body, piece, joined->pieces) {
    const char *mixin = body_mixin(piece);
    buffer_format(&text, "%s%s", piece_index ? ", " : "that of ", mixin ? mixin : piece->class->name);
  }
  return buffer_finish(&text, arena);
}

static struct body *finish_joined(struct declarer *declarer, const struct body *model) {
  struct arena *arena = declarer->arena;
  const struct body *last = model->pieces.at[model->pieces.count - 1];
  struct body *joined = NEW(arena, struct body);
  *joined = *model;
  joined->type = last->type;
  joined->place = last->place;
  joined->text = text_of(arena, joined);
  joined->code = code_of(arena, joined);
  EACH (struct local, parameter, last->parameters) {
    body_add_parameter(arena, joined, parameter->name, parameter->type);
  }
  PUSH(arena, declarer->game->bodies, joined);
  check_body(declarer->game, declarer->diagnostics, joined);
  return joined;
}

/* `own` is the method as the classes wrote it. A version there keeps its parent, so `super` leaves the mixins out. */
static void join_for_class(struct declarer *declarer, struct method *method, const struct method *own,
                           const struct draft *draft) {
  struct class *class = draft->class;
  struct body *own_body = method_body(own, class);
  bool is_changed = own_body && own_body->class == class;
  EACH (struct body, piece, draft->pieces) {
    is_changed = is_changed || piece->method == method;
  }
  if (!is_changed) {
    return;
  }
  struct body model = {
      .method = method, .class = class, .parent = class->parent ? method_body(method, class->parent) : NULL};
  gather_pieces(declarer->arena, draft, &model);
  if (own_body) {
    PUSH(declarer->arena, model.pieces, own_body);
  }
  struct body *body = model.pieces.count == 1 ? model.pieces.at[0] : finish_joined(declarer, &model);
  PUSH(declarer->arena, method->bodies, body);
}

void join_pieces(struct declarer *declarer, struct method *method) {
  if (!method->has_pieces) {
    return;
  }
  struct method own = *method;
  memset(&method->bodies, 0, sizeof method->bodies);
  EACH (struct draft, draft, declarer->drafts) {
    join_for_class(declarer, method, &own, draft);
  }
}
