/* Tests each answer that is offered to a param, against its domain and its `where`. */
#include "codegen/script/answer.h"
#include "codegen/script/asking.h"
#include "codegen/table/objects.h"
#include "lol_maps.h"

#include <stdlib.h>

enum { MAX_VALUES_SHOWN = 20 };

lol_cell domain_value(const struct domain *domain, uint64_t position) {
  if (domain->kind == DOMAIN_RANGE) {
    return lol_number_cell((lol_range_first(domain->low) + (int64_t)position) * LOL_ONE);
  }
  return lol_cells(domain->list)[position];
}

const char *question_option(const struct question *question, uint64_t position) {
  if (!question->param->chooses_classes) {
    return question->param->options.at[position];
  }
  const lol_class *class = lol_class_in(question->world, domain_value(&question->domain, position).number);
  return class ? class->name : "none";
}

bool find_in_domain(const struct question *question, lol_cell *value) {
  const struct domain *domain = &question->domain;
  if (domain->kind != DOMAIN_LIST) {
    return domain->kind != DOMAIN_RANGE || (domain->low <= value->number && value->number <= domain->high);
  }
  for (uint64_t position = 0; position < domain->count; position++) {
    if (lol_cells_equal(question->world, domain->list->shape, *value, domain_value(domain, position))) {
      *value = domain_value(domain, position);
      return true;
    }
  }
  return false;
}

static struct asking *begin_offer(struct question *question) {
  struct asking *asking = (struct asking *)question;
  asking->offered = true;
  asking->is_typed = false;
  asking->mark = question->world->temporaries.count;
  buffer_truncate(&asking->reason, 0);
  lol_scope_open(question->world, &asking->scope);
  return asking;
}

static bool is_refused(const struct asking *asking) {
  return asking->reason.length > 0 || asking->question.world->failed;
}

static void test_member(struct asking *asking, lol_cell *value) {
  const struct question *question = &asking->question;
  const struct domain *domain = &question->domain;
  struct buffer *reason = &asking->reason;
  if (is_refused(asking) || find_in_domain(question, value)) {
    return;
  }
  value_quote(question->world, question->param->member_type, *value, reason);
  if (domain->kind == DOMAIN_RANGE) {
    buffer_format(reason, " is not in %s..%s", lol_digits_of(domain->low, -1).text,
                  lol_digits_of(domain->high, -1).text);
    return;
  }
  buffer_add(reason, domain->count > 0 ? " is not one of " : " cannot be chosen: the list to choose from is empty");
  for (uint64_t position = 0; position < domain->count && position < MAX_VALUES_SHOWN; position++) {
    buffer_add(reason, position ? ", " : "");
    value_quote(question->world, question->param->member_type, domain_value(domain, position), reason);
  }
  buffer_add(reason, domain->count > MAX_VALUES_SHOWN ? ", ..." : "");
}

static void test_length(struct asking *asking, size_t length) {
  uint32_t wanted = asking->question.length;
  if (!is_refused(asking) && length != wanted) {
    buffer_format(&asking->reason, "it takes %u value%s, not %zu", (unsigned)wanted, wanted == 1 ? "" : "s", length);
    buffer_add(&asking->reason, wanted > 1 ? "; put ':' between them" : "");
  }
}

static void test_domain(struct asking *asking, lol_cell *value) {
  if (!asking->question.param->has_members) {
    test_member(asking, value);
    return;
  }
  test_length(asking, lol_length(value->block));
  for (uint32_t index = 0; index < lol_length(value->block); index++) {
    lol_cell member = lol_cells(value->block)[index];
    test_member(asking, &member);
  }
}

static void test_condition(struct asking *asking, lol_cell value) {
  const struct node *node = asking->question.param->node;
  lol_world *world = asking->question.world;
  machine_store(asking->machine, node->local, value);
  if (node->third && !evaluate(asking->machine, asking->question.param->condition).number && !world->failed) {
    struct place place = node->third->place;
    value_quote(world, asking->question.param->type, value, &asking->reason);
    buffer_add(&asking->reason, " does not meet the condition ");
    add_source(&asking->reason, place);
  }
}

