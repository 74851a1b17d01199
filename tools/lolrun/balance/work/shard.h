/* The file that holds one share of a command's work.

   It is "lolshard", then on a wire the format, the header and the result, then eight bytes that hash all the others. */
#ifndef TOOLS_LOLRUN_BALANCE_SHARD_H
#define TOOLS_LOLRUN_BALANCE_SHARD_H

#include "tools/lolrun/balance/work/wire.h"
#include "tools/lolrun/command.h"

/* The format goes up with any change to how work is split or seeded. What a transfer function has gained since the
   first release is told by a mark after the command's name in the header. */
enum { SHARD_FORMAT = 1, MAX_SHARDS = 1000 * 1000, MAX_SHARD_BYTES = 1 << 30, SHARD_SEAL_BYTES = 8 };

/* What the result of one command can do. A result needs neither its spec nor its script to do it. */
struct result_kind {
  const char *command;
  size_t size;
  void (*transfer)(struct wire *wire, void *result);
  bool (*merge)(struct arena *arena, void *into, const void *from); /* false if they do not fit; copies what it keeps */
  bool (*write_text)(struct arena *arena, const void *result, struct buffer *out); /* false if the command failed */
  void (*write_json)(struct arena *arena, const void *result, struct buffer *out);
  void (*write_csv)(struct arena *arena, const void *result, struct buffer *out); /* NULL: no table, and no page */
};

extern const struct result_kind sim_kind, optimize_kind, audit_kind;

/* A copy of a result with all that it points to. */
void *result_copy(struct arena *arena, const struct result_kind *kind, const void *result);

struct shard {
  const struct result_kind *kind;
  uint64_t number, count;       /* K and N */
  uint64_t spec, script, flags; /* hashes of what must be the same in every shard */
  void *result;
};

void shard_encode(const struct shard *shard, struct buffer *out);

/* Adds the hash of the bytes so far, as shard_encode does last. */
void shard_seal(struct buffer *out);

/* Gives NULL, or what is wrong with the bytes. */
const char *shard_decode(struct arena *arena, const struct buffer *bytes, struct shard *shard);

/* Adds the result of `from` to that of `into`. Gives NULL, or why they do not belong together. */
const char *shard_merge(struct arena *arena, struct shard *into, const struct shard *from);

/* Of `count` tasks that are dealt out in turn, how many are this shard's, and which is its one at `position`. */
uint64_t shard_share(const struct shard *shard, uint64_t count);
uint64_t shard_task(const struct shard *shard, uint64_t position);

#endif
