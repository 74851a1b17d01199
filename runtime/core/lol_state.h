/* How a world, its objects and its lists lie in memory, and how a call fails. */
#ifndef LOL_STATE_H
#define LOL_STATE_H

#include "lol_tables.h"

#if defined(__GNUC__)
#define LOL_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define LOL_COLD __attribute__((cold))
#define LOL_OUT_OF_LINE __attribute__((noinline))
#define LOL_ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#define LOL_PREFETCH(address) __builtin_prefetch(address)
#define LOL_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define LOL_UNLIKELY(condition) (condition)
#define LOL_COLD
#define LOL_OUT_OF_LINE
#define LOL_ASSUME(condition) ((void)0)
#define LOL_PREFETCH(address) ((void)(address))
#define LOL_PRINTF(text, first)
#endif

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define LOL_INLINE static inline __attribute__((always_inline))
#else
#define LOL_INLINE static inline
#endif

/* Whether a second, quicker way to do a thing is worth its code. */
#ifdef __OPTIMIZE_SIZE__
#define LOL_FAVOURS_SPEED false
#else
#define LOL_FAVOURS_SPEED true
#endif

enum {
  LOL_MESSAGE_SIZE = 512,
  LOL_REFUSAL_VALUES = 16,  /* those kept of the formulas in the text of a `require` */
  LOL_CHAIN_LENGTH = 16,    /* the sites kept of the calls that led to an error */
  LOL_MAX_LENGTH = 1 << 24, /* members of a list, or bytes of a text */
  LOL_MEMBERS_A_STEP = 4,   /* work on so many members of a list counts as one step */
  LOL_FREE_WALK = 16,       /* a walk over so many members or items costs no steps of its own */
  LOL_OUTPUT_STEPS = 20,    /* what a printed line counts as */
  LOL_MAX_NESTING = 200,    /* containers inside containers */
  LOL_LANE_COUNT = 64,      /* kinds of timer whose alarms are kept apart; more than this share lanes */
  LOL_CHANNEL_COUNT = 64,   /* stats with auras and actions that are heard; more than this share channels */
  LOL_CHANNEL_FLAGS = 7,    /* see lol_channel_flag */
  LOL_FIELD_COUNTERS = 1 + LOL_CHANNEL_FLAGS, /* see lol_changes */
  LOL_SMALL_BLOCK = 11,                       /* the cells of the smallest block, which most lists fit in */
  LOL_BLOCK_BUCKET_COUNT = 10                 /* freed blocks of up to 44 KiB are kept for reuse */
};

enum lol_flag {
  LOL_DEAD = 1 << 0,  /* destroyed: references to it read as none, but its fields stay until it is collected */
  LOL_DYING = 1 << 1, /* its last effects are running */
  LOL_KEPT = 1 << 2,  /* the host holds it */
  LOL_MARKED = 1 << 3,
  LOL_SHOWN = 1 << 4,           /* the host was given it since the last collection, so it outlasts the next one */
  LOL_FREE = 1 << 5,            /* it is dead, and its fields are released */
  LOL_IN_STATE = 1 << 6,        /* a save would hold it; this is right only while lol_host.knows_state */
  LOL_AWAITS_RENEWALS = 1 << 7, /* in its constructor: `link` is the first starting item that will renew another */
  LOL_SETTLING = 1 << 8,        /* in a constructor or an equip, whose end clamps it; its fields read as stored */
  LOL_BROADCASTING = 0x7F << 9  /* of a unit: a bit for its channels, which share them; see lol_channel_flag */
};

/* The bits of lol_object.current: so many for the game's own caches, and then the runtime's. */
enum { LOL_GAME_CACHES = 61, LOL_CLAMPED_INDEX = LOL_GAME_CACHES };
#define LOL_CLAMPED (UINT64_C(1) << LOL_CLAMPED_INDEX) /* no bound has moved since its fields were clamped */
#define LOL_INDEXED (LOL_CLAMPED << 1)                 /* see item_index.c */
#define LOL_COUNTED (LOL_INDEXED << 1)                 /* see lol_simple_items.h */
#define LOL_HOLDER_CACHES (LOL_INDEXED | LOL_COUNTED)  /* those that depend only on what it holds directly */

