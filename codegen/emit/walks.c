/* Loops, and visiting a list without building it where that cannot be told apart. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

struct survivors {
  struct function *function;
  struct buffer names;
  struct map seen;
};

/* A local that has its C name before the loop's body is written was declared outside it. */
static void add_survivor(struct survivors *survivors, struct local *local) {
  const char *name = survivors->function->locals[local->index];
  if (is_block(local->type) && name && !map_get(&survivors->seen, name)) {
    buffer_format(&survivors->names, "%s%s", survivors->seen.count ? ", " : "", name);
    map_put(survivors->function->emitter->arena, &survivors->seen, name, local);
  }
}

static void find_survivors(void *context, struct node *node) {
  struct survivors *survivors = context;
  const struct body *body = survivors->function->body;
  if (node->kind == NODE_ASSIGN && node->left->kind == NODE_LOCAL) {
    add_survivor(survivors, node->left->local);
  } else if (node->kind == NODE_SUPER && body->slot->kind == SLOT_BEFORE) {
    EACH (struct local, argument, body->parameters) { /* the parent's trigger may assign any of them */
      add_survivor(survivors, argument);
    }
  }
  node_visit_children(node, find_survivors, context);
}

void loop_open(struct function *function, struct loop *loop, const struct node *body, const char *header) {
  struct survivors survivors = {.function = function};
  if (body) {
    find_survivors(&survivors, (struct node *)body);
  }
  *loop = (struct loop){.before = write_bookmark(function->out),
                        .temporaries = function->temporaries,
                        .kept = buffer_finish(&survivors.names, function->emitter->arena),
                        .kept_count = survivors.seen.count,
                        .scopes = function->scopes,
                        .outer = function->loop};
  OPEN(function, "%s", header);
  loop->top = write_bookmark(function->out);
  LINE(function, "LOL_ASSUME(!world->failed);");
  function->loop = loop;
}

void loop_close(struct function *function, struct loop *loop) {
  CLOSE(function);
  function->loop = loop->outer;
  if (function->temporaries == loop->temporaries) {
    return;
  }
  const char *mark = fresh_name(function, "mark");
  const char *sweep = loop->kept_count ? TEXT(function, "lol_sweep_keeping(world, %s, %zu, (const lol_block *[]){%s});",
                                              mark, loop->kept_count, loop->kept)
                                       : TEXT(function, "lol_sweep(world, %s);", mark);
  write_line_at(function->out, loop->top, sweep);
  write_line_at(function->out, loop->before, TEXT(function, "const size_t %s = world->temporaries.count;", mark));
}

static bool is_stage(const struct node *node, enum fusion fusion) {
  return node->kind == NODE_BUILTIN && ((node->builtin->form == BUILTIN_OF && fusion >= FUSE_KINDS) ||
                                        (node->builtin->form == BUILTIN_FILTER && fusion == FUSE_FILTERS));
}

void walk_prepare(struct function *function, struct walk *walk, const struct node *list, enum fusion fusion) {
  const struct node *source = list;
  while (is_stage(source, fusion)) {
    source = source->left;
  }
  *walk = (struct walk){.list = list, .source = source};
  if (source->kind == NODE_RANGE) {
    const char *low = emit_value(function, source->left);
    const char *high = emit_value(function, source->right);
    walk->subject = temporary(function, &lol_number_type, "lol_range_first(%s)", low);
    walk->last = temporary(function, &lol_number_type, "lol_range_last(%s)", high);
    walk->most = TEXT(function, "lol_range_size(%s, %s)", walk->subject, walk->last);
  } else if (fusion >= FUSE_KINDS && (source->kind == NODE_ITEMS || source->kind == NODE_EQUIPPED)) {
    bool direct = source->kind == NODE_ITEMS;
    const char *holder =
        need_object(function, source, emit_object(function, source->left), direct ? "items" : "equipped");
    walk->subject = temporary(function, source->left->type, "%s", holder);
    walk->most = TEXT(function, direct ? "%s->held" : "lol_equipped_count(world, %s)", walk->subject);
  } else if (source->kind == NODE_BINARY && source->operation == OPERATION_ADD) {
    walk->subject = temporary(function, source->type, "%s", emit_value(function, source->left));
    walk->second = temporary(function, source->type, "%s", emit_value(function, source->right));
    walk->most = TEXT(function, "(lol_length(%s) + lol_length(%s))", walk->subject, walk->second);
    walk->built = true;
  } else {
    walk->subject = temporary(function, source->type, "%s", emit_value(function, source));
    walk->most = TEXT(function, "lol_length(%s)", walk->subject);
    walk->built = true;
  }
}

