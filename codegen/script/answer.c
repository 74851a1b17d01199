/* Reads the answers to params as people type them. */
#include "codegen/script/answer.h"

#include "codegen/base/unicode.h"
#include "codegen/check/check.h"
#include "codegen/script/fold.h"
#include "codegen/script/machine.h"
#include "codegen/syntax/parser.h"

#include <stdlib.h>

enum { MAX_NAMES_SHOWN = 20 };

struct reader {
  struct arena *arena;
  const struct script_param *param;
  struct script_scope scope;
  struct answer *answer;
  const char *reason;
};

static const char spaces[] = " \t\r\n";

static char *trim(struct arena *arena, const char *text, size_t length) {
  while (length > 0 && strchr(spaces, text[length - 1])) {
    length--;
  }
  size_t start = length > 0 ? strspn(text, spaces) : 0;
  return arena_copy(arena, text + start, length - start);
}

/* The length of the first part: up to one of the separators that is outside all brackets and quotes. */
static size_t part_length(const char *text, const char *separators) {
  size_t depth = 0;
  bool quoted = false;
  size_t length = 0;
  for (; text[length] && (quoted || depth > 0 || !strchr(separators, text[length])); length++) {
    char character = text[length];
    if (quoted && character == '\\' && text[length + 1]) {
      length++;
    } else if (character == '"') {
      quoted = !quoted;
    } else if (!quoted && strchr("([{", character)) {
      depth++;
    } else if (!quoted && depth > 0 && strchr(")]}", character)) {
      depth--;
    }
  }
  return length;
}

/* 0 unless the text is only digits. */
static uint64_t counting_number(const char *text) {
  return text[0] && text[strspn(text, "0123456789")] == '\0' ? strtoull(text, NULL, 10) : 0;
}

static struct node *literal(struct arena *arena, const lol_type *type, lol_cell value) {
  struct node *node = node_new(arena, NODE_LITERAL, (struct place){0});
  node->type = type;
  node->value = value;
  return node;
}

/* A world may outlast the answer, so its texts and lists are built in the world rather than borrowed. */
static void build_blocks_afresh(void *context, struct node *node) {
  struct arena *arena = context;
  if (node->kind != NODE_LITERAL) {
    node_visit_children(node, build_blocks_afresh, arena);
  } else if (node->type->kind == LOL_TEXT) {
    node->kind = NODE_TEXT;
    PUSH(arena, node->children, literal(arena, node->type, node->value));
  } else if (node->type->kind == LOL_LIST) {
    node->kind = NODE_LIST;
    for (uint32_t index = 0; index < lol_length(node->value.block); index++) {
      PUSH(arena, node->children, literal(arena, node->type->element, lol_cells(node->value.block)[index]));
    }
  }
}

/* Those of param->classes. */
static const char **class_names(const struct reader *reader) {
  const lol_block *classes = reader->param->classes;
  const char **names = NEW_ARRAY(reader->arena, const char *, lol_length(classes));
  for (uint32_t index = 0; index < lol_length(classes); index++) {
    names[index] = reader->scope.game->classes.at[lol_cells(classes)[index].number - 1]->name;
  }
  return names;
}

static void add_misfit(struct buffer *reason, const char *text, const char *const *names, uint32_t count) {
  buffer_format(reason, "'%s' is not one of", text);
  for (uint32_t index = 0; index < count && index <= MAX_NAMES_SHOWN; index++) {
    buffer_format(reason, "%s %s", index ? "," : "", index < MAX_NAMES_SHOWN ? names[index] : "...");
  }
}

static void explain_misfit(struct reader *reader, const char *text, const lol_type *type, const char *cause) {
  struct buffer reason = {0};
  if (text[0] == '\0') {
    buffer_add(&reason, "the answer is empty");
  } else if (type->kind == LOL_ENUM) {
    add_misfit(&reason, text, type->enumeration->values, type->enumeration->count);
  } else if (type->kind == LOL_CLASS && is_name(text)) {
    add_misfit(&reason, text, class_names(reader), lol_length(reader->param->classes));
  } else if (type->kind == LOL_BOOL) {
    buffer_format(&reason, "'%s' is neither true nor false", text);
  } else if (type->kind == LOL_NUMBER && is_name(text)) {
    buffer_format(&reason, "'%s' is not a number", text);
  } else {
    buffer_format(&reason, "'%s' is not a %s: %s", text, type_name(reader->arena, reader->scope.game, type), cause);
  }
  reader->reason = buffer_finish(&reason, reader->arena);
}

