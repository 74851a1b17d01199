/* The characters of UTF-8 text, and names compared as people type them. */
#ifndef CODEGEN_BASE_UNICODE_H
#define CODEGEN_BASE_UNICODE_H

#include "codegen/base/buffer.h"
#include "lol_blocks.h"

/* The offset at which the character with this byte starts: where a text can be cut. */
size_t utf8_start(const char *text, size_t offset);

/* How many characters it has. */
size_t utf8_count(const char *text);

/* A letter, a digit, _ or part of any character beyond ASCII: enough to find a name's ends, but not to check it. */
static inline bool is_name_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_' ||
         (unsigned char)byte > 0x7F;
}

/* Reads the character that `text`, which ends in a NUL, starts with. Gives its bytes, or 0 if they are not UTF-8. */
size_t utf8_read(const char *text, uint32_t *character);

/* The bytes of the white space character, no-break spaces included, that `text` starts with, or 0. */
size_t space_length(const char *text);

bool text_is_ascii(const char *text);

/* With each letter and its accents as one character, where Unicode has one (NFC). */
const char *text_compose(struct arena *arena, const char *text);

/* Whether they are the same once composed. */
bool names_match(const char *a, const char *b);

/* Lower case, for Latin, Greek and Cyrillic letters. */
char *text_lower(struct arena *arena, const char *text);

/* The same without the accents of Western European letters, and with _ for spaces and hyphens: "Daño Máx" is
   "dano_max". Names that fold alike are the same to someone who types a header or an answer. */
char *text_fold(struct arena *arena, const char *text);

#endif
