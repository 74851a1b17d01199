/* `explain`: a stat taken apart into shares that add up to it, each with its formula and its line in the spec. */
#include "codegen/script/machine.h"

#include "codegen/base/unicode.h"

#include <stdlib.h>

enum column { COLUMN_SHARE, COLUMN_SOURCE, COLUMN_ROLE, COLUMN_FORMULA, COLUMN_PLACE, COLUMN_COUNT };

/* A longer formula does not widen its column for the other lines. */
enum { WIDEST_COLUMN = 48, STEPS_A_LINE = 100 };

struct line {
  const char *columns[COLUMN_COUNT];
};

/* What one item has in one layer. */
struct term {
  const lol_object *item;
  const struct part *part;
  lol_number value;
  size_t order;
};

struct explanation {
  struct arena arena;
  struct machine *machine;
  lol_world *world;
  lol_object *object;
  const char *stat;
  lol_number total; /* of the shares so far */
  VECTOR(struct line) lines;
  VECTOR(struct term) terms; /* of the layer at hand */
};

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
  struct arena *arena = &explanation->arena;
  struct line line = {{share, lol_class_of(explanation->world, source)->name, role, "", ""}};
  if (part) {
    struct buffer formula = {0};
    add_on_one_line(&formula, part->text, strlen(part->text));
    line.columns[COLUMN_FORMULA] = buffer_finish(&formula, arena);
    line.columns[COLUMN_PLACE] =
        arena_format(arena, "%s:%u", part->place.source->path, (unsigned)place_position(part->place).line);
  }
  PUSH(arena, explanation->lines, line);
}

/* Adds the line whose share takes the total to `total`. */
static void add_share(struct explanation *explanation, lol_number total, const lol_object *source, const char *role,
                      const struct part *part) {
  lol_number share = lol_subtract(explanation->world, total, explanation->total);
  const char *sign = share >= 0 && explanation->lines.count > 0 ? "+" : "";
  explanation->total = total;
  add_line(explanation, arena_format(&explanation->arena, "%s%s", sign, lol_digits_of(share, -1).text), source, role,
           part);
}

static void gather_terms(struct explanation *explanation, lol_layer layer) {
  lol_world *world = explanation->world;
  const lol_object *unit = explanation->object;
  lol_formula *formula = modifier_for(explanation->machine, explanation->stat)->layers[layer];
  const char *path = arena_format(&explanation->arena, "%s.%s", layer_names[layer], explanation->stat);
  explanation->terms.count = 0;
  for (lol_object *item = formula ? unit->first : NULL; item && !world->failed;
       item = lol_next_equipped(world, unit, item)) {
    struct term term = {item, find_part(explanation, item, path), formula(world, item), explanation->terms.count};
    if (term.part) {
      PUSH(&explanation->arena, explanation->terms, term);
    }
  }
}

static void add_sums(struct explanation *explanation, lol_layer layer) {
  gather_terms(explanation, layer);
  for (size_t index = 0; index < explanation->terms.count; index++) {
    const struct term *term = &explanation->terms.at[index];
    lol_number total = lol_add(explanation->world, explanation->total, term->value);
    add_share(explanation, total, term->item, layer_names[layer], term->part);
  }
}

/* The percentages make one factor, which is rounded once. Each share is what its item adds to the product so far. */
static void add_percentages(struct explanation *explanation) {
  lol_world *world = explanation->world;
  lol_number subtotal = explanation->total;
  lol_number factor = LOL_ONE;
  gather_terms(explanation, LOL_PERCENT);
  for (size_t index = 0; index < explanation->terms.count; index++) {
    const struct term *term = &explanation->terms.at[index];
    const char *role =
        arena_format(&explanation->arena, "percent %s%% of %s",
                     lol_digits_of(lol_times(world, term->value, 100), -1).text, lol_digits_of(subtotal, -1).text);
    factor = lol_add(world, factor, term->value);
    add_share(explanation, lol_multiply(world, subtotal, factor), term->item, role, term->part);
  }
  if (factor < 0) {
    add_share(explanation, 0, explanation->object, "percent stops at -100%", NULL);
  }
}

