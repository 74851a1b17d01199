/* `explain`: a stat taken apart into shares that add up to it, each with its formula and its line in the spec. */
#include "codegen/script/machine.h"

#include "codegen/base/unicode.h"
#include "codegen/check/reactions.h"

#include "lol_explain.h"
#include "lol_primitives.h"

enum column { COLUMN_SHARE, COLUMN_SOURCE, COLUMN_ROLE, COLUMN_FORMULA, COLUMN_PLACE, COLUMN_COUNT };

/* A longer formula does not widen its column for the other lines. */
enum { WIDEST_COLUMN = 48, STEPS_A_LINE = 120 };

struct line {
  const char *columns[COLUMN_COUNT];
};

struct explanation {
  struct arena arena;
  struct machine *machine;
  lol_world *world;
  lol_object *object;
  const char *stat;
  const lol_cell *arguments; /* of a stat that takes some, by their position in it */
  bool is_one_layer;         /* and not the whole stat */
  lol_number subtotal;       /* that the percentages apply to */
  bool is_heard;             /* if not, as in `sim`, its lines are paid for but not written */
  VECTOR(struct line) lines;
};

LOL_PRINTF(2, 3) static const char *words(struct explanation *explanation, const char *format, ...) {
  if (!explanation->is_heard) {
    return "";
  }
  va_list arguments;
  va_start(arguments, format);
  const char *text = arena_format_list(&explanation->arena, format, arguments);
  va_end(arguments);
  return text;
}

static const char *digits(struct explanation *explanation, lol_number number) {
  return explanation->is_heard ? words(explanation, "%s", lol_digits_of(number, -1).text) : "";
}

/* The version of a scalar that an object's class has or inherits, or NULL. */
static const struct part *find_part(const struct explanation *explanation, const lol_object *object, const char *path) {
  const struct class *class = explanation->machine->game->classes.at[object->class_id];
  for (; class; class = class->parent) {
    const struct part *part = class_part(class, path);
    if (part) {
      return part;
    }
  }
  return NULL;
}

static const struct part *stat_part(struct explanation *explanation, const char *key) {
  return find_part(explanation, explanation->object,
                   arena_format(&explanation->arena, "stats.%s.%s", explanation->stat, key));
}

static void add_line(struct explanation *explanation, const char *share, const lol_object *source, const char *role,
                     const struct part *part) {
  lol_spend(explanation->world, STEPS_A_LINE);
  if (!explanation->is_heard) {
    return;
  }
  struct arena *arena = &explanation->arena;
  struct line line = {{share, lol_class_of(explanation->world, source)->name, role, "", ""}};
  if (part && part->place.source->mixin) {
    line.columns[COLUMN_SOURCE] =
        arena_format(arena, "%s with %s", line.columns[COLUMN_SOURCE], part->place.source->mixin);
  }
  if (part) {
    struct buffer formula = {0};
    add_on_one_line(&formula, part->text, strlen(part->text));
    line.columns[COLUMN_FORMULA] = buffer_finish(&formula, arena);
    line.columns[COLUMN_PLACE] =
        arena_format(arena, "%s:%u", part->place.source->path, (unsigned)place_position(part->place).line);
  }
  PUSH(arena, explanation->lines, line);
}

static void add_share(struct explanation *explanation, lol_number share, const lol_object *source, const char *role,
                      const struct part *part) {
  const char *sign = share >= 0 && explanation->lines.count > 0 ? "+" : "";
  add_line(explanation, words(explanation, "%s%s", sign, digits(explanation, share)), source, role, part);
}

static const struct part *part_of(struct explanation *explanation, const struct body *body) {
  struct part *part = NEW(&explanation->arena, struct part);
  *part = (struct part){.text = body->text, .place = body->place, .class = body->class};
  return part;
}

