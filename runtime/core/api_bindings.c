/* Rules that ask the host: binding a function to one, and calling it from the game. */
#include "lol_host.h"

enum { STEPS_A_QUESTION = 4 };

void lol_bind(lol_world *world, const lol_member *rule, lol_binding binding) {
  const lol_game *game = world->game;
  if (!rule->is_host) {
    lol_fail(world, LOL_ERROR_USAGE, "the rule '%s' cannot be bound: it lacks 'host: true'", rule->name);
    return;
  }
  if (!world->host.bindings) {
    lol_binding *bindings = lol_allocate(world, lol_bindings_size(game));
    if (!bindings) {
      return;
    }
    for (uint32_t id = game->first_rule; id < game->member_count; id++) {
      bindings[id - game->first_rule] = (lol_binding){0};
    }
    world->host.bindings = bindings;
  }
  world->host.bindings[rule - game->members - game->first_rule] = binding;
}

static lol_status ask_by_name(const lol_binding *binding, lol_world *world, const lol_value *arguments,
                              lol_value *result) {
  return ((lol_rule_function *)binding->function)(binding->context, world, arguments, result);
}

lol_status lol_world_bind(lol_world *world, const char *rule, lol_rule_function *function, void *context) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES) && lol_expect_pointer(world, rule, "the rule's name")) {
    const lol_member *member = lol_member_named(world->game, NULL, rule);
    if (member) {
      lol_bind(world, member, (lol_binding){function ? ask_by_name : NULL, (void (*)(void))function, context});
    } else {
      lol_fail(world, LOL_ERROR_USAGE, "%s has no rule '%s'", world->game->name, rule);
    }
  }
  return lol_host_call_end(&call);
}

lol_status lol_typed_bind(lol_world *world, const lol_game *game, uint32_t rule_id, lol_binding binding) {
  lol_host_call call;
  const lol_member *rule = NULL;
  const uint32_t *positions = NULL;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    rule = lol_typed_member(world, game, rule_id, &positions);
  }
  if (rule && (positions || rule->parameter_count != game->members[rule_id].parameter_count)) {
    lol_fail(world, LOL_ERROR_USAGE, "the rule '%s' takes other arguments than it did in the header", rule->name);
  } else if (rule) {
    lol_bind(world, rule, binding);
  }
  return lol_host_call_end(&call);
}

lol_status lol_world_refuse(lol_world *world, const char *message) {
  if (!world) {
    return LOL_ERROR_USAGE;
  }
  lol_refuse(world, LOL_REASON_HOST, NULL, NULL, "%s", message ? message : "the host refused");
  world->failed = false;
  return LOL_ERROR_RULE;
}

/* If the function passes on the status of a call that it made, that call's error stands. */
static lol_value ask(lol_world *world, const lol_member *rule, const lol_value *arguments) {
  const lol_binding *binding = &world->host.bindings[rule - world->game->members - world->game->first_rule];
  lol_status earlier = world->status;
  lol_value result = {0};
  world->status = LOL_OK;
  lol_status status = binding->ask(binding, world, arguments, &result);
  if (status == LOL_OK) {
    world->status = world->status == LOL_OK ? earlier : world->status;
  } else if (status == world->status) {
    world->failed = true;
  } else {
    lol_refuse(world, LOL_REASON_HOST, NULL, NULL, "the host's function for '%s' failed", rule->name);
  }
  return result;
}

lol_cell lol_ask_host(lol_world *world, uint32_t rule_id, const lol_cell *arguments) {
  const lol_member *rule = &world->game->members[rule_id];
  size_t mark = world->temporaries.count;
  lol_descend(world);
  lol_spend(world, STEPS_A_QUESTION);
  lol_value *values = world->failed ? NULL : lol_temporary_array(world, rule->parameter_count, sizeof(lol_value));
  for (uint32_t i = 0; values && i < rule->parameter_count; i++) {
    values[i] = lol_export(world, rule->parameters[i].type, arguments[i]);
  }
  lol_value result = values ? ask(world, rule, values) : (lol_value){0};
  lol_cell cell = rule->type && !world->failed ? lol_import(world, rule->type, result, rule->name) : (lol_cell){0};
  if (world->failed) {
    return (lol_cell){0};
  }
  world->depth--;
  lol_sweep_keeping(world, mark, lol_shape_of(rule->type) == 'b', &cell);
  return cell;
}