static int compare_terms(const void *a, const void *b) {
  const struct term *left = a;
  const struct term *right = b;
  if (left->value != right->value) {
    return left->value < right->value ? -1 : 1;
  }
  return left->order < right->order ? -1 : 1;
}

static void add_factors(struct explanation *explanation) {
  gather_terms(explanation, LOL_MULTIPLY);
  if (explanation->terms.count > 1) {
    qsort(explanation->terms.at, explanation->terms.count, sizeof(struct term), compare_terms);
  }
  for (size_t index = 0; index < explanation->terms.count; index++) {
    const struct term *term = &explanation->terms.at[index];
    const char *role = arena_format(&explanation->arena, "multiply %s by %s",
                                    lol_digits_of(explanation->total, -1).text, lol_digits_of(term->value, -1).text);
    add_share(explanation, lol_multiply(explanation->world, explanation->total, term->value), term->item, role,
              term->part);
  }
}

static void add_item_layers(struct explanation *explanation, const struct node *node) {
  for (lol_layer layer = LOL_BASE; layer <= LOL_BONUS && !explanation->world->failed; layer++) {
    const char *path = arena_format(&explanation->arena, "%s.%s", layer_names[layer], explanation->stat);
    const struct part *part = find_part(explanation, explanation->object, path);
    if (part && (node->layer == layer || node->layer == LAYER_BOTH)) {
      lol_formula *formula = modifier_for(explanation->machine, explanation->stat)->layers[layer];
      lol_number total =
          lol_add(explanation->world, explanation->total, formula(explanation->world, explanation->object));
      add_share(explanation, total, explanation->object, layer_names[layer], part);
    }
  }
}

static void add_unit_layers(struct explanation *explanation, const struct node *node, lol_formula *own,
                            lol_number value) {
  bool is_whole_stat = node->kind == NODE_STAT;
  if (is_whole_stat || node->layer == LOL_BASE) {
    add_share(explanation, own(explanation->world, explanation->object), explanation->object, "own",
              stat_part(explanation, "own"));
    add_sums(explanation, LOL_BASE);
  }
  if (is_whole_stat || node->layer == LOL_BONUS) {
    add_sums(explanation, LOL_BONUS);
  }
  if (is_whole_stat) {
    add_percentages(explanation);
    add_factors(explanation);
    const struct part *final = stat_part(explanation, "final");
    if (final) {
      const char *role = arena_format(&explanation->arena, "final of %s", lol_digits_of(explanation->total, -1).text);
      add_share(explanation, value, explanation->object, role, final);
    }
  }
}

static void take_apart(struct explanation *explanation, const struct node *node, lol_cell value) {
  explanation->stat = node->member ? node->member->name : node->name;
  lol_formula *own = node->member ? explanation->world->game->members[node->member->id].own : NULL;
  if (!node->member) {
    add_item_layers(explanation, node);
  } else if (own && !node->member->class->is_item) {
    add_unit_layers(explanation, node, own, value.number);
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
  lol_spend(world, STEPS_A_LINE);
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
  for (size_t index = 0; index < explanation->lines.count && !explanation->world->failed; index++) {
    print_line(explanation->world, &explanation->lines.at[index], widths);
  }
}

void execute_explain(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const struct node *subject = node->left;
  struct explanation explanation = {.machine = machine, .world = world};
  lol_cell value = {0};
  if (subject->kind == NODE_STAT || subject->kind == NODE_LAYER) {
    explanation.object = object_for(machine, subject, evaluate(machine, subject->left));
    value = explanation.object ? member_value(machine, subject, explanation.object) : value;
  } else {
    value = evaluate(machine, subject);
  }
  if (!world->failed && explanation.object) {
    take_apart(&explanation, subject, value);
  }
  if (!world->failed) {
    print_named(world, node->name, subject->type, value);
    print_lines(&explanation);
  }
  arena_free(&explanation.arena);
}