/* The start of every object. A unit's fields follow it; an item's follow lol_item. */
struct lol_object {
  uint32_t index, generation;
  uint32_t class_id;
  uint32_t serial; /* tells it from what a copy of the world, or a rolled-back frame, made at this index */
  uint16_t flags;
  uint16_t pool;     /* where it goes when it is freed */
  uint32_t held;     /* how many items it holds directly */
  uint64_t current;  /* a bit for each cache that is up to date; see lol_sums.h */
  lol_object *first; /* the oldest item that it holds */
  uint64_t stamp;    /* the scope that last saved or made it */
  uint64_t id;       /* counts up from 1 in order of creation */
  lol_object *link;  /* the next free object, or the next to scan in a collection */
};

typedef struct lol_item {
  lol_object object;
  lol_object *holder, *owner;
  lol_object *previous, *next; /* the first item's `previous` is the last; the last one's `next` is NULL */
  uint64_t equipped_at;        /* counts up in order of equipping; 0 unless it counts as equipped */
} lol_item;

typedef struct lol_timer {
  lol_number expires_at, ticks_at, period;
  uint32_t alarm; /* its index in world->alarms, plus 1; 0 if it is not in the queue */
  bool expires, ticks;
} lol_timer;

/* When a timer next needs the world. At one instant `order` decides: ticks first, then in order of equipping. */
typedef struct lol_alarm {
  lol_number due;
  uint64_t order;
  lol_object *item;                     /* NULL in a free one */
  uint32_t previous, next, chain, lane; /* see queue.c */
} lol_alarm;

/* A text or a list, shared by counting references. None who share it ever see it change: see edit.c. */
struct lol_block {
  const void *data; /* `count` cells, or `count` bytes and a NUL */
  uint32_t count;
  uint32_t references; /* 0 in a constant, which is never freed */
  char shape;          /* of each member, as in lol_class.shape; 't' in a text */
  uint8_t bucket;
  uint16_t logged; /* how many of its references are those of the log; it may wrap round, which only costs a copy */
  uint32_t mark;
  uint32_t capacity;  /* of the cells that it owns */
  uint32_t lent;      /* how many of those, after its own members, longer lists have grown into */
  lol_block *backing; /* the block that owns `data`, if another; the next free block, once freed */
};

typedef struct lol_owning_block {
  lol_block header;
  lol_cell cells[];
} lol_owning_block;

/* A value of a queued event, with the serial of its object if it is one. */
typedef struct lol_event_row {
  lol_datum datum;
  uint32_t serial;
} lol_event_row;

/* A change that was made in place to a list that the log refers to. */
typedef struct lol_edit {
  lol_block *list;
  lol_cell old; /* the member that was replaced */
  uint32_t position;
  bool inserted;
} lol_edit;

struct lol_event {
  const char *name;
  size_t count;
  const lol_datum *values;
  const lol_event_row *rows; /* in place of `values`, in one that was polled */
};

typedef enum lol_trace_kind {
  LOL_TRACE_ENTER, /* an action, rule, effect or trigger starts; the values are its arguments */
  LOL_TRACE_LEAVE, /* it ends without an error */
  LOL_TRACE_SKIP,  /* a trigger does not run; its one value is a number, named with the reason */
  LOL_TRACE_EDIT,  /* a member of a field changed; the values are its indexes, and then the new member */
  LOL_TRACE_CHANGE /* a field changed; its one value is the new one */
} lol_trace_kind;

typedef struct lol_trace {
  lol_trace_kind kind;
  const char *name;
  lol_site site; /* 0 for a change made from outside the spec */
  const lol_object *self;
  size_t count;
  const lol_datum *values;
  const lol_object *actor; /* the `it` of a trigger with `of`, whose value is none once it is destroyed; else NULL */
  const lol_cell *old;     /* what a change or an edit replaces; NULL for a new key */
} lol_trace;