static struct node *read_formula(struct reader *reader, const char *text, const lol_type *type) {
  struct arena *arena = reader->arena;
  struct diagnostics diagnostics = {.arena = arena};
  struct snippet snippet = snippet_of_source(source_from_text(arena, reader->param->name, text));
  struct node *formula = parse_formula(arena, &diagnostics, &snippet);
  reader->scope.diagnostics = &diagnostics;
  bool fits = diagnostics.error_count == 0 && check_script_formula(&reader->scope, formula, type) &&
              readings_evaluate(reader->scope.game, &diagnostics, formula);
  reader->scope.diagnostics = NULL;
  if (fits) {
    return formula;
  }
  explain_misfit(reader, text, type, diagnostics.all.at[diagnostics.all.count - 1]->message);
  return NULL;
}

/* The position of the one name that matches: exactly, else in any letter case, else without accents. -1 if none. */
static lol_number match_name(struct arena *arena, const char *text, const char *const *names, uint32_t count) {
  char *(*const forms[])(struct arena *, const char *) = {NULL, text_lower, text_fold};
  for (size_t form = 0; form < COUNT_OF(forms); form++) {
    const char *wanted = forms[form] ? forms[form](arena, text) : text;
    lol_number found = -1;
    uint32_t matches = 0;
    for (uint32_t index = 0; index < count; index++) {
      if (strcmp(wanted, forms[form] ? forms[form](arena, names[index]) : names[index]) == 0) {
        found = index;
        matches++;
      }
    }
    if (matches > 0) {
      return matches == 1 ? found : -1;
    }
  }
  return -1;
}

/* The one of param->classes that the text names, or -1. */
static lol_number match_class(const struct reader *reader, const char *text) {
  const lol_block *classes = reader->param->classes;
  lol_number position = match_name(reader->arena, text, class_names(reader), lol_length(classes));
  return position < 0 ? -1 : lol_cells(classes)[position].number;
}

/* A value that is bare, or else a formula. */
static struct node *read_value(struct reader *reader, const char *as_typed, const lol_type *type) {
  static const char *const truths[] = {"false", "true", "no", "yes", "n", "y"};
  struct arena *arena = reader->arena;
  const char *text = trim(arena, as_typed, strlen(as_typed));
  lol_number position = -1;
  if (type->kind == LOL_ENUM) {
    position = match_name(arena, text, type->enumeration->values, type->enumeration->count);
  } else if (type->kind == LOL_CLASS) {
    position = match_class(reader, text);
  } else if (type->kind == LOL_BOOL) {
    position = match_name(arena, text, truths, COUNT_OF(truths)) % 2;
  }
  if (position >= 0) {
    return literal(arena, type, lol_number_cell(position));
  }
  struct node *formula = type->kind != LOL_TEXT || as_typed[0] == '"' ? read_formula(reader, text, type) : NULL;
  if (!formula && type->kind == LOL_TEXT) {
    reader->reason = NULL;
    formula = literal(arena, type, lol_block_cell(constant_text(arena, as_typed, strlen(as_typed))));
  }
  if (formula) {
    build_blocks_afresh(arena, formula);
  }
  return formula;
}

bool param_chooses_objects(const struct script_param *param) {
  const lol_type *type = param->member_type;
  while (type->element) {
    type = type->element;
  }
  return type->kind == LOL_OBJECT && param->node->right && !param->is_choice;
}

static struct answer_part read_member(struct reader *reader, const char *text) {
  const struct script_param *param = reader->param;
  if (param_chooses_objects(param)) {
    const struct symbol *symbol = map_get(&reader->scope.game->symbols_by_name, text);
    struct answer_part part = {.class = symbol && param->member_type->kind == LOL_OBJECT ? symbol->class : NULL,
                               .number = counting_number(text)};
    if (part.class || part.number) {
      return part;
    }
  }
  return (struct answer_part){.formula.node = read_value(reader, text, param->member_type)};
}

const char *option_name(const struct script_param *param, size_t position) {
  const struct node *option = param->node->left->children.at[position];
  return option->kind == NODE_CONSTRUCT ? option->class->name : param->options.at[position];
}

static bool differ_only_in_spaces(const char *a, const char *b) {
  for (;; a++, b++) {
    a += strspn(a, spaces);
    b += strspn(b, spaces);
    if (*a != *b || *a == '\0') {
      return *a == *b;
    }
  }
}

