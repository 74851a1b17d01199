/* Events: sending one to the listener and to the queue, and what the host can ask of one.

   The queue is one array of rows. An event is a row with its name and the count of its values, then a row for each:

       0 ...... read ...... unread ...... committed ...... rows.count
       let go   last polled  waiting      sent by the call that is running

   Its array is outside the world's memory limit, and a lack of memory only drops the event, so that a game plays the
   same with a queue as without. */
#include "lol_host.h"

/* The texts and lists of waiting events may take up one part in so many of the world's memory limit. */
enum { MEMORY_SHARE = 8, FIRST_CAPACITY = 64 };

static bool holds_block(const lol_datum *datum) {
  return lol_shape_of(datum->type) == 'b';
}

/* The bytes that a value keeps in use, but for those of any texts and lists inside it. */
static size_t weight_of(const lol_datum *datum) {
  const lol_block *block = holds_block(datum) ? datum->value.block : NULL;
  return block && block->references ? (size_t)block->count * (block->shape == 't' ? 1 : sizeof(lol_cell)) : 0;
}

static void release_rows(lol_world *world, size_t first, size_t end) {
  lol_event_queue *queue = &world->host.events;
  for (size_t i = first; i < end; i++) {
    const lol_datum *datum = &queue->rows.at[i].datum;
    if (holds_block(datum)) {
      queue->weight -= weight_of(datum);
      lol_block_release(world, datum->value.block);
    }
  }
}

/* Moves the rows that are still wanted to the start of `rows`. */
static void move_rows(lol_event_queue *queue, lol_event_row *rows) {
  queue->rows.count -= queue->read;
  if (queue->rows.count > 0) {
    memmove(rows, queue->rows.at + queue->read, queue->rows.count * sizeof(lol_event_row));
  }
  queue->unread -= queue->read;
  queue->committed -= queue->read;
  queue->read = 0;
  queue->polled.rows = rows + 1;
}

static void free_rows(lol_world *world) {
  lol_event_queue *queue = &world->host.events;
  if (queue->rows.at) {
    world->options.deallocate(world->options.context, queue->rows.at, queue->rows.capacity * sizeof(lol_event_row));
  }
}

static bool make_room(lol_world *world, size_t extra) {
  lol_event_queue *queue = &world->host.events;
  if (queue->rows.capacity - queue->rows.count >= extra) {
    return true;
  }
  size_t wanted = queue->rows.count - queue->read + extra;
  if (wanted <= queue->rows.capacity / 2) {
    move_rows(queue, queue->rows.at);
    return true;
  }
  size_t capacity = 2 * (wanted > queue->rows.capacity ? wanted : queue->rows.capacity) + FIRST_CAPACITY;
  lol_event_row *rows = capacity < SIZE_MAX / 4 / sizeof(lol_event_row)
                            ? world->options.allocate(world->options.context, capacity * sizeof(lol_event_row))
                            : NULL;
  if (!rows) {
    return false;
  }
  move_rows(queue, rows);
  free_rows(world);
  queue->rows.at = rows;
  queue->rows.capacity = capacity;
  return true;
}

static void enqueue(lol_world *world, const char *name, size_t count, const lol_datum *values) {
  lol_event_queue *queue = &world->host.events;
  size_t weight = queue->weight;
  for (size_t i = 0; i < count; i++) {
    weight += weight_of(&values[i]);
  }
  queue->unsettled = true;
  if (queue->waiting + queue->sent >= queue->limit || weight > world->options.max_memory / MEMORY_SHARE ||
      !make_room(world, 1 + count)) {
    queue->refused++;
    return;
  }
  queue->weight = weight;
  queue->sent++;
  queue->rows.at[queue->rows.count++] = (lol_event_row){{name, NULL, {.number = (lol_number)count}}, 0};
  for (size_t i = 0; i < count; i++) {
    lol_event_row row = {values[i], 0};
    if (lol_shape_of(row.datum.type) == 'o') {
      lol_handle handle = lol_handle_of(world, lol_resolve(world, row.datum.value.ref));
      row.datum.value.ref = handle.reference;
      row.serial = handle.serial;
    }
    lol_block_retain(holds_block(&row.datum) ? row.datum.value.block : NULL);
    queue->rows.at[queue->rows.count++] = row;
  }
}

