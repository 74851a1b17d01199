/* Named roots, and the rest of what a world holds for its host. */
#include "lol_host.h"

/* Where the root of this name is, or would go. */
static size_t root_position(const lol_world *world, const char *name) {
  size_t low = 0;
  size_t high = world->host.roots.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (strcmp(world->host.roots.at[middle]->datum.name, name) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static const lol_datum *find_root(const lol_world *world, const char *name) {
  size_t position = root_position(world, name);
  const lol_datum *datum = position < world->host.roots.count ? &world->host.roots.at[position]->datum : NULL;
  return datum && strcmp(datum->name, name) == 0 ? datum : NULL;
}

lol_root *lol_root_new(lol_world *world, const char *name, const lol_type *type, lol_cell value) {
  size_t name_size = strlen(name) + 1;
  size_t size = sizeof(lol_root) + name_size;
  const lol_type *kept = lol_keep_type(world, type);
  lol_root *root = kept ? lol_allocate(world, size) : NULL;
  if (!root) {
    return NULL;
  }
  root->datum = (lol_datum){memcpy(root->name, name, name_size), kept, value};
  root->size = size;
  if (lol_shape_of(kept) == 'b') {
    lol_block_retain(value.block);
  }
  return root;
}

void lol_root_free(lol_world *world, lol_root *root) {
  if (lol_shape_of(root->datum.type) == 'b') {
    lol_block_release(world, root->datum.value.block);
  }
  lol_deallocate(world, root, root->size);
}

static void remove_root(lol_world *world, const char *name) {
  if (!find_root(world, name)) {
    return;
  }
  lol_host *host = &world->host;
  size_t position = root_position(world, name);
  lol_root_free(world, host->roots.at[position]);
  host->roots.count--;
  memmove(&host->roots.at[position], &host->roots.at[position + 1],
          (host->roots.count - position) * sizeof(lol_root *));
}

bool lol_root_put(lol_world *world, const lol_datum *datum) {
  lol_host *host = &world->host;
  lol_root *root =
      LOL_RESERVE(world, host->roots, 1) ? lol_root_new(world, datum->name, datum->type, datum->value) : NULL;
  if (!root) {
    return false;
  }
  remove_root(world, root->datum.name);
  size_t position = root_position(world, root->datum.name);
  memmove(&host->roots.at[position + 1], &host->roots.at[position],
          (host->roots.count - position) * sizeof(lol_root *));
  host->roots.at[position] = root;
  host->roots.count++;
  return true;
}

void lol_roots_clear(lol_world *world) {
  while (world->host.roots.count > 0) {
    lol_root_free(world, world->host.roots.at[--world->host.roots.count]);
  }
}

void lol_host_mark(lol_world *world) {
  lol_mark_events(world);
  for (size_t i = 0; i < world->host.held.count; i++) {
    lol_mark(world, 'b', (lol_cell){.block = world->host.held.at[i].loan.list});
  }
  for (size_t i = 0; i < world->host.roots.count; i++) {
    const lol_datum *root = &world->host.roots.at[i]->datum;
    lol_mark(world, lol_shape_of(root->type), root->value);
  }
  for (size_t i = 0; i < LOL_RESULT_COUNT; i++) {
    lol_mark(world, 'b', (lol_cell){.block = world->host.loans[i].list});
  }
}

void lol_host_free(lol_world *world) {
  lol_free_events(world);
  lol_clear_refusal(world);
  lol_deallocate(world, world->host.trials.at, world->host.trials.capacity * sizeof(lol_scope));
  lol_roots_clear(world);
  lol_recall_loans(world);
  for (size_t i = 0; i < world->host.held.count; i++) {
    lol_let_go(world, &world->host.held.at[i]);
  }
  lol_deallocate(world, world->host.held.at, world->host.held.capacity * sizeof(lol_held));
  lol_deallocate(world, world->host.bindings, lol_bindings_size(world->game));
  lol_free_losses(world);
  lol_free_types(world, world->host.types);
  for (size_t i = 0; i < LOL_RESULT_COUNT; i++) {
    lol_block_release(world, world->host.texts[i]);
  }
  lol_deallocate(world, (void *)world->host.roots.at, world->host.roots.capacity * sizeof(lol_root *));
}

static void set_root(lol_world *world, const char *name, lol_value value) {
  if (!value.kind) {
    remove_root(world, name);
    return;
  }
  const lol_type *type = lol_infer_type(world, value);
  lol_cell cell = world->failed ? (lol_cell){0} : lol_import(world, type, value, name);
  if (!world->failed) {
    lol_root_put(world, &(lol_datum){name, type, cell});
  }
}

lol_status lol_root_set(lol_world *world, const char *name, lol_value value) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES_FOR_GOOD) && lol_expect_pointer(world, name, "the root's name")) {
    set_root(world, name, value);
  }
  return lol_host_call_end(&call);
}

lol_status lol_root_get(lol_world *world, const char *name, lol_value *value) {
  lol_host_call call;
  const lol_datum *root = NULL;
  if (lol_host_call_begin(&call, world, LOL_READS) && lol_expect_pointer(world, name, "the root's name")) {
    root = find_root(world, name);
    if (!root) {
      lol_fail(world, LOL_ERROR_USAGE, "the world has no root '%s'", name);
    }
  }
  if (value) {
    *value = root ? lol_export(world, root->type, root->value) : (lol_value){0};
  }
  return lol_host_call_end(&call);
}

const char *lol_root_name(const lol_world *world, size_t index) {
  return world && index < world->host.roots.count ? world->host.roots.at[index]->datum.name : NULL;
}
