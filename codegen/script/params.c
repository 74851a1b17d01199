/* `param`: works out its default and its domain, and puts the question to whoever runs the script. */
#include "codegen/os/os.h"
#include "codegen/script/asking.h"
#include "lol_list_functions.h"

#include <stdlib.h>

static struct domain all_values(lol_world *world, uint32_t count) {
  lol_block *list = lol_list_new(world, 'n', count);
  for (uint32_t position = 0; list && position < count; position++) {
    lol_list_push(list, lol_number_cell(position));
  }
  return (struct domain){.kind = DOMAIN_LIST, .list = list, .count = count};
}

static struct domain evaluate_domain(struct machine *machine, const struct script_param *param) {
  const struct node *written = param->node->right;
  const lol_type *type = param->member_type;
  struct domain domain = {.kind = DOMAIN_ANY};
  if (param->chooses_classes) {
    const lol_block *classes = evaluate(machine, param->domain).block;
    classes = machine->world->failed ? NULL : lol_list_distinct(machine->world, classes, classes);
    domain = (struct domain){.kind = DOMAIN_OPTIONS, .list = classes, .count = lol_length(classes)};
  } else if (param->is_choice) {
    domain = (struct domain){.kind = DOMAIN_OPTIONS, .count = param->options.count};
  } else if (written && written->kind == NODE_RANGE) {
    domain.kind = DOMAIN_RANGE;
    domain.low = evaluate(machine, param->domain).number;
    domain.high = evaluate(machine, param->highest).number;
    int64_t count = lol_range_last(domain.high) - lol_range_first(domain.low) + 1;
    domain.count = count > 0 ? (uint64_t)count : 0;
  } else if (written) {
    domain = (struct domain){.kind = DOMAIN_LIST, .list = evaluate(machine, param->domain).block};
    domain.count = lol_length(domain.list);
  } else if (type->kind == LOL_CLASS && param->classes) {
    domain = (struct domain){.kind = DOMAIN_LIST, .list = param->classes, .count = lol_length(param->classes)};
  } else if (type->kind == LOL_ENUM || type->kind == LOL_BOOL) {
    domain = all_values(machine->world, type->kind == LOL_ENUM ? type->enumeration->count : 2);
  }
  return domain;
}

/* Each part of the default that is outside the domain gives way to its first value. */
static lol_cell move_into_domain(const struct question *question, lol_cell written) {
  const struct domain *domain = &question->domain;
  lol_cell value = start_value(question);
  for (uint32_t index = 0; index < question->length; index++) {
    lol_cell part = question->param->has_members ? lol_cells(written.block)[index] : written;
    if (!find_in_domain(question, &part) && (domain->count > 0 || domain->kind == DOMAIN_RANGE)) {
      part = domain->count > 0 ? domain_value(domain, 0) : lol_number_cell(domain->low);
    }
    add_part(question, &value, part);
  }
  return value;
}

static uint32_t choice_length(struct machine *machine, const struct script_param *param) {
  lol_number count = evaluate(machine, param->fallback).number;
  if (count < 0 || count % LOL_ONE != 0 || count > MAX_CHOICE_LENGTH * LOL_ONE) {
    lol_fail(machine->world, LOL_ERROR_RULE, "'choose' takes a whole number from 0 to %d, not %s", MAX_CHOICE_LENGTH,
             lol_digits_of(count, -1).text);
    return 0;
  }
  return (uint32_t)(count / LOL_ONE);
}

static void pose(struct asking *asking, size_t index) {
  struct machine *machine = asking->machine;
  const struct script_param *param = machine->script->params.at[index];
  struct question *question = &asking->question;
  *question = (struct question){.param = param, .index = index, .world = machine->world, .length = 1};
  lol_cell written = {0};
  if (param->is_choice) {
    question->length = choice_length(machine, param);
  } else {
    written = evaluate(machine, param->fallback);
    question->length = param->has_members ? lol_length(written.block) : 1;
  }
  if (!machine->world->failed) {
    question->domain = evaluate_domain(machine, param);
  }
  if (!machine->world->failed && !param->is_choice) {
    question->fallback = move_into_domain(question, written);
  }
  if (question->length >= asking->position_capacity) {
    asking->position_capacity = question->length + 1;
    asking->positions = reallocate(asking->positions, asking->position_capacity, sizeof(uint64_t));
  }
  asking->offered = false;
}

static struct asking *asking_of(struct machine *machine) {
  if (!machine->asking) {
    machine->asking = reallocate(NULL, 1, sizeof(struct asking));
    *machine->asking = (struct asking){.machine = machine,
                                       .typed_params = reallocate(NULL, machine->script->params.count, sizeof(bool))};
  }
  return machine->asking;
}

bool ask_param(struct machine *machine) {
  const struct node *node = machine->script->params.at[machine->param_count]->node;
  size_t mark = machine->world->temporaries.count;
  struct asking *asking = asking_of(machine);
  struct question *question = &asking->question;
  pose(asking, machine->param_count);
  if (!machine_commit(machine)) {
    machine->world->culprit = machine->world->culprit ? machine->world->culprit : &node->place;
    return false;
  }
  if (machine->hooks.on_param && !machine->hooks.on_param(machine->hooks.context, question)) {
    machine->outcome = OUTCOME_STOPPED;
    return false;
  }
  bool takes_default = !asking->offered;
  if (takes_default) {
    question_offer_default(question);
  }
  if (!question->answered) {
    machine_complain(machine, OUTCOME_REFUSED, node->name_place, "%s '%s' is refused: %s",
                     takes_default ? "the default of" : "the value for", node->name, buffer_text(&asking->reason));
    return false;
  }
  asking->typed_params[machine->param_count++] = asking->is_typed;
  lol_sweep(machine->world, mark);
  return true;
}

static bool starts_with_typed(const lol_block *path, const lol_block *typed) {
  uint32_t length = lol_length(typed);
  bool is_longer = length > 0 && lol_length(path) > length && path->references > 0;
  return path == typed ||
         (is_longer && memcmp(lol_characters(path), lol_characters(typed), length) == 0 &&
          (os_is_separator(lol_characters(path)[length]) || os_is_separator(lol_characters(typed)[length - 1])));
}

bool path_was_typed(const struct machine *machine, const lol_block *path) {
  for (size_t index = 0; index < machine->param_count; index++) {
    const struct script_param *param = machine->script->params.at[index];
    if (!machine->asking->typed_params[index] || param->member_type->kind != LOL_TEXT || param->node->right) {
      continue;
    }
    const lol_cell *value = &machine->state.variables[param->node->local->index].value;
    uint32_t count = param->has_members ? lol_length(value->block) : 1;
    for (uint32_t part = 0; part < count; part++) {
      if (starts_with_typed(path, param->has_members ? lol_cells(value->block)[part].block : value->block)) {
        return true;
      }
    }
  }
  return false;
}

void asking_free(struct asking *asking) {
  if (asking) {
    buffer_free(&asking->reason);
    buffer_free(&asking->typed);
    memory_free(asking->positions);
    memory_free(asking->typed_params);
    memory_free(asking);
  }
}
