/* Reads the small parts of a save, and matches its names with those of the game as it is now. */
#include "snapshot_input.h"

#include "varint.h"

void lol_fail_damaged(lol_world *world, const char *what) {
  lol_fail(world, LOL_ERROR_SNAPSHOT, "the save is damaged: %s", what);
}

void lol_need_default(lol_reader *in, const lol_class *class_of, uint32_t index) {
  if (class_of->required[index] == LOL_GIVEN) {
    lol_fail(in->world, LOL_ERROR_SNAPSHOT, "the save has no usable value for %s.%s: give that field a default",
             class_of->name, lol_field_at(in->world->game, class_of, index)->name);
  }
}

uint64_t lol_read_unsigned(lol_reader *in) {
  uint64_t value = 0;
  if (in->world->failed || !lol_varint_read(&in->at, in->end, &value)) {
    lol_fail_damaged(in->world, "a number is cut short or too long");
    return 0;
  }
  return value;
}

int64_t lol_read_signed(lol_reader *in) {
  return lol_unzigzag(lol_read_unsigned(in));
}

const char *lol_read_text(lol_reader *in) {
  const unsigned char *text = in->at;
  const unsigned char *end = in->world->failed ? NULL : memchr(text, '\0', (size_t)(in->end - text));
  if (!end) {
    lol_fail_damaged(in->world, "a text has no end");
    return "";
  }
  in->at = end + 1;
  return (const char *)text;
}

size_t lol_read_index(lol_reader *in, size_t bound) {
  uint64_t index = lol_read_unsigned(in);
  if (index >= bound) {
    lol_fail_damaged(in->world, "a count or index is out of range");
    return 0;
  }
  return (size_t)index;
}

size_t lol_read_count(lol_reader *in) {
  return lol_read_index(in, (size_t)(in->end - in->at));
}

static bool is_key(lol_saved_type type) {
  return type.depth == 0 && type.kind != LOL_BOOL && type.kind != LOL_OBJECT && type.kind != LOL_MAP;
}

/* `room` is how many lists and maps it may have inside one another. */
static lol_saved_type read_nested_type(lol_reader *in, uint32_t room) {
  static const lol_kind kinds[] = {
      [LOL_SAVED_NUMBER] = LOL_NUMBER,    [LOL_SAVED_BOOL] = LOL_BOOL,     [LOL_SAVED_TEXT] = LOL_TEXT,
      [LOL_SAVED_ENUM] = LOL_ENUM,        [LOL_SAVED_OBJECT] = LOL_OBJECT, [LOL_SAVED_MAP] = LOL_MAP,
      [LOL_SAVED_CLASS_VALUE] = LOL_CLASS};
  lol_saved_type type = {.depth = (uint32_t)lol_read_index(in, room + 1)};
  type.kind = kinds[lol_read_index(in, sizeof kinds / sizeof kinds[0])];
  size_t index = type.kind == LOL_ENUM ? lol_read_index(in, in->enum_count) : 0;
  if (type.kind == LOL_MAP && type.depth == room) {
    lol_fail_damaged(in->world, "a type is nested too deep");
  }
  bool has_parts = type.kind == LOL_MAP && !in->world->failed;
  lol_saved_type *parts = has_parts ? lol_temporary_array(in->world, LOL_MAP_PARTS, sizeof *parts) : NULL;
  if (parts) {
    parts[LOL_MAP_KEYS] = read_nested_type(in, 0);
    parts[LOL_MAP_VALUES] = read_nested_type(in, room - type.depth - 1);
    bool bare_value = !parts[LOL_MAP_VALUES].kind && parts[LOL_MAP_VALUES].depth == 0;
    if (!is_key(parts[LOL_MAP_KEYS]) || !parts[LOL_MAP_KEYS].kind != bare_value) {
      lol_fail_damaged(in->world, "a map has keys of a type that cannot be one");
    }
  }
  if (in->world->failed) {
    return (lol_saved_type){0};
  }
  type.enumeration = type.kind == LOL_ENUM ? &in->enums[index] : NULL;
  type.parts = parts;
  return type;
}

lol_saved_type lol_read_type(lol_reader *in) {
  return read_nested_type(in, LOL_MAX_NESTING);
}