/* A mixin's aura may have the name of the class's own. Then the line shows neither formula. */
static void add_aura_share(struct explanation *explanation, const lol_row *row, lol_layer layer, const char *role) {
  const struct body *share = NULL;
  size_t count = 0;
  EACH (struct aura, aura, explanation->machine->game->classes.at[row->source->class_id]->auras) {
    if (strcmp(aura->name, row->aura) == 0 && aura_share(aura, explanation->stat, layer)) {
      share = aura_share(aura, explanation->stat, layer);
      count++;
    }
  }
  add_share(explanation, row->change, row->source, words(explanation, "aura %s, %s", row->aura, role),
            count == 1 ? part_of(explanation, share) : NULL);
  if (!explanation->is_heard) {
    return;
  }
  const char **source = &explanation->lines.at[explanation->lines.count - 1].columns[COLUMN_SOURCE];
  const char *carrier =
      arena_format(&explanation->arena, "%s#%llu", lol_class_of(explanation->world, row->carrier)->name,
                   (unsigned long long)row->carrier->id);
  if (row->carrier != row->source) {
    *source = arena_format(&explanation->arena, "%s on %s", *source, carrier);
  } else {
    const char *mixin = *source + strlen(lol_class_of(explanation->world, row->source)->name);
    *source = arena_format(&explanation->arena, "%s%s", carrier, mixin);
  }
}

/* An item has a line only if its class names the stat in that layer. If its mixins do too, the line has the share of
   them all, and each has one below it with its formula. */
static void add_item_share(struct explanation *explanation, const lol_row *row, lol_layer layer, const char *role) {
  const struct game *game = explanation->machine->game;
  role = row->is_off ? words(explanation, "%s, off", layer_names[layer]) : role;
  role = role ? role : layer_names[layer];
  if (row->aura) {
    add_aura_share(explanation, row, layer, role);
    return;
  }
  const struct modifier *modifier = map_get(&game->modifiers_by_name, explanation->stat);
  const struct body *body =
      modifier ? method_body(&modifier->layers[layer], game->classes.at[row->source->class_id]) : NULL;
  if (!body) {
    return;
  }
  add_share(explanation, row->change, row->source, role, body->pieces.count ? NULL : part_of(explanation, body));
  EACH (struct body, piece, body->pieces) {
    add_line(explanation, " ", row->source, layer == LOL_MULTIPLY ? "  a factor" : "  a part",
             part_of(explanation, piece));
  }
}

static void add_row(void *context, const lol_row *row) {
  struct explanation *explanation = context;
  const char *before = digits(explanation, row->total - row->change);
  switch (row->kind) {
  case LOL_SHARE_OWN:
    add_share(explanation, row->change, row->source, "own",
              explanation->is_heard ? stat_part(explanation, "own") : NULL);
    explanation->subtotal = row->total;
    break;
  case LOL_SHARE_BASE:
  case LOL_SHARE_BONUS:
    add_item_share(explanation, row, row->kind == LOL_SHARE_BASE ? LOL_BASE : LOL_BONUS, NULL);
    explanation->subtotal = row->total;
    break;
  case LOL_SHARE_PERCENT:
    if (explanation->is_one_layer) {
      add_item_share(explanation, row, LOL_PERCENT, NULL);
      break;
    }
    add_item_share(explanation, row, LOL_PERCENT,
                   words(explanation, "percent %s%% of %s",
                         digits(explanation, lol_times(explanation->world, row->amount, 100)),
                         digits(explanation, explanation->subtotal)));
    break;
  case LOL_SHARE_FLOOR:
    if (!explanation->is_one_layer) {
      add_share(explanation, row->change, row->source, "percent stops at -100%", NULL);
    }
    break;
  case LOL_SHARE_MULTIPLY:
    add_item_share(explanation, row, LOL_MULTIPLY,
                   words(explanation, "multiply %s by %s", before, digits(explanation, row->amount)));
    break;
  case LOL_SHARE_FINAL:
    if (stat_part(explanation, "final")) {
      add_share(explanation, row->change, row->source, words(explanation, "final of %s", before),
                stat_part(explanation, "final"));
    }
    break;
  }
}

static void add_item_layers(struct explanation *explanation, const struct node *node) {
  const struct modifier *modifier = map_get(&explanation->machine->game->modifiers_by_name, explanation->stat);
  for (lol_layer layer = LOL_BASE; modifier && layer < LOL_LAYER_COUNT && !explanation->world->failed; layer++) {
    lol_formula formula = explanation->world->game->modifiers[modifier->id].layers[layer];
    if (formula.run && (node->layer == layer || (node->layer == LAYER_BOTH && layer <= LOL_BONUS))) {
      lol_row row = {.source = explanation->object,
                     .change = LOL_RUN(explanation->world, formula, explanation->object)};
      add_item_share(explanation, &row, layer, NULL);
    }
  }
}

