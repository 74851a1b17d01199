/* The bytes of counts, numbers and texts. */
#include "tools/lolrun/balance/work/wire.h"

#include <string.h>

enum { MORE = 0x80, BITS_A_BYTE = 7 };

struct wire wire_reader(struct arena *arena, const char *bytes, size_t length) {
  const unsigned char *start = (const unsigned char *)bytes;
  return (struct wire){.arena = arena, .next = start, .end = start + length};
}

void wire_require(struct wire *wire, bool condition) {
  if (!condition) {
    wire->broken = true;
    wire->next = wire->end;
  }
}

static uint64_t read_count(struct wire *wire) {
  uint64_t count = 0;
  for (int shift = 0; shift < 64 && wire->next < wire->end; shift += BITS_A_BYTE) {
    unsigned byte = *wire->next++;
    count |= (uint64_t)(byte % MORE) << shift;
    if (byte < MORE) {
      return count;
    }
  }
  wire_require(wire, false);
  return 0;
}

void wire_count(struct wire *wire, uint64_t *count, uint64_t most) {
  if (!wire->out) {
    *count = read_count(wire);
    wire_require(wire, *count <= most);
    *count = wire->broken ? 0 : *count;
    return;
  }
  uint64_t rest = *count;
  for (; rest >= MORE; rest /= MORE) {
    buffer_add_character(wire->out, (char)(rest % MORE + MORE));
  }
  buffer_add_character(wire->out, (char)rest);
}

void wire_bool(struct wire *wire, bool *value) {
  uint64_t count = *value;
  wire_count(wire, &count, 1);
  *value = count == 1;
}

void wire_number(struct wire *wire, lol_number *number) {
  uint64_t count = *number < 0 ? ~((uint64_t)*number << 1) : (uint64_t)*number << 1;
  wire_count(wire, &count, UINT64_MAX);
  *number = count % 2 ? -(lol_number)(count / 2) - 1 : (lol_number)(count / 2);
}

size_t wire_length(struct wire *wire, size_t length) {
  uint64_t count = length;
  wire_count(wire, &count, UINT64_MAX);
  if (!wire->out) {
    wire_require(wire, count <= (uint64_t)(wire->end - wire->next));
  }
  return wire->broken ? 0 : (size_t)count;
}

void wire_text(struct wire *wire, const char **text) {
  size_t length = wire_length(wire, wire->out ? strlen(*text) : 0);
  if (wire->out) {
    buffer_add_bytes(wire->out, *text, length);
  } else {
    *text = arena_copy(wire->arena, (const char *)wire->next, length);
    wire->next += length;
  }
}

void wire_texts(struct wire *wire, const char **texts, size_t count) {
  for (size_t index = 0; index < count; index++) {
    wire_text(wire, &texts[index]);
  }
}

void *wire_array(struct wire *wire, void *at, size_t count, size_t size) {
  return wire->out ? at : arena_allocate(wire->arena, count, size);
}