static uint32_t word_at(const unsigned char *bytes) {
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

void lol_read_envelope(lol_reader *in, const unsigned char *bytes, size_t size) {
  const size_t head = LOL_SAVE_MAGIC_SIZE + LOL_SAVE_WORD_SIZE;
  if (size < LOL_SAVE_MAGIC_SIZE || memcmp(bytes, LOL_SAVE_MAGIC, LOL_SAVE_MAGIC_SIZE) != 0) {
    lol_fail(in->world, LOL_ERROR_SNAPSHOT, "this is not a save");
    return;
  }
  size_t checked = size - LOL_SAVE_WORD_SIZE;
  if (checked < head || lol_checksum(0, bytes, checked) != word_at(bytes + checked)) {
    lol_fail_damaged(in->world, "it is cut short, or its bytes have changed");
    return;
  }
  in->format = word_at(bytes + LOL_SAVE_MAGIC_SIZE);
  if (in->format < LOL_FIRST_SAVE_FORMAT || in->format > LOL_SAVE_FORMAT) {
    lol_fail(in->world, LOL_ERROR_SNAPSHOT, "the save has format %lu, and this version of lol reads up to format %d",
             (unsigned long)in->format, LOL_SAVE_FORMAT);
  }
  in->at = bytes + head;
  in->end = bytes + checked;
}

static void read_enum(lol_reader *in, lol_saved_enum *saved) {
  saved->name = lol_present_name(in->world->game, "", lol_read_text(in));
  saved->current = lol_enum_named(in->world->game, saved->name);
  saved->count = lol_read_count(in);
  saved->values = (const char **)lol_temporary_array(in->world, saved->count, sizeof(const char *));
  for (size_t i = 0; i < saved->count && !in->world->failed; i++) {
    saved->values[i] = lol_present_name(in->world->game, saved->name, lol_read_text(in));
  }
}

static bool same_type(lol_saved_type saved, const lol_type *current) {
  uint32_t depth = 0;
  const lol_type *leaf = lol_inside_lists(current, &depth);
  if (saved.depth != depth || saved.kind != leaf->kind) {
    return false;
  }
  if (saved.kind == LOL_MAP) {
    return saved.parts && same_type(saved.parts[LOL_MAP_KEYS], leaf->key) &&
           same_type(saved.parts[LOL_MAP_VALUES], leaf->element);
  }
  return saved.kind != LOL_ENUM || strcmp(saved.enumeration->name, leaf->enumeration->name) == 0;
}

static void match_field(lol_reader *in, lol_saved_class *saved, lol_saved_field *field) {
  const lol_member *member = lol_present_member(in->world->game, saved->current, field->name);
  in->subject = (lol_loss){.class_name = saved->name, .name = field->name};
  if (!member || member->kind != LOL_FIELD) {
    lol_misfit(in, "%s has no field '%s'", saved->name, field->name);
  } else if (!same_type(field->type, member->type)) {
    lol_misfit(in, "%s.%s has another type", saved->name, field->name);
  } else if (saved->given[member->index] == LOL_RESTORED && in->world->game->rename_count > 0) {
    lol_misfit(in, "two fields of %s would be read as '%s'", saved->name, member->name);
  } else if (saved->given[member->index] == LOL_RESTORED) {
    lol_fail_damaged(in->world, "a field is there twice");
  } else {
    field->current = member;
    saved->given[member->index] = LOL_RESTORED;
  }
}

static void read_class(lol_reader *in, lol_saved_class *saved, uint32_t *next) {
  lol_world *world = in->world;
  saved->name = lol_read_text(in);
  const lol_class *present = lol_present_class(world->game, saved->name, next);
  saved->is_abstract = present && (present->traits & LOL_ABSTRACT);
  saved->current = saved->is_abstract ? NULL : present;
  saved->field_count = lol_read_count(in);
  saved->fields = lol_temporary_array(world, saved->field_count, sizeof(lol_saved_field));
  uint32_t current_count = saved->current ? saved->current->field_count : 0;
  saved->given = lol_temporary_array(world, current_count, 1);
  if (world->failed) {
    return;
  }
  memset(saved->given, LOL_DEFAULTED, current_count);
  for (size_t i = 0; i < saved->field_count && !world->failed; i++) {
    saved->fields[i].name = lol_read_text(in);
    saved->fields[i].type = lol_read_type(in);
    if (saved->current) {
      match_field(in, saved, &saved->fields[i]);
    }
  }
  for (uint32_t i = 0; i < current_count; i++) {
    if (saved->given[i] == LOL_DEFAULTED) {
      lol_need_default(in, saved->current, i);
    }
  }
}

void lol_read_names(lol_reader *in) {
  lol_world *world = in->world;
  in->enum_count = lol_read_count(in);
  in->enums = lol_temporary_array(world, in->enum_count, sizeof(lol_saved_enum));
  for (size_t i = 0; i < in->enum_count && !world->failed; i++) {
    read_enum(in, &in->enums[i]);
  }
  in->class_count = lol_read_count(in);
  in->classes = lol_temporary_array(world, in->class_count, sizeof(lol_saved_class));
  uint32_t next = 0;
  for (size_t i = 0; i < in->class_count && !world->failed; i++) {
    read_class(in, &in->classes[i], &next);
  }
}
