/* Finds what a spec wrote for a class, a rule or a constant. */
#include "codegen/script/parts.h"

#include <string.h>

struct part_range parts_of(const lol_tools *tools, uint32_t class_id) {
  size_t first = 0;
  size_t end = tools->part_count;
  while (first < end) {
    size_t middle = first + (end - first) / 2;
    if (tools->parts[middle].class_id < class_id) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  while (end < tools->part_count && tools->parts[end].class_id == class_id) {
    end++;
  }
  return (struct part_range){end > first ? &tools->parts[first] : NULL, end - first};
}

const lol_part *part_named(struct part_range parts, const char *path) {
  for (size_t index = 0; index < parts.count; index++) {
    if (strcmp(parts.at[index].path, path) == 0) {
      return &parts.at[index];
    }
  }
  return NULL;
}

const char *part_text(struct part_range parts, const char *path) {
  const lol_part *part = part_named(parts, path);
  return part ? part->text : NULL;
}