/* A trigger that is running. These live in the frames of the calls. */
typedef struct lol_running {
  const lol_object *source, *actor;
  uint64_t trigger;
  const struct lol_running *outer;
} lol_running;

/* A growing array that never shrinks, so that a warm world does not allocate. */
#define LOL_STACK(type)                                                                                                \
  struct {                                                                                                             \
    type *at;                                                                                                          \
    size_t count, capacity;                                                                                            \
  }

/* See item_index.c for these. */
enum { LOL_INDEX_COUNT = 4, LOL_WINNER_COUNT = 8 };

typedef struct lol_item_index {
  const lol_object *holder;
  size_t first; /* of the items; those before it have gone */
  LOL_STACK(lol_object *) items;
  LOL_STACK(uint32_t) tallies; /* how many there are of each class, and then in each of the holder's slots */
} lol_item_index;

typedef struct lol_winner {
  const lol_object *owner;
  lol_object *item;
  int64_t contest;
} lol_winner;

/* A value that the host has named. Its type is one that the world keeps. */
typedef struct lol_root {
  lol_datum datum;
  size_t size;
  char name[];
} lol_root;

typedef struct lol_kept_type lol_kept_type;

/* Where a walk through a map is: a page, and the position in the map of its first entry. See lol_maps.h. */
typedef struct lol_map_cursor {
  uint32_t page, start;
} lol_map_cursor;

/* A list or a map that the host was given. */
typedef struct lol_loan {
  const lol_block *list;
  const lol_type *type; /* one of the game's, or one that the world keeps */
  uint64_t ticket, used_at;
  lol_map_cursor cursor;
} lol_loan;

/* What lol_value_hold gave. The key is a text's address, or else an odd number. */
typedef struct lol_held {
  uint64_t key;
  char *text;
  lol_loan loan;
} lol_held;

/* A host's function for a rule. `ask` knows its type, and is NULL if nothing is bound. */
typedef struct lol_binding {
  lol_status (*ask)(const struct lol_binding *binding, lol_world *world, const lol_value *arguments, lol_value *result);
  void (*function)(void);
  void *context;
} lol_binding;

typedef struct lol_kept_loss lol_kept_loss;

/* The events that the host has yet to poll. api_events.c has the layout. */
typedef struct lol_event_queue {
  LOL_STACK(lol_event_row) rows;
  size_t read, unread, committed; /* positions in `rows` */
  size_t weight;                  /* bytes of the texts and lists in them */
  uint64_t limit, waiting, dropped;
  uint64_t sent, refused; /* by the call that is running */
  bool unsettled;         /* one of those two is not 0 */
  lol_event polled;
} lol_event_queue;

/* What a host can act on in the last failure. */
typedef struct lol_refusal {
  lol_reason reason;
  lol_handle object, holder;
  const char *text;
  uint32_t count;
  uint32_t blocks; /* a bit for each value that is a retained block; a script's types may not last as long */
  lol_datum values[LOL_REFUSAL_VALUES];
} lol_refusal;

/* What the public interface keeps in a world. It starts zeroed. */
typedef struct lol_host {
  uint32_t identity;                  /* in every handle; a copy takes its source's */
  bool knows_state;                   /* see LOL_IN_STATE */
  LOL_STACK(struct lol_scope) trials; /* those that the host has open */
  lol_event_queue events;
  lol_binding *bindings;    /* one for each rule, or NULL */
  LOL_STACK(lol_held) held; /* in order of key */
  LOL_STACK(lol_kept_loss *) losses;
  uint32_t next_text;
  uint64_t uses;
  LOL_STACK(lol_root *) roots; /* in byte order of their names */
  lol_kept_type *types;
  const lol_block *texts[LOL_RESULT_COUNT];
  lol_loan loans[LOL_RESULT_COUNT];
} lol_host;

/* A piece of the VM's stack, or other memory that lasts as long as its world. */
typedef struct lol_segment {
  struct lol_segment *next;
  size_t size; /* in bytes, with this header */
  lol_cell cells[];
} lol_segment;

