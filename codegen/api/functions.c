/* Writes the functions that <game>.h declares. Each packs its arguments and makes one call by index into the core. */
#include "codegen/api/plan.h"
#include "codegen/emit/writer.h"
#include "codegen/spec.h"

/* With more classes and members than this, gcc would spend as long optimising the wrappers as the whole game. */
enum { MOST_OPTIMISED = 500 };

static bool is_large(const struct game *game) {
  return game->classes.count + game->members.count > MOST_OPTIMISED;
}

const char *c_tagged(const struct api_plan *plan, const lol_type *type, const char *expression) {
  static const char *const makers[] = {
      [LOL_NUMBER] = "number", [LOL_BOOL] = "bool", [LOL_TEXT] = "text", [LOL_ENUM] = "enum_at",
      [LOL_OBJECT] = "object", [LOL_LIST] = "list", [LOL_MAP] = "map",   [LOL_CLASS] = "class"};
  return arena_format(plan->arena, "lol_value_%s(%s%s%s)", makers[type->kind], type->kind == LOL_ENUM ? "(int)" : "",
                      expression, game_class_of(plan->game, type) ? ".handle" : "");
}

/* The usual kinds are stored a member at a time: a struct that is built and then copied stalls the processor. */
static const char *assignment(const struct api_plan *plan, size_t index, const lol_type *type, const char *expression) {
  if (type->kind != LOL_NUMBER && type->kind != LOL_OBJECT) {
    return arena_format(plan->arena, "arguments[%zu] = %s;", index, c_tagged(plan, type, expression));
  }
  bool is_number = type->kind == LOL_NUMBER;
  return arena_format(plan->arena, "arguments[%zu].kind = LOL_%s; arguments[%zu].as.%s = %s%s;", index,
                      is_number ? "NUMBER" : "OBJECT", index, is_number ? "number" : "object", expression,
                      game_class_of(plan->game, type) ? ".handle" : "");
}

/* Gives what to pass as the arguments. */
static const char *write_arguments(struct writer *writer, const struct api_plan *plan,
                                   const struct signature *signature) {
  if (signature->arguments.count == 0) {
    return "NULL";
  }
  write_line(writer, "lol_value arguments[%zu] = {0};", signature->arguments.count);
  EACH (struct api_argument, argument, signature->arguments) {
    if (argument->optional) {
      const char *value = arena_format(plan->arena, "options->%s.value", argument->c_name);
      write_line(writer, "if (options && options->%s.given) { %s }", argument->c_name,
                 assignment(plan, argument_index, argument->type, value));
    } else {
      write_line(writer, "%s", assignment(plan, argument_index, argument->type, argument->c_name));
    }
  }
  return "arguments";
}

/* `arguments` is NULL to read a field. `type` is that of the result, or NULL. */
static void write_call(struct writer *writer, const struct api_plan *plan, const struct member *member,
                       const char *arguments, const lol_type *type) {
  const char *call = arena_format(
      plan->arena, "lol_typed_%s%s(world, &%s_game, %u, %s%s%s", arguments ? "call" : "read",
      is_large(plan->game) ? "" : "_inline", plan->names.prefix, (unsigned)member->id,
      member->class ? "self.handle" : "lol_handle_none()", arguments ? ", " : "", arguments ? arguments : "");
  if (!type || type->kind != LOL_ENUM) {
    write_line(writer, "return %s, %s);", call, type ? "(void *)result" : "NULL");
    return;
  }
  /* An enum need not be the size of an int. */
  write_line(writer, "int outcome = 0;");
  write_line(writer, "lol_status status = %s, &outcome);", call);
  write_line(writer, "if (result) { *result = (%s)outcome; }", c_declaration(plan, type, ""));
  write_line(writer, "return status;");
}

static void open_function(struct writer *writer, const char *head) {
  write_blank_line(writer);
  write_open(writer, "%s", head);
}

