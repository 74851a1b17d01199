/* Encodes, checks and joins shards. */
#include "tools/lolrun/balance/work/shard.h"

#include "codegen/base/hash.h"

static const char magic[] = "lolshard";
#define LAYOUT_MARK "+"
enum { MAGIC_BYTES = sizeof(magic) - 1, LONGEST_COMMAND = 16 };

static const struct result_kind *kind_called(const char *command, size_t length) {
  static const struct result_kind *const kinds[] = {&sim_kind, &optimize_kind, &audit_kind};
  for (size_t index = 0; index < COUNT_OF(kinds); index++) {
    if (strlen(kinds[index]->command) == length && strncmp(kinds[index]->command, command, length) == 0) {
      return kinds[index];
    }
  }
  return NULL;
}

void *result_copy(struct arena *arena, const struct result_kind *kind, const void *result) {
  struct buffer bytes = {0};
  kind->transfer(&(struct wire){.out = &bytes}, (void *)result);
  void *copy = arena_allocate(arena, 1, kind->size);
  struct wire reader = wire_reader(arena, bytes.bytes, bytes.length);
  kind->transfer(&reader, copy);
  buffer_free(&bytes);
  return copy;
}

static void transfer(struct wire *wire, struct shard *shard) {
  char marked[LONGEST_COMMAND];
  snprintf(marked, sizeof(marked), "%s" LAYOUT_MARK, shard->kind ? shard->kind->command : "");
  const char *command = marked;
  wire_text(wire, &command);
  size_t length = strcspn(command, LAYOUT_MARK);
  wire->has_first_layout = command[length] == '\0';
  wire_require(wire, wire->has_first_layout || strcmp(command + length, LAYOUT_MARK) == 0);
  wire_count(wire, &shard->count, MAX_SHARDS);
  wire_count(wire, &shard->number, shard->count);
  wire_count(wire, &shard->spec, UINT64_MAX);
  wire_count(wire, &shard->script, UINT64_MAX);
  wire_count(wire, &shard->flags, UINT64_MAX);
  shard->kind = kind_called(command, length);
  wire_require(wire, shard->kind && shard->number > 0);
  if (shard->kind) {
    shard->result = wire_array(wire, shard->result, 1, shard->kind->size);
    shard->kind->transfer(wire, shard->result);
  }
}

static void make_seal(const char *bytes, size_t length, unsigned char *seal) {
  uint64_t hash = hash_bytes(HASH_START, bytes, length);
  for (int index = 0; index < SHARD_SEAL_BYTES; index++) {
    seal[index] = (unsigned char)(hash >> 8 * index);
  }
}

void shard_seal(struct buffer *out) {
  unsigned char seal[SHARD_SEAL_BYTES];
  make_seal(out->bytes, out->length, seal);
  buffer_add_bytes(out, seal, sizeof(seal));
}

void shard_encode(const struct shard *shard, struct buffer *out) {
  struct wire wire = {.out = out};
  struct shard written = *shard;
  uint64_t format = SHARD_FORMAT;
  buffer_add(out, magic);
  wire_count(&wire, &format, UINT64_MAX);
  transfer(&wire, &written);
  shard_seal(out);
}

const char *shard_decode(struct arena *arena, const struct buffer *bytes, struct shard *shard) {
  static const char damaged[] = "this shard is damaged or cut short; run it again";
  if (bytes->length < MAGIC_BYTES || memcmp(bytes->bytes, magic, MAGIC_BYTES) != 0) {
    return "this is not a shard; make one with --shard K/N --out FILE";
  }
  if (bytes->length <= MAGIC_BYTES + SHARD_SEAL_BYTES) {
    return damaged;
  }
  struct wire wire = wire_reader(arena, bytes->bytes + MAGIC_BYTES, bytes->length - MAGIC_BYTES - SHARD_SEAL_BYTES);
  uint64_t format = 0;
  wire_count(&wire, &format, UINT32_MAX);
  if (!wire.broken && format != SHARD_FORMAT) {
    return arena_format(arena, "this shard has format %u, and this lolrun reads format %d", (unsigned)format,
                        SHARD_FORMAT);
  }
  unsigned char seal[SHARD_SEAL_BYTES];
  make_seal(bytes->bytes, bytes->length - SHARD_SEAL_BYTES, seal);
  if (memcmp(seal, wire.end, sizeof(seal)) != 0) {
    return damaged;
  }
  *shard = (struct shard){0};
  transfer(&wire, shard);
  return wire.broken || wire.next != wire.end ? damaged : NULL;
}

const char *shard_merge(struct arena *arena, struct shard *into, const struct shard *from) {
  if (into->kind != from->kind) {
    return "another command";
  }
  if (into->spec != from->spec) {
    return "another spec, or another version of lolrun";
  }
  if (into->script != from->script) {
    return "another script, or other tables for it to load";
  }
  if (into->flags != from->flags) {
    return "other flags";
  }
  if (into->count != from->count) {
    return "another number of shards";
  }
  return into->kind->merge(arena, into->result, from->result) ? NULL : "other input";
}

uint64_t shard_share(const struct shard *shard, uint64_t count) {
  return count / shard->count + (shard->number <= count % shard->count);
}

uint64_t shard_task(const struct shard *shard, uint64_t position) {
  return position * shard->count + shard->number - 1;
}
