/* The list of C functions to write, and the frame that each of them has. */
#include "codegen/emit/function.h"

#include <string.h>

const char *routine_for(struct emitter *emitter, void (*write)(struct function *, const struct routine *),
                        const void *subject, const void *detail, const char *hint) {
  char key[96];
  snprintf(key, sizeof(key), "%llx %p %p", (unsigned long long)(uintptr_t)write, subject, detail);
  struct routine *routine = map_get(&emitter->known, key);
  if (!routine) {
    routine = NEW(emitter->arena, struct routine);
    *routine = (struct routine){static_name(emitter, hint), write, subject, detail};
    map_put(emitter->arena, &emitter->known, FORMAT(emitter, "%s", key), routine);
    PUSH(emitter->arena, emitter->routines, routine);
  }
  return routine->name;
}

void write_pending_routines(struct emitter *emitter) {
  while (emitter->routines_written < emitter->routines.count) {
    const struct routine *routine = emitter->routines.at[emitter->routines_written++];
    struct function function = {.emitter = emitter};
    function.out = &(struct writer){&function.text, 0};
    routine->write(&function, routine);
    buffer_format(&emitter->definitions, "\n%s", buffer_text(&function.text));
    buffer_free(&function.text);
  }
}

void flush_sections(struct emitter *emitter, const char *tables, struct buffer *out) {
  buffer_format(out, "%s\n%s%s%s", buffer_text(&emitter->data), buffer_text(&emitter->prototypes), tables,
                buffer_text(&emitter->definitions));
  buffer_free(&emitter->data);
  buffer_free(&emitter->prototypes);
  buffer_free(&emitter->definitions);
}

void function_start(struct function *function, const struct routine *routine, const char *result_type,
                    const char *parameters) {
  const char *head =
      TEXT(function, "%s %s%s(lol_world *world%s)", function->linkage ? function->linkage : "static inline",
           result_type, routine->name, parameters);
  buffer_format(&function->emitter->prototypes, "%s;\n", head);
  OPEN(function, "%s", head);
  function->start = write_bookmark(function->out);
}

void function_start_giving(struct function *function, const struct routine *routine, const lol_type *gives,
                           const char *parameters) {
  function->gives = gives;
  function_start(function, routine, c_type(gives), parameters);
}

void function_finish(struct function *function, const char *result) {
  bool sweeps = function->temporaries > 0 && !function->leaves_temporaries;
  if (sweeps && is_block(function->gives)) {
    LINE(function, "lol_sweep_keeping(world, mark, 1, (const lol_block *[]){%s});", result);
  } else if (sweeps) {
    LINE(function, "lol_sweep(world, mark);");
  }
  if (result || function->can_fail) {
    LINE(function, "return%s%s;", result ? " " : "", result ? result : "");
  }
  if (function->can_fail) {
    buffer_add(&function->text, "failed:\n");
    LINE(function, "world->failed = true;");
  }
  if (function->can_fail && result) {
    LINE(function, "return %s;", function->gives ? "0" : "(lol_cell){0}");
  }
  CLOSE(function);
  if (function->can_fail) {
    write_line_at(function->out, function->start, "LOL_ASSUME(!world->failed);");
  }
  if (sweeps) {
    write_line_at(function->out, function->start, "const size_t mark = world->temporaries.count;");
  }
}

const char *fresh_name(struct function *function, const char *stem) {
  return TEXT(function, "%s%u", stem, ++function->counter);
}

const char *temporary(struct function *function, const lol_type *type, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *code = arena_format_list(function->emitter->arena, format, arguments);
  va_end(arguments);
  if (!type) {
    LINE(function, "%s;", code);
    return NULL;
  }
  const char *name = fresh_name(function, "t");
  LINE(function, "%s%s = %s;", c_type(type), name, code);
  return name;
}

void check_failure(struct function *function, const struct node *node) {
  struct place place = node ? node->place : (struct place){0};
  if (function->catcher) {
    LINE(function, "LOL_CATCH(%s, %s);", function->catcher, site_of(function->emitter, place));
    function->caught = true;
    return;
  }
  function->can_fail = true;
  if (place.source) {
    LINE(function, "LOL_CHECK(%s);", site_arguments(function->emitter, place));
  } else {
    LINE(function, "LOL_PASS_FAILURE();");
  }
}

const char *attempt(struct function *function, const struct node *node, const lol_type *type, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *code = arena_format_list(function->emitter->arena, format, arguments);
  va_end(arguments);
  /* A constant body comes as its literal, which has no world to fail in. */
  if (type && !strstr(code, "(world")) {
    return code;
  }
  const char *name = temporary(function, type, "%s", code);
  function->temporaries += is_block(type);
  check_failure(function, node);
  return name;
}

void check_whole(struct function *function, const struct node *node, const lol_type *declared, const char *value,
                 const char *name) {
  if (declared && type_has_whole(declared)) {
    attempt(function, node, NULL, "lol_check_whole%s(world, %s, %s)", declared->kind == LOL_LIST ? "_list" : "", value,
            c_string(function->emitter->arena, name));
  }
}

const char *still_alive(struct function *function, const lol_type *type, const char *value) {
  bool is_name = !strchr(value, '(') || value[0] == '(';
  return function->rechecks && type->kind == LOL_OBJECT && is_name ? TEXT(function, "lol_alive(%s)", value) : value;
}

void push_member(struct function *function, const char *list, const lol_type *element, const char *value) {
  LINE(function, "lol_list_push%s(%s, %s);", is_block(element) ? "" : "_plain", list,
       to_cell(function->emitter, element, value));
}
