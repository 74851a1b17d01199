/* Writes the state of a world as a save. */
#include "lol_unfolded.h"
#include "snapshot.h"
#include "varint.h"

typedef struct writer {
  lol_world *world;
  void (*put)(void *context, const unsigned char *bytes, size_t size);
  void *context;
  uint32_t format, checksum;
  uint32_t *object_numbers; /* by index: its place in the save, from 1; 0 if it is not saved */
  uint32_t *class_numbers;  /* by class id, likewise */
} writer;

uint32_t lol_checksum(uint32_t checksum, const unsigned char *bytes, size_t size) {
  static const uint32_t nibbles[] = {0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4,
                                     0x4DB26158, 0x5005713C, 0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C,
                                     0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C};
  checksum = ~checksum;
  for (size_t i = 0; i < size; i++) {
    checksum ^= bytes[i];
    checksum = checksum >> 4 ^ nibbles[checksum & 15];
    checksum = checksum >> 4 ^ nibbles[checksum & 15];
  }
  return ~checksum;
}

static void put_bytes(writer *out, const void *bytes, size_t size) {
  out->checksum = lol_checksum(out->checksum, bytes, size);
  out->put(out->context, bytes, size);
}

static void put_word(writer *out, uint32_t word) {
  unsigned char bytes[LOL_SAVE_WORD_SIZE];
  for (size_t i = 0; i < sizeof bytes; i++) {
    bytes[i] = (unsigned char)(word >> (8 * i));
  }
  put_bytes(out, bytes, sizeof bytes);
}

static void put_unsigned(writer *out, uint64_t value) {
  unsigned char bytes[LOL_VARINT_SIZE];
  put_bytes(out, bytes, lol_varint_write(value, bytes));
}

static void put_signed(writer *out, int64_t value) {
  put_unsigned(out, lol_zigzag(value));
}

static void put_text(writer *out, const char *text) {
  put_bytes(out, text, strlen(text) + 1);
}

static void put_type(writer *out, const lol_type *type) {
  static const unsigned char saved_kinds[] = {
      [LOL_NUMBER] = LOL_SAVED_NUMBER,    [LOL_BOOL] = LOL_SAVED_BOOL,     [LOL_TEXT] = LOL_SAVED_TEXT,
      [LOL_ENUM] = LOL_SAVED_ENUM,        [LOL_OBJECT] = LOL_SAVED_OBJECT, [LOL_MAP] = LOL_SAVED_MAP,
      [LOL_CLASS] = LOL_SAVED_CLASS_VALUE};
  uint32_t depth = 0;
  const lol_type *leaf = lol_inside_lists(type, &depth);
  put_unsigned(out, depth);
  put_unsigned(out, leaf ? saved_kinds[leaf->kind] : LOL_SAVED_NOTHING);
  if (leaf && leaf->kind == LOL_ENUM) {
    const lol_game *game = out->world->game;
    put_unsigned(out, (uint64_t)(lol_enum_named(game, leaf->enumeration->name) - game->enums));
  } else if (leaf && leaf->kind == LOL_MAP) {
    put_type(out, leaf->key);
    put_type(out, leaf->element);
  }
}

static void put_object_number(writer *out, lol_object *object) {
  put_unsigned(out, lol_alive(object) ? out->object_numbers[object->index] : 0);
}

static void put_value(writer *out, const lol_type *type, lol_cell cell);

static void put_members(writer *out, const lol_type *element, const lol_block *list) {
  for (uint32_t i = 0; i < lol_length(list); i++) {
    put_value(out, element, lol_cells(list)[i]);
  }
}

static void put_column(writer *out, const lol_type *type, const lol_block *map, size_t part) {
  for (uint32_t i = 0; i < lol_page_count(map); i++) {
    put_members(out, type, lol_map_part(lol_page(map, i), part));
  }
}

static void put_value(writer *out, const lol_type *type, lol_cell cell) {
  switch (type->kind) {
  case LOL_NUMBER:
    put_signed(out, cell.number);
    break;
  case LOL_BOOL:
  case LOL_ENUM:
    put_unsigned(out, (uint64_t)cell.number);
    break;
  case LOL_TEXT:
    put_text(out, lol_characters(cell.block));
    break;
  case LOL_OBJECT:
    put_object_number(out, lol_resolve(out->world, cell.ref));
    break;
  case LOL_LIST:
    put_unsigned(out, lol_length(cell.block));
    put_members(out, type->element, cell.block);
    break;
  case LOL_MAP:
    put_unsigned(out, lol_map_length(cell.block));
    put_column(out, type->key, cell.block, LOL_MAP_KEYS);
    put_column(out, type->element, cell.block, LOL_MAP_VALUES);
    break;
  case LOL_CLASS:
    put_text(out, cell.number ? lol_class_in(out->world, cell.number)->name : "");
    break;
  }
}

