/* A short sorted array of texts with their counts. */
#include "tools/lolrun/balance/statistics/texts.h"

#include "codegen/base/unicode.h"
#include "tools/lolrun/balance/statistics/estimate.h"

#include <string.h>

struct short_text shorten_text(const char *text) {
  struct short_text result = {0};
  size_t length = utf8_start(text, strnlen(text, SHORT_TEXT_BYTES - 1));
  memcpy(result.bytes, text, length);
  return result;
}

void share_add(struct share *into, struct share from) {
  if (from.count > 0 && (into->count == 0 || from.first_run < into->first_run)) {
    into->first_run = from.first_run;
  }
  into->count += from.count;
}

void share_transfer(struct wire *wire, struct share *share) {
  wire_count(wire, &share->count, MAX_RUNS);
  wire_count(wire, &share->first_run, MAX_RUNS);
}

/* The place of the text, or where it would go. */
static size_t place_of(const struct texts *texts, const char *text, bool *found) {
  size_t place = 0;
  int order = 1;
  while (place < texts->all.count && (order = strcmp(text, texts->all.at[place].text.bytes)) > 0) {
    place++;
  }
  *found = order == 0;
  return place;
}

void texts_add(struct arena *arena, struct texts *texts, const struct short_text *text, struct share share) {
  bool found = false;
  size_t place = place_of(texts, text->bytes, &found);
  if (found) {
    share_add(&texts->all.at[place].share, share);
  } else if (place < MAX_TEXTS) {
    if (texts->all.count < MAX_TEXTS) {
      PUSH(arena, texts->all, (struct text_share){0});
    }
    struct text_share *entry = &texts->all.at[place];
    memmove(entry + 1, entry, (texts->all.count - 1 - place) * sizeof(*entry));
    *entry = (struct text_share){*text, share};
  }
}

void texts_merge(struct arena *arena, struct texts *into, const struct texts *from) {
  for (size_t index = 0; index < from->all.count; index++) {
    texts_add(arena, into, &from->all.at[index].text, from->all.at[index].share);
  }
}

struct share texts_find(const struct texts *texts, const char *text) {
  bool found = false;
  size_t place = place_of(texts, text, &found);
  return found ? texts->all.at[place].share : (struct share){0};
}

void texts_transfer(struct wire *wire, struct texts *texts, uint64_t most) {
  uint64_t total = 0;
  WIRE_LENGTH(wire, texts->all);
  for (size_t index = 0; index < texts->all.count && !wire->broken; index++) {
    struct text_share *entry = &texts->all.at[index];
    const char *text = entry->text.bytes;
    wire_text(wire, &text);
    entry->text = shorten_text(text);
    share_transfer(wire, &entry->share);
    total += entry->share.count;
    wire_require(wire, index < MAX_TEXTS && total <= most);
  }
}
