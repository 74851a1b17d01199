/* Texts, `print` and `emit`. Whether anyone reads or listens makes no difference to the game, nor to its steps. */
#include "codegen/lower/function.h"

#include "lol_primitives.h"

/* A value that is written into a text. */
struct piece {
  const struct node *node; /* a NODE_FORMAT, or the formula itself */
  struct ir_value *value;  /* NULL for the space between two things that are printed */
};

struct pieces {
  VECTOR(struct piece) all;
};

static const struct node *formula_of(const struct node *piece) {
  return piece->kind == NODE_FORMAT ? piece->left : piece;
}

static void write_piece(struct function *function, struct piece piece) {
  struct lowering *lowering = function->lowering;
  const struct node *node = piece.node;
  if (!piece.value) {
    RUN(function, node, write, string(lowering, " "), integer(lowering, 1));
    return;
  }
  bool formatted = node->kind == NODE_FORMAT;
  if (node->style) {
    RUN(function, node, write_styled, piece.value, integer(lowering, node->width), integer(lowering, node->places),
        integer(lowering, node->style));
    return;
  }
  RUN(function, node, write_value, type_address(lowering, formula_of(node)->type), to_cell(function, piece.value),
      integer(lowering, formatted ? node->width : 0), integer(lowering, formatted ? node->places : -1));
}

/* Writes each child to the world's scratch text, and gives where that starts. */
static struct ir_value *write_children(struct function *function, const struct node *node) {
  struct ir_value *start = LET(function, "start", IR_INTEGER, VALUE(function, text_start, NULL));
  EACH (struct node, child, node->children) {
    if (node->kind == NODE_PRINT && child_index > 0) {
      write_piece(function, (struct piece){child, NULL});
    }
    write_piece(function, (struct piece){child, lower_value(function, formula_of(child))});
  }
  return start;
}

struct ir_value *lower_text(struct function *function, const struct node *node) {
  return RUN(function, node, text_finish, write_children(function, node));
}

/* ---- Refusals ---- */

static void add_source(struct buffer *text, struct place place) {
  buffer_add_bytes(text, place.source->text + place.offset, place.length);
}

static void add_literal(struct buffer *text, const lol_block *literal) {
  for (const char *character = lol_characters(literal); *character; character++) {
    for (int times = *character == '{' || *character == '}' ? 2 : 1; times > 0; times--) {
      buffer_add_bytes(text, character, 1);
    }
  }
}

/* Writes the message, and notes each formula of it in `text` and `values`. */
static struct ir_value *lower_message(struct function *function, const struct node *message, struct buffer *text,
                                      struct ir_data *values) {
  lol_cell constant;
  if (is_constant(message, &constant)) {
    add_literal(text, constant.block);
    return lower_value(function, message);
  }
  if (message->kind != NODE_TEXT) {
    struct ir_value *value = lower_value(function, message);
    buffer_add(text, "{");
    add_source(text, message->place);
    buffer_add(text, "}");
    add_datum(function, values, "", message->type, value);
    return value;
  }
  struct ir_value *start = LET(function, "start", IR_INTEGER, VALUE(function, text_start, NULL));
  EACH (struct node, child, message->children) {
    struct ir_value *value = lower_value(function, formula_of(child));
    write_piece(function, (struct piece){child, value});
    if (child->kind == NODE_FORMAT) {
      add_source(text, child->place);
      add_datum(function, values, "", child->left->type, value);
    } else {
      add_literal(text, child->value.block);
    }
  }
  return RUN(function, message, text_finish, start);
}

void lower_refusal(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  struct buffer text = {0};
  struct ir_data *values = datums_new(function);
  struct ir_value *message = lower_message(function, node->right, &text, values);
  RUN(function, node, fail_require, message, function->self ? function->self : zero(lowering, IR_OBJECT),
      string(lowering, buffer_finish(&text, lowering->arena)), integer(lowering, (int64_t)values->rows.count),
      ir_array(lowering->arena, IR_DATA, values));
}

/* ---- Printing and emitting ---- */

/* Whether writing the children out could change nothing, and its cost is known before it starts. */
static bool is_plain_line(const struct node *node) {
  EACH (struct node, child, node->children) {
    const struct node *formula = formula_of(child);
    bool is_plain = child->kind == NODE_TEXT ? is_plain_line(child)
                                             : is_pure(formula) && !child->style &&
                                                   (!is_block(formula->type) || formula->type->kind == LOL_TEXT);
    if (!is_plain) {
      return false;
    }
  }
  return true;
}

