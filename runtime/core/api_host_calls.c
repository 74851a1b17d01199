/* What surrounds every call from the host: a scope, an allowance of steps, and tidying up after it. */
#include "lol_host.h"

bool lol_host_call_begin(lol_host_call *call, lol_world *world, lol_access access) {
  call->world = world;
  if (!world) {
    return false;
  }
  lol_host_call_open(call, world);
  if (access != LOL_READS) {
    lol_host_call_demand_change(call);
  }
  if (access == LOL_CHANGES_FOR_GOOD && world->host.trials.count > 0) {
    lol_fail(world, LOL_ERROR_USAGE, "a trial could not undo this; end the trial first");
  }
  return !world->failed;
}

void lol_host_call_demand_change(const lol_host_call *call) {
  if (call->nested) {
    lol_fail(call->world, LOL_ERROR_USAGE, "a callback may only read the world; do this once the outer call returns");
  }
}

lol_status lol_host_call_end(lol_host_call *call) {
  lol_world *world = call->world;
  if (!world) {
    return LOL_ERROR_USAGE;
  }
  lol_status status = world->failed ? world->status : LOL_OK;
  if (world->failed || call->nested) {
    lol_scope_undo(world, &call->scope);
  } else {
    lol_scope_commit(world, &call->scope);
  }
  lol_sweep(world, call->temporaries);
  if (call->nested) {
    /* What a listener reads must not decide whether the outer call meets its limit. */
    world->steps_left = call->steps_left;
    return status;
  }
  if (world->host.events.unsettled) {
    lol_settle_events(world, status == LOL_OK);
  }
  if (lol_collection_due(world) || status == LOL_ERROR_LIMIT) {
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