/* Counts of what could outdate a unit's memory of who reaches it, and how. They never go back. See lol_among.h. */
typedef struct lol_changes {
  uint64_t upheavals; /* a unit is destroyed, an item that broadcasts moves, or something is undone */
  uint64_t moves;     /* any item moves or is destroyed, or a unit starts or stops reading its fields as stored */
  uint64_t
      fields[LOL_FIELD_COUNTERS]; /* a field is written: one that an `among` reads, then those of each group of auras */
  uint64_t rosters[LOL_CHANNEL_FLAGS]; /* see lol_note_roster */
} lol_changes;

struct lol_world {
  bool failed;
  bool waiting;
  bool bounding;       /* a read is being clamped, so no other is */
  bool log_has_blocks; /* or may have: most commits have none to release */
  uint32_t depth, trials, open_scopes;
  uint32_t watchers; /* see lol_watch */
  int64_t steps_left, watch_steps_left;
  const void *callee; /* the context of the entry that LOL_RUN has just called */
  uint64_t stamp, last_stamp;
  uint32_t last_serial;      /* starts anywhere, and no undo or copy puts it back */
  lol_object **free_objects; /* one list a pool */
  uint32_t *stocked;         /* how many objects each pool has, in use or not */
  const lol_class *classes;

  /* With the objects, this is all of the game's state. */
  lol_number now;
  uint64_t random, next_id, equippings;

  LOL_STACK(lol_object *) objects;  /* every object ever allocated, free ones too; index 0 is `nobody` */
  LOL_STACK(uint16_t) object_pools; /* the pool of each from index 1 on, so that a copy can compare them all at once */
  LOL_STACK(lol_object *) live;     /* in order of id; its capacity is never below that of `objects` */
  LOL_STACK(lol_alarm) alarms;      /* of the running timers */
  LOL_STACK(uint32_t) chains;
  uint32_t free_alarms, lane_ends[LOL_LANE_COUNT];
  LOL_STACK(const lol_block *) temporaries;

  LOL_STACK(unsigned char) log;
  size_t last_with_blocks; /* where the newest image that has lists or texts ends, or 0 */
  LOL_STACK(lol_edit) edits;
  void (*end_edits)(lol_world *world, size_t first,
                    bool undo); /* set by the first edit, so other games link none of it */
  LOL_STACK(char) scratch;      /* text under construction */
  const lol_running *running;
  lol_block *free_blocks[LOL_BLOCK_BUCKET_COUNT];
  lol_object *unscanned;
  lol_segment *lasting;

  lol_changes changes;
  uint32_t broadcasters[LOL_CHANNEL_COUNT]; /* how many units are on each channel */

  lol_item_index indexes[LOL_INDEX_COUNT];
  uint32_t indexes_made;
  struct {
    uint64_t stamp, next_id;
    size_t logged;
    lol_number now;
    uint32_t count;
    lol_winner at[LOL_WINNER_COUNT];
  } winners;

  const lol_game *game;
  lol_options options;
  size_t memory, block_memory; /* bytes taken from the allocator, and bytes of the blocks in use but for the smallest */
  size_t collect_at_objects, collect_at_memory;
  uint32_t collections;

  void (*tracer)(void *context, lol_world *world, const lol_trace *trace); /* gets options.context */
  lol_site trace_site;
  const char *traced_edit; /* the field whose member the tracer was last told of, until that write ends */
  void (*on_dropped_event)(void *context, lol_world *world, const char *name); /* the same; `message` says why */

  struct {
    lol_segment *first, *segment;
    void *top;
    size_t memory;
  } frames; /* of the VM */

  lol_status status;
  const void *culprit; /* see lol_handler */
  uint32_t chain_length;
  lol_site chain[LOL_CHAIN_LENGTH]; /* innermost first */
  char message[LOL_MESSAGE_SIZE];
  lol_refusal refusal;

  lol_host host;
  lol_object nobody;
};