static void put_enums(writer *out) {
  const lol_game *game = out->world->game;
  put_unsigned(out, game->enum_count);
  for (uint32_t i = 0; i < game->enum_count; i++) {
    put_text(out, game->enums[i].name);
    put_unsigned(out, game->enums[i].count);
    for (uint32_t position = 0; position < game->enums[i].count; position++) {
      put_text(out, game->enums[i].values[position]);
    }
  }
}

/* Numbers the classes that are in use, which hold 1 until now. */
static void put_classes(writer *out) {
  const lol_game *game = out->world->game;
  uint32_t count = 0;
  for (uint32_t id = 0; id < game->class_count; id++) {
    out->class_numbers[id] = out->class_numbers[id] ? ++count : 0;
  }
  put_unsigned(out, count);
  for (uint32_t id = 0; id < game->class_count; id++) {
    const lol_class *class_of = &game->classes[id];
    if (out->class_numbers[id]) {
      put_text(out, class_of->name);
      put_unsigned(out, class_of->field_count);
      for (uint32_t i = 0; i < class_of->field_count; i++) {
        const lol_member *field = lol_field_at(game, class_of, i);
        put_text(out, field->name);
        put_type(out, field->type);
      }
    }
  }
}

static void put_object_head(writer *out, const lol_object *object) {
  put_unsigned(out, object->id);
  put_unsigned(out, out->class_numbers[object->class_id] - 1);
}

static uint32_t count_cooling(const lol_world *world, const lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  uint32_t count = 0;
  for (uint32_t i = 0; i < lol_cooldown_count(class_of); i++) {
    count += lol_cooldowns(class_of, object)[i].number > world->now;
  }
  return count;
}

static void put_cooldowns(writer *out, const lol_object *object) {
  const lol_class *class_of = lol_class_of(out->world, object);
  put_unsigned(out, count_cooling(out->world, object));
  for (uint32_t i = 0; i < lol_cooldown_count(class_of); i++) {
    if (lol_cooldowns(class_of, object)[i].number > out->world->now) {
      put_text(out, class_of->extras->cooldowns[i]);
      put_signed(out, lol_cooldowns(class_of, object)[i].number);
    }
  }
}

static void put_object_body(writer *out, const lol_object *object) {
  const lol_class *class_of = lol_class_of(out->world, object);
  lol_timer timer = class_of->traits & LOL_TIMED ? *lol_timer_of(class_of, object) : (lol_timer){0};
  bool is_cooling = count_cooling(out->world, object) > 0;
  put_unsigned(out, (object->flags & LOL_KEPT ? LOL_SAVED_KEPT : 0) | (timer.expires ? LOL_SAVED_EXPIRES : 0) |
                        (timer.ticks ? LOL_SAVED_TICKS : 0) | (is_cooling ? LOL_SAVED_COOLING : 0));
  put_unsigned(out, class_of->traits & (LOL_ITEM | LOL_TIMED) ? *lol_order_of(class_of, object) : 0);
  if (timer.expires) {
    put_signed(out, timer.expires_at);
  }
  if (timer.ticks) {
    put_signed(out, timer.ticks_at);
    put_signed(out, timer.period);
  }
  if (is_cooling) {
    put_cooldowns(out, object);
  }
  put_unsigned(out, object->held);
  for (lol_object *item = object->first; item; item = lol_next_held(item)) {
    put_object_number(out, item);
  }
  for (uint32_t i = 0; i < class_of->field_count; i++) {
    put_value(out, lol_field_at(out->world->game, class_of, i)->type, lol_fields(class_of, object)[i]);
  }
}

static void put_each_object(writer *out, void (*put_part)(writer *, const lol_object *)) {
  for (size_t i = 0; i < out->world->live.count; i++) {
    if (out->object_numbers[out->world->live.at[i]->index]) {
      put_part(out, out->world->live.at[i]);
    }
  }
}

static void put_bound(writer *out, uint32_t class_id) {
  if (class_id < out->world->game->class_count) {
    put_unsigned(out, LOL_SAVED_CLASS);
    put_text(out, out->world->classes[class_id].name);
  } else {
    put_unsigned(out, class_id == LOL_NO_CLASS ? LOL_SAVED_NONE : LOL_SAVED_ANY_OBJECT);
  }
}