static void add_unit_layers(struct explanation *explanation, const struct node *node, lol_number value) {
  static const uint32_t kinds[] = {[LOL_BASE] = 1U << LOL_SHARE_OWN | 1U << LOL_SHARE_BASE,
                                   [LOL_BONUS] = 1U << LOL_SHARE_BONUS,
                                   [LOL_PERCENT] = 1U << LOL_SHARE_PERCENT,
                                   [LOL_MULTIPLY] = 1U << LOL_SHARE_MULTIPLY};
  explanation->is_one_layer = node->kind == NODE_LAYER;
  bool is_applied_to_one = explanation->is_one_layer && node->layer >= LOL_PERCENT;
  if (explanation->is_one_layer && node->layer == LOL_MULTIPLY) {
    add_share(explanation, LOL_ONE, explanation->object, "with no factor", NULL);
  }
  size_t count = node->member->parameters.count;
  char *given = memset(NEW_ARRAY(&explanation->arena, char, count + 1), LOL_DEFAULTED, count);
  EACH (struct node, argument, node->children) {
    given[argument->index] = LOL_GIVEN;
  }
  lol_explain(&(lol_explanation){.world = explanation->world,
                                 .unit = explanation->object,
                                 .stat = &explanation->world->game->members[node->member->id],
                                 .arguments = explanation->arguments,
                                 .given = given,
                                 .kinds = explanation->is_one_layer ? kinds[node->layer] : LOL_ALL_SHARES,
                                 .total = is_applied_to_one ? LOL_ONE : 0,
                                 .add_row = add_row,
                                 .context = explanation},
              value);
}

static void take_apart(struct explanation *explanation, const struct node *node, lol_cell value) {
  explanation->stat = node->member ? node->member->name : node->name;
  if (!node->member) {
    add_item_layers(explanation, node);
  } else if (node->member->type->kind == LOL_NUMBER && !node->member->class->is_item) {
    add_unit_layers(explanation, node, value.number);
  } else {
    const struct part *final = stat_part(explanation, "final");
    add_line(explanation, "", explanation->object, "own", stat_part(explanation, "own"));
    if (final) {
      add_line(explanation, "", explanation->object, "final", final);
    }
  }
}

static void write_spaces(lol_world *world, size_t count) {
  for (size_t index = 0; index < count; index++) {
    lol_write(world, " ", 1);
  }
}

static void print_line(lol_world *world, const struct line *line, const size_t *widths) {
  size_t start = world->scratch.count;
  size_t owed = 0;
  for (enum column column = 0; column < COLUMN_COUNT; column++) {
    const char *text = line->columns[column];
    size_t width = utf8_count(text);
    size_t padding = width < widths[column] ? widths[column] - width : 0;
    if (width > 0) {
      write_spaces(world, owed + 2 + (column == COLUMN_SHARE ? padding : 0));
      lol_write(world, text, strlen(text));
      owed = column == COLUMN_SHARE ? 0 : padding;
    }
  }
  lol_print_finish(world, start);
}

static void print_lines(const struct explanation *explanation) {
  size_t widths[COLUMN_COUNT] = {0};
  for (size_t index = 0; index < explanation->lines.count; index++) {
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
      size_t width = utf8_count(explanation->lines.at[index].columns[column]);
      widths[column] = width > widths[column] && width <= WIDEST_COLUMN ? width : widths[column];
    }
  }
  int64_t steps_left = lol_suspend_steps(explanation->world);
  for (size_t index = 0; index < explanation->lines.count && !explanation->world->failed; index++) {
    print_line(explanation->world, &explanation->lines.at[index], widths);
  }
  lol_resume_steps(explanation->world, steps_left);
}

void explain_value(struct machine *machine, const struct request *request, const lol_cell *values) {
  lol_world *world = machine->world;
  const struct node *node = request->node;
  const struct node *subject = node->left;
  lol_cell value = values[0];
  struct explanation explanation = {.machine = machine,
                                    .world = world,
                                    .object = lol_cell_object(world, values[1]),
                                    .arguments = values + 2,
                                    .is_heard = world->options.on_print != NULL};
  if (explanation.object) {
    take_apart(&explanation, subject, value);
  }
  if (!world->failed && lol_shape_of(subject->type) == 'b') {
    print_named(world, node->name, subject->type, value); /* its cost is known only once it is written */
  } else if (!world->failed && lol_charge_print(world, 1, 0)) {
    int64_t steps_left = lol_suspend_steps(world);
    print_named(world, node->name, subject->type, value);
    lol_resume_steps(world, steps_left);
  }
  print_lines(&explanation);
  arena_free(&explanation.arena);
}
