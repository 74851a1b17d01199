/* The characters of UTF-8 text, and names compared as people type them. */
#include "codegen/base/unicode.h"

#include <string.h>
#include <utf8proc.h>

size_t utf8_start(const char *text, size_t offset) {
  while (offset > 0 && lol_continues_character(text[offset])) {
    offset--;
  }
  return offset;
}

size_t utf8_count(const char *text) {
  size_t count = 0;
  for (; *text; text++) {
    count += !lol_continues_character(*text);
  }
  return count;
}

size_t utf8_read(const char *text, uint32_t *character) {
  utf8proc_int32_t value = (unsigned char)text[0];
  utf8proc_ssize_t length =
      value < 0x80 ? 1 : utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &value);
  *character = length > 0 ? (uint32_t)value : (unsigned char)text[0];
  return length > 0 ? (size_t)length : 0;
}

size_t space_length(const char *text) {
  uint32_t character = 0;
  size_t length = utf8_read(text, &character);
  bool is_plain = character == ' ' || character == '\t' || character == '\n' || character == '\r';
  bool is_typeset = character == 0xA0 || character == 0x202F || (character >= 0x2000 && character <= 0x200A);
  return is_plain || is_typeset ? length : 0;
}

bool text_is_ascii(const char *text) {
  while (*text && (unsigned char)*text < 0x80) {
    text++;
  }
  return *text == '\0';
}

const char *text_compose(struct arena *arena, const char *text) {
  const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
  utf8proc_ssize_t count = utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, options);
  if (count < 0) {
    return text;
  }
  utf8proc_int32_t *characters = NEW_ARRAY(arena, utf8proc_int32_t, (size_t)count + 1);
  utf8proc_decompose((const utf8proc_uint8_t *)text, 0, characters, count, options);
  utf8proc_reencode(characters, count, options); /* in place, and with a NUL after it */
  return (const char *)characters;
}

bool names_match(const char *a, const char *b) {
  if (text_is_ascii(a) || text_is_ascii(b)) {
    return strcmp(a, b) == 0;
  }
  struct arena scratch = {0};
  bool match = strcmp(text_compose(&scratch, a), text_compose(&scratch, b)) == 0;
  arena_free(&scratch);
  return match;
}

/* Tables name their classes by this, so it must not learn more letters, as utf8proc_tolower does with each version. */
static uint32_t lower_case(uint32_t character) {
  static const struct {
    uint32_t first, last, step, distance;
  } capitals[] = {
      {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
      {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},
      {0x391, 0x3AB, 1, 32}, {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
  };
  for (size_t i = 0; i < COUNT_OF(capitals) && character >= capitals[i].first; i++) {
    if (character <= capitals[i].last && (character - capitals[i].first) % capitals[i].step == 0) {
      return character + capitals[i].distance;
    }
  }
  return character;
}

char *text_lower(struct arena *arena, const char *text) {
  char *lower = arena_copy(arena, text, strlen(text));
  for (char *at = lower; *at;) {
    uint32_t character = 0;
    size_t length = utf8_read(at, &character);
    character = lower_case(character);
    if (length == 1) {
      at[0] = (char)character;
    } else if (length == 2) {
      at[0] = (char)(0xC0 | character >> 6);
      at[1] = (char)(0x80 | (character & 0x3F));
    }
    at += length ? length : 1;
  }
  return lower;
}

/* The ASCII character that a lower case one folds to, or NUL if it stays as it is. */
static char folded_character(uint32_t character) {
  static const char from_e0[] = "aaaaaa\0ceeeeiiii\0nooooo\0ouuuuy\0y";
  if (character >= 0xE0 && character <= 0xFF) {
    return from_e0[character - 0xE0];
  }
  return character == '-' ? '_' : '\0';
}

char *text_fold(struct arena *arena, const char *text) {
  char *folded = text_lower(arena, text);
  char *end = folded;
  for (const char *at = folded; *at;) {
    uint32_t character = 0;
    size_t length = utf8_read(at, &character);
    length = length ? length : 1;
    bool is_accent = character >= 0x300 && character <= 0x36F;
    if (space_length(at)) {
      *end++ = '_';
    } else if (folded_character(character)) {
      *end++ = folded_character(character);
    } else if (!is_accent) {
      memmove(end, at, length);
      end += length;
    }
    at += length;
  }
  *end = '\0';
  return folded;
}
