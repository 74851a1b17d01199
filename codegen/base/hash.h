/* FNV-1a: tells inputs apart, but is no defence against someone who wants two to collide. */
#ifndef CODEGEN_BASE_HASH_H
#define CODEGEN_BASE_HASH_H

#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
  for (size_t index = 0; index < length; index++) {
    hash = (hash ^ ((const unsigned char *)bytes)[index]) * UINT64_C(0x100000001B3);
  }
  return hash;
}

/* With its NUL, so that texts do not run together. */
static inline uint64_t hash_text(uint64_t hash, const char *text) {
  return hash_bytes(hash, text, strlen(text) + 1);
}

#endif
