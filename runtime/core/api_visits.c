/* What surrounds every call from the host: a scope, an allowance of steps, and the error that it may leave. */
#include "lol_host.h"

bool lol_visit_begin(lol_visit *visit, lol_world *world, lol_access access) {
  visit->world = world;
  if (!world) {
    return false;
  }
  visit->nested = world->open_scopes > 0;
  visit->temporaries = world->temporaries.count;
  visit->steps_left = world->steps_left;
  lol_refill_steps(world);
  lol_scope_open(world, &visit->scope);
  if (access == LOL_CHANGES) {
    lol_visit_demand_change(visit);
  }
  return !world->failed;
}

void lol_visit_demand_change(const lol_visit *visit) {
  if (visit->nested) {
    lol_fail(visit->world, LOL_ERROR_USAGE, "a callback may only read the world; do this once the outer call returns");
  }
}

lol_status lol_visit_end(lol_visit *visit) {
  lol_world *world = visit->world;
  if (!world) {
    return LOL_ERROR_USAGE;
  }
  lol_status status = world->failed ? world->status : LOL_OK;
  if (world->failed || visit->nested) {
    lol_scope_undo(world, &visit->scope);
  } else {
    lol_scope_commit(world, &visit->scope);
  }
  lol_sweep(world, visit->temporaries);
  if (visit->nested) {
    /* What a listener reads must not decide whether the outer call meets its limit. */
    world->steps_left = visit->steps_left;
  } else if (lol_collection_due(world) || status == LOL_ERROR_LIMIT) {
    lol_collect_garbage(world, NULL, NULL);
  }
  return status;
}

bool lol_expect_pointer(lol_world *world, const void *pointer, const char *what) {
  if (!pointer) {
    lol_fail(world, LOL_ERROR_USAGE, "%s is NULL", what);
  }
  return pointer != NULL;
}

void lol_lift_step_limit(lol_world *world) {
  world->steps_left = INT64_MAX;
}

void *lol_temporary_array(lol_world *world, size_t count, size_t size) {
  size_t cells = count > SIZE_MAX / size ? SIZE_MAX : count * size / sizeof(lol_cell) + 1;
  lol_block *block = lol_list_new(world, 'n', cells);
  return block ? memset(lol_own_cells(block), 0, cells * sizeof(lol_cell)) : NULL;
}

lol_status lol_error_status(const lol_world *world) {
  return world ? world->status : LOL_ERROR_USAGE;
}

const char *lol_error_message(const lol_world *world) {
  return world ? world->message : "the world is NULL";
}

lol_place lol_error_place(const lol_world *world, size_t index) {
  if (!world || index >= world->chain_length) {
    return (lol_place){0};
  }
  lol_site site = world->chain[index];
  return (lol_place){world->game->files[LOL_SITE_FILE(site)], LOL_SITE_LINE(site), LOL_SITE_COLUMN(site)};
}
