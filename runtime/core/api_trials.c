/* Trials that the host opens and closes. Each is a scope that stays open between its calls. */
#include "lol_host.h"

lol_status lol_world_begin_trial(lol_world *world) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    (void)LOL_RESERVE(world, world->host.trials, 1);
  }
  lol_status status = lol_host_call_end(&call);
  if (status == LOL_OK) {
    lol_trial_open(world, &world->host.trials.at[world->host.trials.count++]);
  }
  return status;
}

lol_status lol_world_end_trial(lol_world *world) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES) && world->host.trials.count == 0) {
    lol_fail(world, LOL_ERROR_USAGE, "there is no trial to end");
  }
  lol_status status = lol_host_call_end(&call);
  if (status == LOL_OK) {
    lol_scope_undo(world, &world->host.trials.at[--world->host.trials.count]);
  }
  return status;
}