static void put_bounds(writer *out, const lol_type *type) {
  for (; type; type = type->element) {
    put_bounds(out, type->key);
    if (type->kind == LOL_OBJECT || type->kind == LOL_CLASS) {
      put_bound(out, type->class_id);
    }
  }
}

static void put_roots(writer *out) {
  put_unsigned(out, out->world->host.roots.count);
  for (size_t i = 0; i < out->world->host.roots.count; i++) {
    const lol_datum *root = &out->world->host.roots.at[i]->datum;
    put_text(out, root->name);
    put_type(out, root->type);
    put_bounds(out, root->type);
    put_value(out, root->type, root->value);
  }
}

/* Gives how many there are, and notes their classes. Fails if they are too large to write. */
static uint32_t number_objects(writer *out) {
  lol_world *world = out->world;
  uint32_t count = 0;
  lol_mark_state(world);
  for (size_t i = 0; i < world->live.count; i++) {
    const lol_object *object = world->live.at[i];
    if (object->flags & LOL_MARKED) {
      out->object_numbers[object->index] = ++count;
      out->class_numbers[object->class_id] = 1;
    }
  }
  lol_check_unfolded_state(world);
  lol_unmark_state(world);
  return count;
}

static bool is_in_first_format(const lol_type *type) {
  uint32_t depth = 0;
  const lol_type *leaf = lol_inside_lists(type, &depth);
  return !leaf || (leaf->kind != LOL_MAP && leaf->kind != LOL_CLASS);
}

/* Whether the first format can hold the roots, and the classes and objects that number_objects noted. */
static bool fits_first_format(const writer *out) {
  const lol_game *game = out->world->game;
  bool fits = true;
  for (uint32_t id = 0; id < game->class_count; id++) {
    for (uint32_t i = 0; out->class_numbers[id] && i < game->classes[id].field_count; i++) {
      fits = fits && is_in_first_format(lol_field_at(game, &game->classes[id], i)->type);
    }
  }
  for (size_t i = 0; i < out->world->live.count; i++) {
    const lol_object *object = out->world->live.at[i];
    fits = fits && !(out->object_numbers[object->index] && count_cooling(out->world, object) > 0);
  }
  for (size_t i = 0; i < out->world->host.roots.count; i++) {
    fits = fits && is_in_first_format(out->world->host.roots.at[i]->datum.type);
  }
  return fits;
}

void lol_write_save(lol_world *world, void (*put)(void *context, const unsigned char *bytes, size_t size),
                    void *context) {
  writer out = {.world = world, .put = put, .context = context};
  lol_lift_step_limit(world);
  out.object_numbers = lol_temporary_array(world, world->objects.count, sizeof(uint32_t));
  out.class_numbers = lol_temporary_array(world, world->game->class_count, sizeof(uint32_t));
  if (world->failed) {
    return;
  }
  uint32_t object_count = number_objects(&out);
  if (world->failed) {
    return;
  }
  put_bytes(&out, LOL_SAVE_MAGIC, LOL_SAVE_MAGIC_SIZE);
  out.format = fits_first_format(&out) ? LOL_FIRST_SAVE_FORMAT : LOL_SAVE_FORMAT;
  put_word(&out, out.format);
  put_text(&out, world->game->name);
  put_unsigned(&out, world->game->fingerprint);
  put_signed(&out, world->now);
  put_unsigned(&out, world->random);
  put_unsigned(&out, world->next_id);
  put_unsigned(&out, world->equippings);
  put_enums(&out);
  put_classes(&out);
  put_unsigned(&out, object_count);
  put_each_object(&out, put_object_head);
  put_each_object(&out, put_object_body);
  put_roots(&out);
  put_word(&out, out.checksum);
}

/* Counts all the bytes, and stores those that fit. */
typedef struct host_buffer {
  unsigned char *bytes;
  size_t capacity, size;
} host_buffer;

static void put_in_buffer(void *context, const unsigned char *bytes, size_t size) {
  host_buffer *buffer = context;
  if (buffer->bytes && size <= buffer->capacity && buffer->size <= buffer->capacity - size) {
    memcpy(buffer->bytes + buffer->size, bytes, size);
  }
  buffer->size += size;
}

lol_status lol_world_save(lol_world *world, void *buffer, size_t capacity, size_t *size) {
  lol_host_call call;
  host_buffer out = {buffer, capacity, 0};
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    lol_write_save(world, put_in_buffer, &out);
  }
  if (buffer && out.size > capacity) {
    lol_fail(world, LOL_ERROR_USAGE, "the save takes %lu bytes, but the buffer has %lu", (unsigned long)out.size,
             (unsigned long)capacity);
  }
  if (size) {
    *size = out.size;
  }
  return lol_host_call_end(&call);
}
