/* Finds what an older version of the game named, through `renamed`, and lists what a load found no place for. */
#include "snapshot_input.h"

#include <stdarg.h>
#include <stdio.h>

const char *lol_find_label(const lol_label *labels, uint32_t count, const char *owner, const char *name) {
  uint32_t low = 0;
  while (low < count) {
    uint32_t middle = low + (count - low) / 2;
    int order = lol_compare_labels(&labels[middle], &(lol_label){owner, name, NULL});
    if (order == 0) {
      return labels[middle].text;
    }
    if (order < 0) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return NULL;
}

int lol_compare_labels(const void *a, const void *b) {
  const lol_label *first = a;
  const lol_label *second = b;
  int order = strcmp(first->owner, second->owner);
  return order ? order : strcmp(first->name, second->name);
}

const char *lol_present_name(const lol_game *game, const char *owner, const char *name) {
  const char *renamed = lol_find_label(game->renames, game->rename_count, owner, name);
  return renamed ? renamed : name;
}

/* Classes seldom change their order, so a search that goes on from the last match is short. */
const lol_class *lol_present_class(const lol_game *game, const char *name, uint32_t *next) {
  name = lol_present_name(game, "", name);
  for (uint32_t tried = 0; tried < game->class_count; tried++) {
    const lol_class *class_of = &game->classes[*next];
    *next = (*next + 1) % game->class_count;
    if (strcmp(class_of->name, name) == 0) {
      return class_of;
    }
  }
  return NULL;
}

const lol_member *lol_present_member(const lol_game *game, const lol_class *class_of, const char *name) {
  const lol_member *member = lol_member_named(game, class_of, name);
  for (const lol_class *above = class_of; above && !member; above = lol_parent_of(game, above)) {
    member = lol_member_named(game, class_of, lol_find_label(game->renames, game->rename_count, above->name, name));
  }
  return member;
}

/* ---- Losses ---- */

struct lol_kept_loss {
  lol_loss loss;
  size_t size;
  char texts[];
};

static size_t size_of(const char *text) {
  return text ? strlen(text) + 1 : 0;
}

static const char *keep_text(char **end, const char *text) {
  const char *kept = text ? memcpy(*end, text, size_of(text)) : NULL;
  *end += size_of(text);
  return kept;
}

static bool same_text(const char *a, const char *b) {
  return a && b ? strcmp(a, b) == 0 : a == b;
}

/* A list with a thousand references that do not fit is one loss. */
static bool repeats(const lol_host *host, lol_loss loss) {
  const lol_loss *last = host->losses.count > 0 ? &host->losses.at[host->losses.count - 1]->loss : NULL;
  return last && last->id == loss.id && same_text(last->class_name, loss.class_name) &&
         same_text(last->name, loss.name);
}

static void note_loss(lol_world *world, lol_loss loss) {
  lol_host *host = &world->host;
  size_t size = sizeof(lol_kept_loss) + size_of(loss.class_name) + size_of(loss.name) + size_of(loss.message);
  bool is_new = !world->failed && !repeats(host, loss);
  lol_kept_loss *kept = is_new && LOL_RESERVE(world, host->losses, 1) ? lol_allocate(world, size) : NULL;
  if (kept) {
    char *end = kept->texts;
    kept->size = size;
    kept->loss.id = loss.id;
    kept->loss.class_name = keep_text(&end, loss.class_name);
    kept->loss.name = keep_text(&end, loss.name);
    kept->loss.message = keep_text(&end, loss.message);
    host->losses.at[host->losses.count++] = kept;
  }
}

void lol_misfit(lol_reader *in, const char *format, ...) {
  char reason[LOL_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(reason, sizeof reason, format, arguments);
  va_end(arguments);
  if (in->mode == LOL_LOAD_DROP) {
    in->subject.message = reason;
    note_loss(in->world, in->subject);
    in->subject.message = NULL;
  } else {
    lol_fail(in->world, LOL_ERROR_SNAPSHOT, "the save does not fit this version of the game: %s", reason);
  }
}

static size_t size_of_losses(const lol_host *host) {
  size_t size = host->losses.capacity * sizeof(lol_kept_loss *);
  for (size_t i = 0; i < host->losses.count; i++) {
    size += host->losses.at[i]->size;
  }
  return size;
}

void lol_free_losses(lol_world *world) {
  lol_host *host = &world->host;
  for (size_t i = 0; i < host->losses.count; i++) {
    lol_deallocate(world, host->losses.at[i], host->losses.at[i]->size);
  }
  lol_deallocate(world, (void *)host->losses.at, host->losses.capacity * sizeof(lol_kept_loss *));
  memset(&host->losses, 0, sizeof host->losses);
}

void lol_take_losses(lol_world *world, lol_world *loaded) {
  lol_free_losses(world);
  world->memory += size_of_losses(&loaded->host);
  loaded->memory -= size_of_losses(&loaded->host);
  world->host.losses = loaded->host.losses;
  memset(&loaded->host.losses, 0, sizeof loaded->host.losses);
}

bool lol_world_loss(const lol_world *world, size_t index, lol_loss *loss) {
  bool found = world && index < world->host.losses.count;
  if (loss) {
    *loss = found ? world->host.losses.at[index]->loss : (lol_loss){0};
  }
  return found;
}