static struct answer_part read_class_option(struct reader *reader, const char *text) {
  lol_number class = match_class(reader, text);
  if (class < 0 && counting_number(text) == 0) {
    struct buffer reason = {0};
    add_misfit(&reason, text, class_names(reader), lol_length(reader->param->classes));
    reader->reason = buffer_finish(&reason, reader->arena);
  }
  return (struct answer_part){.class = class < 0 ? NULL : reader->scope.game->classes.at[class - 1],
                              .number = counting_number(text)};
}

static struct answer_part read_option(struct reader *reader, const char *text) {
  const struct script_param *param = reader->param;
  if (param->chooses_classes) {
    return read_class_option(reader, text);
  }
  uint32_t count = (uint32_t)param->options.count;
  const char **names = NEW_ARRAY(reader->arena, const char *, count);
  uint64_t number = counting_number(text);
  for (uint32_t index = 0; index < count; index++) {
    names[index] = option_name(param, index);
    if (number == 0 && differ_only_in_spaces(text, param->options.at[index])) {
      number = index + 1;
    }
  }
  if (number == 0) {
    number = (uint64_t)(match_name(reader->arena, text, names, count) + 1);
  }
  if (number == 0 || number > count) {
    struct buffer reason = {0};
    buffer_format(&reason, "'%s' does not name exactly one of the options:", text);
    for (uint32_t index = 0; index < count && index <= MAX_NAMES_SHOWN; index++) {
      buffer_format(&reason, "%s %u %s", index ? "," : "", (unsigned)index + 1,
                    index < MAX_NAMES_SHOWN ? names[index] : "...");
    }
    reader->reason = buffer_finish(&reason, reader->arena);
  }
  return (struct answer_part){.number = number};
}

static void read_parts(struct reader *reader, const char *text, const char *separators) {
  for (bool more = true; more && !reader->reason;) {
    size_t length = part_length(text, separators);
    const char *piece = trim(reader->arena, text, length);
    struct answer_part part = reader->param->is_choice ? read_option(reader, piece) : read_member(reader, piece);
    PUSH(reader->arena, reader->answer->parts, part);
    more = text[length] != '\0';
    text += length + more;
  }
}

static void read_any(struct reader *reader, const char *as_typed) {
  const struct script_param *param = reader->param;
  const char *text = trim(reader->arena, as_typed, strlen(as_typed));
  size_t length = strlen(text);
  if (param->is_choice) {
    bool is_bracketed = text[0] == '[' && text[length - 1] == ']';
    const char *options = is_bracketed ? trim(reader->arena, text + 1, length - 2) : text;
    if (options[0]) {
      read_parts(reader, options, ":,");
    }
  } else if (!param->has_members && (param->type->kind == LOL_OBJECT || param_chooses_objects(param))) {
    PUSH(reader->arena, reader->answer->parts, read_member(reader, text));
  } else if (!param->has_members || part_length(text, ":") == length) {
    reader->answer->formula.node = read_value(reader, as_typed, param->type);
  }
  if (param->has_members && !param->is_choice && !reader->answer->formula.node && (!reader->reason || text[0] != '[')) {
    reader->reason = NULL;
    read_parts(reader, text, ":");
  }
}

const struct answer *answer_read(struct arena *arena, const struct script *script, const struct script_param *param,
                                 const char *text, const char **reason) {
  struct answer *answer = NEW(arena, struct answer);
  struct reader reader = {
      .arena = arena,
      .param = param,
      .answer = answer,
      .scope = {.arena = arena, .game = script->game, .kind = SCRIPT_FILE, .local_count = script->local_count}};
  EACH (struct local, local, script->locals) {
    if (local->index < param->node->local->index) {
      PUSH(arena, reader.scope.locals, local);
    }
  }
  answer->text = arena_copy(arena, text, strlen(text));
  read_any(&reader, answer->text);
  answer->local_count = reader.scope.local_count;
  *reason = reader.reason;
  if (reader.reason) {
    return NULL;
  }
  struct lowering *lowering = script_lowering(arena, script->game);
  answer->formula = compile_formula(lowering, answer->formula.node, answer->local_count);
  for (size_t index = 0; index < answer->parts.count; index++) {
    struct formula *part = &answer->parts.at[index].formula;
    *part = compile_formula(lowering, part->node, answer->local_count);
  }
  bytecode_finish(lowering);
  return answer;
}