static void write_stages(struct function *function, const struct walk *walk, const struct node *stage,
                         const char *member) {
  if (stage == walk->source) {
    return;
  }
  write_stages(function, walk, stage->left, member);
  if (stage->builtin->form == BUILTIN_FILTER) {
    function->locals[stage->local->index] = member;
  }
  OPEN(function, "if (!%s)",
       stage->builtin->form == BUILTIN_OF ? kind_test(function->emitter, stage, member)
                                          : emit_value(function, stage->right));
  LINE(function, "continue;");
  CLOSE(function);
}

static const char *open_over_items(struct function *function, struct walk *walk, const struct node *body,
                                   const char *index) {
  const char *item = fresh_name(function, "item");
  const char *first = TEXT(function, walk->may_stop ? "%s->first" : "lol_first_held(world, %s)", walk->subject);
  const char *next = walk->source->kind == NODE_ITEMS
                         ? TEXT(function, "lol_next_held(%s)", item)
                         : TEXT(function, "lol_next_equipped(world, %s, %s)", walk->subject, item);
  if (walk->may_stop) {
    LINE(function, "size_t %s = 0;", index);
  }
  loop_open(function, &walk->loop, body,
            TEXT(function, "for (lol_object *%s = %s; %s; %s = %s)", item, first, item, item, next));
  if (walk->may_stop) {
    LINE(function, "lol_count_pass(world, %s++);", index);
  }
  return item;
}

static const char *open_over_cells(struct function *function, struct walk *walk, const struct node *body,
                                   const char *index) {
  const lol_type *element = walk->source->type->element ? walk->source->type->element : &lol_number_type;
  const char *span = fresh_name(function, "span");
  LINE(function, "const lol_span %s = lol_span_of(%s, %s);", span, walk->subject, walk->second ? walk->second : "NULL");
  attempt(function, walk->source, NULL, "lol_spend(world, %s)",
          walk->may_stop ? "1" : TEXT(function, "%s.count / LOL_MEMBERS_A_STEP + 1", span));
  loop_open(function, &walk->loop, body,
            TEXT(function, "for (size_t %s = 0; %s < %s.count; %s++)", index, index, span, index));
  if (walk->may_stop) {
    LINE(function, "lol_count_pass(world, %s);", index);
  }
  walk->cell = fresh_name(function, "cell");
  LINE(function, walk->second ? "const lol_cell %s = lol_span_at(%s, %s);" : "const lol_cell %s = %s.left[%s];",
       walk->cell, span, index);
  return temporary(function, element, "%s", from_cell(function->emitter, element, walk->cell));
}

const char *walk_open(struct function *function, struct walk *walk, const struct node *body) {
  const char *member = NULL;
  const char *index = fresh_name(function, "i");
  if (walk->last) {
    loop_open(function, &walk->loop, body,
              TEXT(function, "for (int64_t %s = %s; %s <= %s; %s++)", index, walk->subject, index, walk->last, index));
    /* A range may be as good as endless, but a loop that counts is charged less than a `while`. */
    uint32_t weight = body ? weight_of(function->emitter->analysis, body) : 0;
    attempt(function, walk->source, NULL, "lol_spend(world, %u)", 1 + weight / (8 * NODES_A_STEP));
    member = temporary(function, &lol_number_type, "%s * LOL_ONE", index);
  } else if (walk->built) {
    member = open_over_cells(function, walk, body, index);
  } else {
    member = open_over_items(function, walk, body, index);
  }
  write_stages(function, walk, walk->list, member);
  return member;
}
