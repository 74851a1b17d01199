/* Reads a cell as the name of a class. */
#include "codegen/check/game.h"
#include "codegen/table/columns.h"
#include "codegen/table/readers.h"
#include "lol_maps.h"

#include <string.h>
#include <strings.h>

struct class_list {
  VECTOR(const struct class *) all;
};

static void index_class(struct table *table, const char *name, const struct class *class) {
  struct class_list *list = map_get(&table->classes, name);
  if (!list) {
    list = NEW(table->arena, struct class_list);
    map_put(table->arena, &table->classes, name, list);
  }
  if (!list->all.count || list->all.at[list->all.count - 1] != class) {
    PUSH(table->arena, list->all, class);
  }
}

static const struct class_list *classes_called(struct table *table, const char *text) {
  static const struct class_list no_classes;
  if (!table->classes.count) {
    EACH (struct class, class, table->game->classes) {
      index_class(table, class_name_from(table->arena, class->name), class);
      if (class->row_name) {
        index_class(table, class->row_name, class);
      }
    }
  }
  const struct class_list *list = map_get(&table->classes, class_name_from(table->arena, text));
  return list ? list : &no_classes;
}

static bool is_value_of(const struct table *table, const struct class *class, const lol_type *type) {
  return !class->is_abstract &&
         (type->class_id >= table->game->classes.count || class_is(class, table->game->classes.at[type->class_id]));
}

static bool refuse_class(const struct table *table, const struct table_cell *cell, const lol_type *type,
                         const struct class_list *named) {
  const char *wanted = type_name(table->arena, table->game, type);
  if (named->all.count) {
    const struct class *class = named->all.at[0];
    report_error(table->diagnostics, cell->place, "'%s' is not a %s: %s %s", cell->text, wanted, class->name,
                 class->is_abstract ? "is abstract" : "does not extend that");
    return false;
  }
  report_error(table->diagnostics, cell->place, "'%s' does not name a %s", cell->text, wanted);
  struct suggestion suggestion = {.wanted = class_name_from(table->arena, cell->text)};
  for (size_t i = 0; i < table->game->classes.count && table->diagnostics->last; i++) {
    const struct class *class = table->game->classes.at[i];
    if (is_value_of(table, class, type)) {
      suggestion_consider(&suggestion, class->row_name ? class->row_name : class->name);
    }
  }
  report_suggestion(table->diagnostics, &suggestion);
  return false;
}

/* Of the classes that a cell could name, a row of the same table wins, and then one that is spelt just so. */
bool cell_read_class(struct table *table, const struct table_cell *cell, const lol_type *type, lol_number *value) {
  const struct class_list *named = classes_called(table, cell->text);
  const struct class *best = NULL;
  const struct class *rival = NULL;
  int best_rank = -1;
  EACH (const struct class, class, named->all) {
    int rank = 2 * (class->place.source == table->source) + (strcmp(class->name, cell->text) == 0);
    if (is_value_of(table, class, type) && rank >= best_rank) {
      rival = rank == best_rank ? best : NULL;
      best = class;
      best_rank = rank;
    }
  }
  if (rival) {
    report_error(table->diagnostics, cell->place, "'%s' could be %s or %s", cell->text, rival->name, best->name);
    report_hint(table->diagnostics, "write the whole name of the class");
    return false;
  }
  *value = best ? lol_class_value(best->id) : 0;
  return best || strcasecmp(cell->text, "none") == 0 || refuse_class(table, cell, type, named);
}
