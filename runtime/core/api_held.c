/* Texts, lists and maps that the host wants for longer than the world would hold them, and lists that it copies out. */
#include "lol_host.h"

static void add_held(lol_world *world, lol_held held) {
  lol_host *host = &world->host;
  size_t position = lol_held_position(world, held.key);
  memmove(&host->held.at[position + 1], &host->held.at[position], (host->held.count - position) * sizeof held);
  host->held.at[position] = held;
  host->held.count++;
}

static void hold_text(lol_world *world, const char **text) {
  char *copy = lol_expect_pointer(world, *text, "the text") ? lol_allocate(world, strlen(*text) + 1) : NULL;
  if (copy) {
    *text = memcpy(copy, *text, strlen(*text) + 1);
    add_held(world, (lol_held){.key = (uintptr_t)copy, .text = copy});
  }
}

static void hold_members(lol_world *world, lol_list *list, lol_kind kind) {
  if (list->count == 0) {
    return;
  }
  if (list->form < LOL_FORM_LOAN) {
    lol_fail(world, LOL_ERROR_USAGE, "only a list or map that the world gave can be held, not a view of your array");
    return;
  }
  const lol_loan *loan = lol_find_loan(world, *list, kind);
  if (loan) {
    lol_held held = {.key = 2 * ++world->host.uses + 1,
                     .loan = {.list = lol_block_retain(loan->list), .type = loan->type}};
    add_held(world, held);
    *list = (lol_list){list->count, world, held.key, LOL_FORM_HELD};
  }
}

static void hold(lol_world *world, lol_value *value) {
  if (value->kind == LOL_TEXT) {
    hold_text(world, &value->as.text);
  } else if (value->kind == LOL_LIST) {
    hold_members(world, &value->as.list, LOL_LIST);
  } else if (value->kind == LOL_MAP) {
    lol_list list = lol_map_as_list(value->as.map);
    hold_members(world, &list, LOL_MAP);
    value->as.map = (lol_map){list.count, list.members, list.ticket, list.form};
  }
}

lol_status lol_value_hold(lol_world *world, lol_value value, lol_value *held) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_READS) && held && LOL_RESERVE(world, world->host.held, 1)) {
    hold(world, &value);
  }
  lol_status status = lol_host_call_end(&call);
  if (held) {
    *held = status == LOL_OK ? value : (lol_value){0};
  }
  return status;
}

void lol_value_release(lol_world *world, lol_value held) {
  lol_list list = held.kind == LOL_MAP ? lol_map_as_list(held.as.map) : held.as.list;
  bool has_members =
      (held.kind == LOL_LIST || held.kind == LOL_MAP) && list.form == LOL_FORM_HELD && list.members == world;
  if (!world || (held.kind != LOL_TEXT && !has_members)) {
    return;
  }
  lol_host *host = &world->host;
  uint64_t key = has_members ? list.ticket : (uintptr_t)held.as.text;
  size_t position = lol_held_position(world, key);
  if (position < host->held.count && host->held.at[position].key == key &&
      !host->held.at[position].text == has_members) {
    lol_let_go(world, &host->held.at[position]);
    host->held.count--;
    memmove(&host->held.at[position], &host->held.at[position + 1], (host->held.count - position) * sizeof(lol_held));
  }
}

lol_status lol_list_copy(lol_world *world, lol_list list, lol_value *members) {
  if (list.form < LOL_FORM_LOAN) {
    lol_status status = world ? LOL_OK : LOL_ERROR_USAGE;
    for (size_t i = 0; members && status == LOL_OK && i < list.count; i++) {
      status = lol_list_get(world, list, i, &members[i]);
    }
    return status;
  }
  lol_host_call call;
  const lol_loan *loan = lol_host_call_begin(&call, world, LOL_READS) ? lol_find_loan(world, list, LOL_LIST) : NULL;
  const lol_block *block = loan ? loan->list : NULL;
  const lol_type *type = loan ? loan->type->element : NULL;
  lol_hold(world, block); /* lending the lists inside it may end its own loan */
  for (size_t i = 0; members && i < list.count; i++) {
    if (i >= lol_length(block) || world->failed) {
      members[i] = (lol_value){0};
    } else if (type->kind == LOL_TEXT) {
      members[i] = lol_value_text(lol_characters(lol_cells(block)[i].block));
    } else {
      members[i] = lol_export(world, type, lol_cells(block)[i]);
    }
  }
  return lol_host_call_end(&call);
}
