/* Reads a command line, a word at a time. */
#include "tools/common/flags.h"

#include <string.h>

bool looks_like_flag(const char *word) {
  return word[0] == '-' && word[1] != '\0';
}

const struct flag *find_flag(const struct flag *const *flags, const char *word) {
  size_t length = strcspn(word, "=");
  while (*flags && (strlen((*flags)->name) != length || strncmp((*flags)->name, word, length) != 0)) {
    flags++;
  }
  return *flags;
}

static const struct flag *find_short_flag(const struct flag *const *flags, char letter) {
  while (flags && *flags && (*flags)->name[strlen("--")] != letter) {
    flags++;
  }
  return flags ? *flags : NULL;
}

static const char *next(struct words *words) {
  words->count--;
  return *words->at++;
}

static struct word take_flag(struct arena *arena, struct words *words, const char *word) {
  const struct flag *flag = find_short_flag(words->short_flags, word[1]);
  const char *value = word[2] ? word + 2 : NULL;
  if (!flag) {
    const char *equals = strchr(word, '=');
    flag = find_flag(words->flags, word);
    value = equals ? equals + 1 : NULL;
  }
  if (!flag) {
    return (struct word){WORD_UNKNOWN_FLAG, NULL, arena_copy(arena, word, strcspn(word, "="))};
  }
  if (!flag->value) {
    return (struct word){value ? WORD_HAS_SPARE_VALUE : WORD_FLAG, flag, ""};
  }
  if (!value && words->count > 0 && strncmp(*words->at, "--", 2) != 0) {
    value = next(words);
  }
  if (!value && (flag->traits & FLAG_BARE)) {
    return (struct word){WORD_FLAG, flag, ""};
  }
  return (struct word){value && *value ? WORD_FLAG : WORD_LACKS_VALUE, flag, value};
}

struct word take_word(struct arena *arena, struct words *words) {
  if (!words->flags_ended && words->count > 0 && strcmp(*words->at, "--") == 0) {
    words->flags_ended = true;
    next(words);
  }
  if (words->count == 0) {
    return (struct word){.kind = WORD_END};
  }
  const char *word = next(words);
  if (words->flags_ended || !looks_like_flag(word)) {
    return (struct word){.kind = WORD_OPERAND, .text = word};
  }
  return take_flag(arena, words, word);
}

bool suggest_flag(struct diagnostics *diagnostics, const struct flag *const *flags, const char *name) {
  struct suggestion suggestion = {.wanted = name};
  for (; *flags; flags++) {
    suggestion_consider(&suggestion, (*flags)->name);
  }
  return report_suggestion(diagnostics, &suggestion);
}
