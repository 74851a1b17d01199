/* Whole numbers in saves and shards: seven bits a byte, least significant first, and a set top bit if more follow. */
#ifndef LOL_VARINT_H
#define LOL_VARINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LOL_VARINT_SIZE = 10 };

/* Gives how many bytes it took. */
static inline size_t lol_varint_write(uint64_t value, unsigned char bytes[LOL_VARINT_SIZE]) {
  size_t size = 0;
  for (; value >= 0x80; value >>= 7) {
    bytes[size++] = (unsigned char)(value | 0x80);
  }
  bytes[size++] = (unsigned char)value;
  return size;
}

/* Moves `at` past it. False if it is cut short or has more than 64 bits. */
static inline bool lol_varint_read(const unsigned char **at, const unsigned char *end, uint64_t *value) {
  *value = 0;
  for (int shift = 0; shift < 64 && *at < end; shift += 7) {
    unsigned char byte = *(*at)++;
    *value |= (uint64_t)(byte & 0x7F) << shift;
    if (byte < (shift == 63 ? 2 : 0x80)) {
      return true;
    }
  }
  return false;
}

/* A signed number has its sign in the lowest bit, so that a small one is short whatever its sign. */
static inline uint64_t lol_zigzag(int64_t value) {
  return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static inline int64_t lol_unzigzag(uint64_t folded) {
  return folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
}

#endif