void lol_send_event(lol_world *world, const char *name, size_t count, const lol_datum *values) {
  if (world->host.events.limit > 0) {
    enqueue(world, name, count, values);
  }
  if (world->options.on_event) {
    world->options.on_event(world->options.context, world, &(lol_event){name, count, values, NULL});
  }
}

void lol_settle_events(lol_world *world, bool committed) {
  lol_event_queue *queue = &world->host.events;
  if (committed) {
    queue->committed = queue->rows.count;
    queue->waiting += queue->sent;
    queue->dropped += queue->refused;
  } else {
    release_rows(world, queue->committed, queue->rows.count);
    queue->rows.count = queue->committed;
  }
  queue->sent = 0;
  queue->refused = 0;
  queue->unsettled = false;
}

void lol_drop_events(lol_world *world) {
  lol_event_queue *queue = &world->host.events;
  release_rows(world, queue->read, queue->rows.count);
  *queue = (lol_event_queue){.rows = {queue->rows.at, 0, queue->rows.capacity},
                             .limit = queue->limit,
                             .dropped = queue->dropped + queue->waiting};
}

void lol_free_events(lol_world *world) {
  lol_drop_events(world);
  free_rows(world);
}

void lol_mark_events(lol_world *world) {
  const lol_event_queue *queue = &world->host.events;
  for (size_t i = queue->read; i < queue->rows.count; i++) {
    lol_mark(world, lol_shape_of(queue->rows.at[i].datum.type), queue->rows.at[i].datum.value);
  }
}

const lol_event *lol_world_poll(lol_world *world) {
  if (!world) {
    return NULL;
  }
  lol_event_queue *queue = &world->host.events;
  release_rows(world, queue->read, queue->unread);
  queue->read = queue->unread;
  if (queue->waiting == 0) {
    queue->polled = (lol_event){0};
    return NULL;
  }
  const lol_event_row *head = &queue->rows.at[queue->read];
  queue->polled = (lol_event){head->datum.name, (size_t)head->datum.value.number, NULL, head + 1};
  queue->unread += 1 + queue->polled.count;
  queue->waiting--;
  return &queue->polled;
}

uint64_t lol_world_dropped_events(const lol_world *world) {
  return world ? world->host.events.dropped : 0;
}

const char *lol_event_name(const lol_event *event) {
  return event ? event->name : NULL;
}

size_t lol_event_count(const lol_event *event) {
  return event ? event->count : 0;
}

static const lol_datum *datum_at(const lol_event *event, size_t index) {
  return event->rows ? &event->rows[index].datum : &event->values[index];
}

const char *lol_event_key(const lol_event *event, size_t index) {
  return index < lol_event_count(event) ? datum_at(event, index)->name : NULL;
}

lol_value lol_event_get(lol_world *world, const lol_event *event, const char *key) {
  for (size_t i = 0; world && key && i < lol_event_count(event); i++) {
    const lol_datum *datum = datum_at(event, i);
    if (strcmp(datum->name, key) != 0) {
      continue;
    }
    lol_value value = lol_export(world, datum->type, datum->value);
    if (event->rows && value.kind == LOL_OBJECT && datum->value.ref) {
      /* The handle as it was when the event was sent, so that the host can tell who died. */
      value.as.object = (lol_handle){datum->value.ref, world->host.identity, event->rows[i].serial};
    }
    return value;
  }
  return (lol_value){0};
}

bool lol_typed_event(const lol_world *world, const lol_event *event, const char *name) {
  return world && lol_event_name(event) && strcmp(event->name, name) == 0;
}

lol_value lol_typed_key(lol_world *world, const lol_event *event, const char *key, lol_kind kind) {
  lol_value value = lol_event_get(world, event, key);
  if (value.kind != kind) {
    memset(&value, 0, sizeof value);
    value = kind == LOL_TEXT ? lol_value_text("") : value;
  }
  return value;
}