static const char *finish_offer(struct asking *asking, lol_cell value) {
  struct question *question = &asking->question;
  lol_world *world = question->world;
  if (!is_refused(asking)) {
    test_domain(asking, &value);
  }
  if (!is_refused(asking)) {
    test_condition(asking, value);
  }
  if (!is_refused(asking)) {
    /* Inside a scope of the caller's this one stays open, and ends with that. */
    if (asking->scope.open_scopes == 0) {
      lol_scope_commit(world, &asking->scope);
    }
    question->answered = true;
    question->answer = value;
    return NULL;
  }
  if (asking->reason.length == 0) {
    buffer_add(&asking->reason, world->message[0] ? world->message : "it failed");
  }
  lol_scope_undo(world, &asking->scope);
  lol_sweep(world, asking->mark);
  return buffer_text(&asking->reason);
}

lol_cell start_value(const struct question *question) {
  const struct script_param *param = question->param;
  return lol_block_cell(
      param->has_members ? lol_list_new(question->world, lol_shape_of(param->member_type), question->length) : NULL);
}

void add_part(const struct question *question, lol_cell *value, lol_cell part) {
  if (!question->param->has_members) {
    *value = part;
  } else if (value->block && !question->world->failed) {
    lol_list_push((lol_block *)value->block, part);
  }
}

static int compare_positions(const void *a, const void *b) {
  uint64_t left = *(const uint64_t *)a;
  uint64_t right = *(const uint64_t *)b;
  return (left > right) - (left < right);
}

static lol_cell value_at(struct asking *asking, uint64_t position) {
  const struct question *question = &asking->question;
  if (position >= question->domain.count) {
    buffer_format(&asking->reason, "there is no choice number %llu, as there are only %llu",
                  (unsigned long long)position + 1, (unsigned long long)question->domain.count);
    return lol_number_cell(0);
  }
  if (question->param->chooses_classes) {
    lol_number class = domain_value(&question->domain, position).number;
    return (lol_cell){.ref = lol_ref_of(lol_class_make(question->world, class, NULL, "", NULL))};
  }
  if (question->param->is_choice) {
    return evaluate(asking->machine, question->param->makers.at[position]);
  }
  return domain_value(&question->domain, position);
}

/* The positions are in order. */
static void test_differences(struct asking *asking) {
  const struct question *question = &asking->question;
  if (!is_refused(asking) && question->length > question->domain.count) {
    buffer_format(&asking->reason, "it takes %u different options, but there are only %llu", (unsigned)question->length,
                  (unsigned long long)question->domain.count);
  }
  for (uint32_t index = 1; index < question->length && !is_refused(asking); index++) {
    uint64_t position = asking->positions[index];
    if (position == asking->positions[index - 1] && position < question->domain.count) {
      buffer_format(&asking->reason, "its options must be different, but %s is there twice",
                    option_name_in(question, position));
    }
  }
}

/* Offers asking->positions. */
static const char *offer_positions(struct asking *asking) {
  struct question *question = &asking->question;
  if (question->param->is_choice) {
    qsort(asking->positions, question->length, sizeof(uint64_t), compare_positions);
  }
  if (question->param->is_different) {
    test_differences(asking);
  }
  lol_cell value = start_value(question);
  for (uint32_t index = 0; index < question->length && !is_refused(asking); index++) {
    add_part(question, &value, value_at(asking, asking->positions[index]));
  }
  const char *reason = finish_offer(asking, value);
  question->chosen = !reason && question->param->is_choice ? asking->positions : NULL;
  return reason;
}

const char *question_offer_positions(struct question *question, const uint64_t *positions) {
  struct asking *asking = begin_offer(question);
  for (uint32_t index = 0; index < question->length; index++) {
    asking->positions[index] = positions ? positions[index] : default_position(question->param, index);
  }
  return offer_positions(asking);
}

const char *question_offer_values(struct question *question, const lol_cell *values) {
  struct asking *asking = begin_offer(question);
  lol_cell value = start_value(question);
  for (uint32_t index = 0; index < question->length; index++) {
    add_part(question, &value, values[index]);
  }
  return finish_offer(asking, value);
}

const char *question_offer_default(struct question *question) {
  if (question->param->is_choice) {
    return question_offer_positions(question, NULL);
  }
  return finish_offer(begin_offer(question), question->fallback);
}