static void evaluate_pieces(struct function *function, const struct node *node, struct pieces *pieces) {
  EACH (struct node, child, node->children) {
    if (node->kind == NODE_PRINT && child_index > 0) {
      PUSH(function->code.arena, pieces->all, (struct piece){child, NULL});
    }
    if (child->kind == NODE_TEXT) {
      evaluate_pieces(function, child, pieces);
    } else {
      struct ir_value *value = lower_value(function, formula_of(child));
      PUSH(function->code.arena, pieces->all, (struct piece){child, value});
    }
  }
}

/* The values are worked out and the line is paid for in any case, but it is only written if someone reads it. */
static void lower_print_on_demand(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  struct pieces pieces = {0};
  bool borrowing = function->borrowing;
  function->borrowing = true;
  evaluate_pieces(function, node, &pieces);
  function->borrowing = borrowing;
  int64_t known_bytes = 0;
  struct ir_value *bytes = LET(function, "bytes", IR_INTEGER, integer(lowering, 0));
  for (size_t index = 0; index < pieces.all.count; index++) {
    struct piece piece = pieces.all.at[index];
    known_bytes += piece.node->kind == NODE_FORMAT ? piece.node->width + piece.node->places + 1 : 0;
    if (piece.value && piece.value->kind == IR_LITERAL) {
      known_bytes += lol_length(piece.value->pointer);
    } else if (piece.value && piece.value->type == IR_BLOCK) {
      SET(function, bytes, VALUE(function, plus, bytes, VALUE(function, length, piece.value)));
    }
  }
  IF(function, RUN(function, node, charge_print, integer(lowering, (int64_t)pieces.all.count),
                   VALUE(function, plus, bytes, integer(lowering, known_bytes))));
  struct ir_value *steps = LET(function, "steps", IR_INTEGER, VALUE(function, suspend_steps, NULL));
  struct ir_value *start = LET(function, "start", IR_INTEGER, VALUE(function, text_start, NULL));
  ir_open(&function->code, IR_TRY, NULL);
  for (size_t index = 0; index < pieces.all.count; index++) {
    write_piece(function, pieces.all.at[index]);
  }
  RUN(function, node, print_finish, start);
  END(function);
  RUN(function, NULL, resume_steps, steps);
  END(function);
}

void lower_print(struct function *function, const struct node *node) {
  if ((function->lowering->options.passes & PASS_QUIET_PRINTS) && is_plain_line(node)) {
    lower_print_on_demand(function, node);
  } else {
    RUN(function, node, print_finish, write_children(function, node));
  }
}

/* A listener may keep a list. Were it the game's own, the next write to a member would have to pay for a copy. */
static struct ir_value *lower_event_value(struct function *function, const struct node *node) {
  struct ir_value *value = lower_value(function, node);
  bool may_be_edited = function->lowering->options.target == LOWER_GAME && function->lowering->analysis->has_edits &&
                       (node->type->kind == LOL_LIST || node->type->kind == LOL_MAP);
  return may_be_edited ? RUN(function, node, unshared, value) : value;
}

void lower_emit(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  bool borrowing = function->borrowing;
  function->borrowing = true;
  IF(function, VALUE(function, listening, NULL));
  struct ir_value *watch = IR_RECORD_OF(&function->code, "watch", lol_watch);
  RUN(function, NULL, watch_begin, watch);
  ir_open(&function->code, IR_TRY, NULL);
  struct ir_data *values = datums_new(function);
  EACH (struct node, argument, node->children) {
    add_datum(function, values, argument->name, argument->left->type, lower_event_value(function, argument->left));
  }
  RUN(function, node, emit, string(lowering, node->name), integer(lowering, (int64_t)node->children.count),
      ir_array(lowering->arena, IR_DATA, values));
  END(function);
  RUN(function, NULL, event_end, watch, string(lowering, node->name));
  END(function);
  function->borrowing = borrowing;
}

void trace_write(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.traces) {
    RUN(function, NULL, trace_write, site_of(lowering, node ? node->place : (struct place){0}));
  }
}
