/* Words a clue, and writes the script that shows it. Its `expect` holds for as long as the fault is there. */
#include "tools/lolrun/balance/audit/trial.h"
#include "tools/lolrun/balance/output/words.h"

#include <string.h>

/* A message may hold any text, but a title has to stay one comment. */
static const char *one_line(struct arena *arena, const char *text) {
  char *line = arena_copy(arena, text, strlen(text));
  for (char *next = line; (next = strpbrk(next, "\r\n"));) {
    *next = ' ';
  }
  return line;
}

static const char *title_of(struct arena *arena, const struct trial *trial, const struct clue *clue) {
  const char *item = trial->item->class->name;
  const char *holder = trial->holder->class->name;
  const char *company = trial->other ? arena_format(arena, " while %s is on", trial->other->class->name) : "";
  if (clue->kind == FINDING_CYCLE) {
    return arena_format(arena, "Putting %s on and off%s takes %s.%s from %s to %s.", item, company,
                        clue->of_item ? item : holder, clue->member->name, clue->first_text, clue->second_text);
  }
  if (clue->kind == FINDING_ORDER && trial->other) {
    return arena_format(arena, "%s.%s depends on the order of equipping %s and %s: it is %s or %s.", holder,
                        clue->member->name, item, trial->other->class->name, clue->first_text, clue->second_text);
  }
  if (clue->kind == FINDING_BROKEN_STAT) {
    return arena_format(arena, "Reading %s.%s fails once %s is put on%s: %s", holder, clue->member->name, item, company,
                        clue->message);
  }
  return arena_format(arena, "%s %s %s %s%s fails: %s", clue->kind == FINDING_BROKEN_EQUIP ? "Putting" : "Taking", item,
                      clue->kind == FINDING_BROKEN_EQUIP ? "on" : "off", holder, company, clue->message);
}

static void write_let(const char *name, const struct recipe *recipe, struct buffer *out) {
  if (recipe) {
    buffer_format(out, "let %s = ", name);
    recipe_write(recipe, out);
    buffer_add(out, "\n");
  }
}

static const char *place_name(const struct trial *trial, const struct recipe *item) {
  return class_can_hold(trial->holder->class, item->class) ? "holder" : "container";
}

/* What follows "holder." to read the stat. */
static const char *reading_of(struct arena *arena, const struct member *stat) {
  struct buffer text = {0};
  const char *comma = "";
  buffer_format(&text, "%s%s", stat->name, stat->parameters.count ? "(" : "");
  EACH (struct parameter, parameter, stat->parameters) {
    if (parameter->optional) {
      continue;
    }
    buffer_format(&text, "%s%s = ", comma, parameter->name);
    comma = ", ";
    if (parameter->type->kind == LOL_OBJECT) {
      buffer_add(&text, "holder");
    } else {
      write_scalar(parameter->type, parameter->type->kind == LOL_NUMBER ? LOL_ONE : 0, &text);
    }
  }
  buffer_add(&text, stat->parameters.count ? ")" : "");
  return buffer_finish(&text, arena);
}

static void write_order(const struct trial *trial, const struct clue *clue, bool reversed, struct buffer *out) {
  const char *indent = reversed ? "" : "  ";
  const char *stat = clue->reading;
  for (int step = 0; step < 2; step++) {
    bool is_item = (step == 1) == reversed;
    buffer_format(out, "%s%s.equip(%s)\n", indent, place_name(trial, is_item ? trial->item : trial->other),
                  is_item ? "item" : "other");
  }
  buffer_format(out, "%sprint \"%s first: %s is {holder.%s}\"\n", indent, reversed ? "other" : "item", stat, stat);
  buffer_format(out, "%sexpect holder.%s == ", indent, stat);
  if (clue->member->type->kind == LOL_CLASS) {
    buffer_add(out, reversed ? clue->second_text : clue->first_text);
  } else {
    write_scalar(clue->member->type, (reversed ? clue->second : clue->first).number, out);
  }
  buffer_add(out, "\n");
}

static void write_cycle(const char *place, const struct clue *clue, struct buffer *out) {
  const char *subject = clue->of_item ? "item" : "holder";
  const char *field = clue->member->name;
  const char *comparison = "!=";
  if (clue->member->type->kind == LOL_NUMBER) {
    comparison = clue->second.number > clue->first.number ? ">" : "<";
  }
  buffer_format(out, "let was = %s.%s\n%s.equip(item)\n%s.unequip(item)\n", subject, field, place, place);
  buffer_format(out, "print \"%s was {was}, and is {%s.%s}\"\n", field, subject, field);
  buffer_format(out, "expect %s.%s %s was\n", subject, field, comparison);
}

/* The start of the message, as far as it needs no escape and no limit of the audit's own could change it. */
static void write_failure(const char *place, const struct clue *clue, struct buffer *out) {
  if (clue->kind != FINDING_BROKEN_EQUIP) {
    buffer_format(out, "%s.equip(item)\n", place);
  }
  buffer_format(out, "expect error \"%.*s\" do ", (int)strcspn(clue->message, ":\"\\{}\r\n"), clue->message);
  if (clue->kind == FINDING_BROKEN_STAT) {
    buffer_format(out, "print holder.%s end\n", clue->reading);
  } else {
    buffer_format(out, "%s.%s(item) end\n", place, clue->kind == FINDING_BROKEN_EQUIP ? "equip" : "unequip");
  }
}

static void write_experiment(const struct trial *trial, const struct clue *clue, struct buffer *out) {
  if (clue->kind == FINDING_ORDER && trial->other) {
    buffer_add(out, "trial\n");
    write_order(trial, clue, false, out);
    buffer_add(out, "end\n");
    write_order(trial, clue, true, out);
    return;
  }
  if (trial->other) {
    buffer_format(out, "%s.equip(other)\n", place_name(trial, trial->other));
  }
  if (clue->kind == FINDING_CYCLE) {
    write_cycle(place_name(trial, trial->item), clue, out);
  } else {
    write_failure(place_name(trial, trial->item), clue, out);
  }
}

struct finding describe_clue(struct arena *arena, const char *game, const struct trial *trial,
                             const struct clue *clue) {
  const char *title = one_line(arena, title_of(arena, trial, clue));
  struct buffer script = {0};
  buffer_format(&script, "# %s\ngame %s\n", title, game);
  write_let("holder", trial->holder, &script);
  write_let("container", trial->container, &script);
  write_let("item", trial->item, &script);
  write_let("other", trial->other, &script);
  if (clue->vacated > 0) {
    buffer_format(&script, "holder.unequip(holder.items[%u])\n", (unsigned)clue->vacated - 1);
  }
  buffer_add(&script, trial->container ? "holder.equip(container)\n" : "");
  struct clue worded = *clue;
  worded.reading = clue->member ? reading_of(arena, clue->member) : NULL;
  write_experiment(trial, &worded, &script);
  return (struct finding){clue->kind, trial->item->class->name, clue->member ? clue->member->name : "", title,
                          buffer_finish(&script, arena)};
}
