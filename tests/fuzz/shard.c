/* Any bytes, sealed so that they get past the hash, must be refused or else merge and print without a fault. */
#include "tools/lolrun/balance/work/shard.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_every_form(struct arena *arena, const struct shard *shard) {
  struct buffer out = {0};
  shard->kind->write_json(arena, shard->result, &out);
  shard->kind->write_text(arena, shard->result, &out);
  if (shard->kind->write_csv) {
    shard->kind->write_csv(arena, shard->result, &out);
  }
  buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct arena arena = {0};
  struct buffer bytes = {0};
  struct shard shard;
  buffer_add_bytes(&bytes, data, size < SHARD_SEAL_BYTES ? size : size - SHARD_SEAL_BYTES);
  shard_seal(&bytes);
  if (!shard_decode(&arena, &bytes, &shard)) {
    write_every_form(&arena, &shard);
    struct shard copy;
    buffer_truncate(&bytes, 0);
    shard_encode(&shard, &bytes);
    if (shard_decode(&arena, &bytes, &copy)) {
      abort();
    }
    if (!shard_merge(&arena, &shard, &copy)) {
      write_every_form(&arena, &shard);
    }
  }
  buffer_free(&bytes);
  arena_free(&arena);
  return 0;
}