static void write_member(struct writer *writer, const struct api_plan *plan, const struct api_member *planned) {
  const struct member *member = planned->member;
  open_function(writer, c_member_head(plan, planned, false));
  if (planned->signature.options) {
    write_line(writer, "return %s(world%s%s, NULL%s);", planned->variant->text, member->class ? ", self" : "",
               c_required_arguments(plan, &planned->signature, false), member->type ? ", result" : "");
  } else if (member->kind == LOL_FIELD) {
    write_call(writer, plan, member, NULL, member->type);
  } else {
    write_call(writer, plan, member, write_arguments(writer, plan, &planned->signature), member->type);
  }
  write_close(writer, "");
  if (planned->variant) {
    open_function(writer, c_member_head(plan, planned, true));
    const char *arguments = write_arguments(writer, plan, &planned->signature);
    write_call(writer, plan, member, arguments, member->kind == LOL_FIELD ? NULL : member->type);
    write_close(writer, "");
  }
}

/* One function packs the arguments for all the classes that share a signature. */
static void write_shared_constructor(struct writer *writer, const struct api_plan *plan,
                                     const struct api_class *origin) {
  const char *options = origin->options ? arena_format(plan->arena, ", const %s *options", origin->options->text) : "";
  open_function(writer, arena_format(plan->arena,
                                     "static lol_status lol_api_create_%u(lol_world *world, uint32_t class_id%s%s, "
                                     "void *result)",
                                     (unsigned)origin->class->id, c_required_arguments(plan, &origin->signature, true),
                                     options));
  const char *arguments = write_arguments(writer, plan, &origin->signature);
  write_line(writer, "return lol_typed_create(world, &%s_game, class_id, %s, result);", plan->names.prefix, arguments);
  write_close(writer, "");
}

static void write_constructor(struct writer *writer, const struct api_plan *plan, const struct api_class *planned,
                              bool variant) {
  const char *no_options = planned->create_with ? ", NULL" : "";
  open_function(writer, c_constructor_head(plan, planned, variant));
  write_line(writer, "return lol_api_create_%u(world, %u%s%s, result);", (unsigned)planned->origin->class->id,
             (unsigned)planned->class->id, c_required_arguments(plan, &planned->origin->signature, false),
             variant ? ", options" : no_options);
  write_close(writer, "");
}

static void write_class(struct writer *writer, const struct api_plan *plan, const struct api_class *planned) {
  if (planned->has_signature) {
    write_shared_constructor(writer, plan, planned);
  }
  if (planned->create) {
    write_constructor(writer, plan, planned, false);
  }
  if (planned->create_with) {
    write_constructor(writer, plan, planned, true);
  }
  open_function(writer, c_cast_head(plan, planned));
  write_line(writer, "return (%s){lol_typed_cast(world, &%s_game, %u, handle)};", planned->type->text,
             plan->names.prefix, (unsigned)planned->class->id);
  write_close(writer, "");
}

static void write_for_gcc(struct writer *writer, const char *lines) {
  write_line(writer, "\n#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE_SIZE__)\n%s\n#endif",
             lines);
}

void emit_api_functions(const struct game *game, struct buffer *out) {
  struct arena arena = {0};
  const struct api_plan *plan = plan_api(&arena, game);
  struct writer writer = {out, 0};
  write_line(&writer, "#include \"lol_plain_calls.h\"");
  if (is_large(game)) {
    write_for_gcc(&writer, "#pragma GCC push_options\n#pragma GCC optimize(\"O0\")");
  }
  for (size_t i = 0; i < game->classes.count; i++) {
    write_class(&writer, plan, &plan->classes[i]);
  }
  for (size_t i = 0; i < game->members.count; i++) {
    write_member(&writer, plan, &plan->members[i]);
  }
  define_callbacks(&writer, plan);
  write_line(&writer, "\nconst lol_game *%s(void) { return &%s_game; }", plan->get_game->text, plan->names.prefix);
  if (is_large(game)) {
    write_for_gcc(&writer, "#pragma GCC pop_options");
  }
  arena_free(&arena);
}
