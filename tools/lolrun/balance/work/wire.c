/* The bytes of counts, numbers and texts. */
#include "tools/lolrun/balance/work/wire.h"

#include "varint.h"

#include <string.h>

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

void wire_count(struct wire *wire, uint64_t *count, uint64_t most) {
  if (wire->out) {
    unsigned char bytes[LOL_VARINT_SIZE];
    buffer_add_bytes(wire->out, bytes, lol_varint_write(*count, bytes));
  } else {
    wire_require(wire, lol_varint_read(&wire->next, wire->end, count) && *count <= most);
    *count = wire->broken ? 0 : *count;
  }
}

void wire_bool(struct wire *wire, bool *value) {
  uint64_t count = *value;
  wire_count(wire, &count, 1);
  *value = count == 1;
}

void wire_number(struct wire *wire, lol_number *number) {
  uint64_t count = lol_zigzag(*number);
  wire_count(wire, &count, UINT64_MAX);
  *number = lol_unzigzag(count);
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