static lol_cell object_of_class(struct asking *asking, const struct class *class) {
  const struct question *question = &asking->question;
  lol_cell found = {0};
  uint64_t matches = 0;
  for (uint64_t position = 0; position < question->domain.count; position++) {
    lol_cell candidate = domain_value(&question->domain, position);
    if (lol_is(lol_resolve(question->world, candidate.ref), class->id, class->id)) {
      found = candidate;
      matches++;
    }
  }
  if (matches != 1) {
    buffer_format(&asking->reason, "there is %s %s to choose from; give a number from 1 to %llu",
                  matches ? "more than one" : "no", class->name, (unsigned long long)question->domain.count);
  }
  return found;
}

static lol_cell value_of_parts(struct asking *asking, const struct answer *answer) {
  test_length(asking, answer->parts.count);
  lol_cell value = start_value(&asking->question);
  for (size_t index = 0; index < answer->parts.count && !is_refused(asking); index++) {
    const struct answer_part *part = &answer->parts.at[index];
    lol_cell member = {0};
    if (part->formula.node) {
      member = evaluate(asking->machine, part->formula);
    } else {
      member = part->class ? object_of_class(asking, part->class) : value_at(asking, part->number - 1);
    }
    add_part(&asking->question, &value, member);
  }
  return value;
}

static uint64_t position_of_option(struct asking *asking, const struct answer_part *part) {
  const struct question *question = &asking->question;
  if (!part->class) {
    return part->number - 1;
  }
  for (uint64_t position = 0; position < question->domain.count; position++) {
    if (domain_value(&question->domain, position).number == lol_class_value(part->class->id)) {
      return position;
    }
  }
  buffer_format(&asking->reason, "%s is not among the options", part->class->name);
  for (uint64_t position = 0; position < question->domain.count && position <= MAX_VALUES_SHOWN; position++) {
    buffer_format(&asking->reason, "%s %s", position ? "," : ":",
                  position < MAX_VALUES_SHOWN ? question_option(question, position) : "...");
  }
  return 0;
}

const char *question_offer(struct question *question, const struct answer *answer) {
  struct asking *asking = begin_offer(question);
  struct machine *machine = asking->machine;
  if (question->param->is_choice) {
    test_length(asking, answer->parts.count);
    for (uint32_t index = 0; index < question->length; index++) {
      asking->positions[index] = is_refused(asking) ? 0 : position_of_option(asking, &answer->parts.at[index]);
    }
    return offer_positions(asking);
  }
  asking->is_typed = true;
  buffer_truncate(&asking->typed, 0);
  buffer_add(&asking->typed, answer->text);
  machine_reserve(machine, answer->local_count);

  /* A table that the answer loads starts from the working folder, and a bad one only refuses the answer. */
  const char *folder = machine->folder;
  struct loaded_table *tables = machine->tables;
  machine->folder = ".";
  machine->tables = NULL;
  machine->is_trying = true;
  lol_cell value = answer->formula.node ? evaluate(machine, answer->formula) : value_of_parts(asking, answer);
  machine->is_trying = false;
  tables_free(machine->tables);
  machine->tables = tables;
  machine->folder = folder;
  return finish_offer(asking, value);
}

const char *question_offer_text(struct question *question, const char *text) {
  struct asking *asking = (struct asking *)question;
  struct arena arena = {0};
  const char *reason = NULL;
  const struct answer *answer = answer_read(&arena, asking->machine->script, question->param, text, &reason);
  if (answer) {
    reason = question_offer(question, answer);
  } else {
    buffer_add(&begin_offer(question)->reason, reason);
    reason = finish_offer(asking, lol_number_cell(0));
  }
  arena_free(&arena);
  return reason;
}

void question_format(const struct question *question, struct buffer *out) {
  const struct asking *asking = (const struct asking *)question;
  size_t start = out->length;
  if (question->param->is_choice) {
    answer_spell_options(question, out);
  } else if (!answer_spell(question, question->answered ? question->answer : question->fallback, out)) {
    struct place place = question->param->node->left->place;
    buffer_truncate(out, start);
    if (question->answered && asking->is_typed) {
      buffer_add(out, buffer_text(&asking->typed));
    } else {
      add_source(out, place);
    }
  }
}