/* A function that fails sets world->failed and returns any value. Its caller tests that, and returns at once, up to
   whoever opened a scope: nothing is cleaned up on the way. Only the first failure is recorded. */
LOL_COLD LOL_PRINTF(3, 4) void lol_fail(lol_world *world, lol_status status, const char *format, ...);

/* The same for a failure that has a lol_reason, which decides the status. Either object may be NULL. */
LOL_COLD LOL_PRINTF(5, 6) void lol_refuse(lol_world *world, lol_reason reason, const lol_object *object,
                                          const lol_object *holder, const char *format, ...);

/* Adds to the failure whose `effect` it was, such as "tick", and who owned that. The owner may be NULL. */
LOL_COLD void lol_blame_object(lol_world *world, const char *effect, const lol_object *object, const lol_object *owner);

/* Lets go of the objects and values of the last failure. */
void lol_clear_refusal(lol_world *world);

/* Adds a place in the spec to the chain of calls that led to the failure. */
LOL_COLD void lol_blame(lol_world *world, lol_site site);

typedef enum lol_fault {
  LOL_FAULT_OVERFLOW,
  LOL_FAULT_DIVISION,
  LOL_FAULT_STEPS,
  LOL_FAULT_DEPTH,
  LOL_FAULT_LENGTH
} lol_fault;

LOL_COLD void lol_describe_fault(lol_world *world, lol_fault fault);

/* Setting `failed` again, in sight of the compiler, lets it jump straight to the caller's way out. */
LOL_INLINE lol_number lol_raise(lol_world *world, lol_fault fault) {
  lol_describe_fault(world, fault);
  world->failed = true;
  return 0;
}

/* Fails because `member` of none was used. */
LOL_COLD void lol_fail_none(lol_world *world, const char *member);

/* Fails because the list function `function` found nothing to give. */
LOL_COLD void lol_fail_empty(lol_world *world, const char *function);

/* Fails as a `require` does, with its `self` or NULL, its text as written, and the values of the formulas in that. */
LOL_COLD void lol_fail_require(lol_world *world, const lol_block *message, const lol_object *self, const char *text,
                               size_t count, const lol_datum *values);

LOL_INLINE void lol_spend(lol_world *world, int64_t steps) {
  world->steps_left -= steps;
  if (LOL_UNLIKELY(world->steps_left < 0)) {
    lol_raise(world, LOL_FAULT_STEPS);
  }
}

/* Gives the world its whole allowance of steps. Whoever makes an outermost call does this first. */
LOL_INLINE void lol_refill_steps(lol_world *world) {
  const uint64_t most = INT64_MAX;
  world->steps_left = (int64_t)(world->options.max_steps < most ? world->options.max_steps : most);
  world->watch_steps_left = world->steps_left;
}

/* Counts a recursive call. The caller lowers world->depth again unless it fails. */
LOL_INLINE void lol_descend(lol_world *world) {
  if (LOL_UNLIKELY(++world->depth > world->options.max_depth)) {
    lol_raise(world, LOL_FAULT_DEPTH);
  }
  lol_spend(world, 1);
}

/* Memory from the host's allocator, within the world's limit. Fails and gives NULL otherwise. */
void *lol_allocate(lol_world *world, size_t size);
void *lol_allocate_for_good(lol_world *world, size_t size); /* freed with the world */
void lol_deallocate(lol_world *world, void *memory, size_t size);

/* Gives `at` moved to an array with room for `wanted` members, or fails and gives `at` as it was. */
void *lol_enlarge(lol_world *world, void *at, size_t *capacity, size_t wanted, size_t member_size);

/* Makes room for `extra` more members in a LOL_STACK; false if it failed. */
#define LOL_RESERVE(world, stack, extra)                                                                               \
  ((stack).capacity - (stack).count >= (extra) ||                                                                      \
   ((stack).at = lol_enlarge(world, (stack).at, &(stack).capacity, (stack).count + (extra), sizeof(*(stack).at)),      \
    (stack).capacity - (stack).count >= (extra)))

#endif
