/* Any text as a name or a string that C takes. */
#include "codegen/ir/names.h"

#include "codegen/base/buffer.h"
#include "codegen/base/unicode.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_IDENTIFIER = 120 };

const char *c_string(struct arena *arena, const char *text) {
  struct buffer out = {0};
  buffer_add_character(&out, '"');
  for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
    if (*byte == '\n') {
      buffer_add(&out, "\\n");
    } else if (*byte < ' ' || *byte > '~') {
      buffer_format(&out, "\\%03o", *byte);
    } else {
      bool starts_trigraph = *byte == '?' && byte != (const unsigned char *)text && byte[-1] == '?';
      buffer_add(&out, *byte == '"' || *byte == '\\' || starts_trigraph ? "\\" : "");
      buffer_add_character(&out, (char)*byte);
    }
  }
  buffer_add_character(&out, '"');
  return buffer_finish(&out, arena);
}

const char *c_identifier(struct arena *arena, const char *text) {
  /* The plain letters of U+00C0 to U+00FF. */
  static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOO_OUUUUYTsaaaaaaaceeeeiiiidnooooo_ouuuuyty";
  struct buffer out = {0};
  while (*text && out.length < LONGEST_IDENTIFIER) {
    uint32_t code = 0;
    size_t size = utf8_read(text, &code);
    text += size ? size : 1;
    bool is_letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    if (code < 0x80) {
      buffer_add_character(&out, is_letter || (code >= '0' && code <= '9') ? (char)code : '_');
    } else if (code >= 0xC0 && code <= 0xFF) {
      buffer_add_character(&out, latin[code - 0xC0]);
    } else {
      buffer_format(&out, "u%04lx", (unsigned long)code);
    }
  }
  return buffer_finish(&out, arena);
}

const char *c_game_prefix(struct arena *arena, const char *name) {
  const char *prefix = c_identifier(arena, name);
  bool is_ours = strcasecmp(prefix, "lol") == 0 || strncasecmp(prefix, "lol_", strlen("lol_")) == 0;
  return is_ours ? arena_format(arena, "game_%s", prefix) : prefix;
}

static bool is_kept(const char *name) {
  static const char words[] =
      " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
      " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype"
      " default delete do double dynamic_cast else enum errno explicit export extern false float for friend goto i386"
      " if inline int linux long mutable namespace new noexcept not not_eq NULL nullptr offsetof operator or or_eq"
      " private protected public register reinterpret_cast requires restrict return short signed sizeof static"
      " static_assert static_cast stderr stdin stdout struct switch template this thread_local throw true try typedef"
      " typeid typename typeof union unix unsigned using virtual void volatile wchar_t while xor xor_eq ";
  size_t length = strlen(name);
  for (const char *found = length ? strstr(words, name) : NULL; found; found = strstr(found + 1, name)) {
    if (found[-1] == ' ' && found[length] == ' ') {
      return true;
    }
  }
  return false;
}

const char *c_unique_name(struct arena *arena, struct map *taken, const char *wanted) {
  /* Each name keeps the last number that was tried after it, so that many of one name take linear time. */
  unsigned *last = map_get(taken, wanted);
  if (!last) {
    last = NEW(arena, unsigned);
    *last = 1;
    map_put(arena, taken, wanted, last);
    if (!is_kept(wanted)) {
      return wanted;
    }
  }
  const char *name = NULL;
  do {
    name = arena_format(arena, "%s_%u", wanted, ++*last);
  } while (map_get(taken, name));
  return c_unique_name(arena, taken, name);
}
