/* The trees that the parser builds, and its limits. Its messages are tested by the file cases. */
#include "codegen/syntax/parser.h"
#include "lol_engine.h"

#include <criterion/criterion.h>

static struct arena arena;
static struct diagnostics diagnostics = {.arena = &arena};

static void free_arena(void) {
  arena_free(&arena);
}

TestSuite(syntax, .fini = free_arena, .timeout = 60);

typedef struct node *parse_function(struct arena *, struct diagnostics *, const struct snippet *);

static struct node *parse(parse_function *function, const char *text) {
  diagnostics = (struct diagnostics){.arena = &arena};
  struct snippet snippet = snippet_of_source(source_from_text(&arena, "test", text));
  return function(&arena, &diagnostics, &snippet);
}

/* Writes a tree in prefix form, with a space before each node. */
static void draw(void *context, struct node *node) {
  static const char *const operators[] = {"", "+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">=", "in", "and", "or"};
  static const char *const kinds[NODE_REPORT + 1] = {
      [NODE_MEMBER] = ".",           [NODE_APPLY] = "call ",   [NODE_LAMBDA] = "->",
      [NODE_INVALID] = "?",          [NODE_TEXT] = "text",     [NODE_FORMAT] = "format",
      [NODE_LIST] = "list",          [NODE_RANGE] = "..",      [NODE_INDEX] = "at",
      [NODE_NEGATE] = "negate",      [NODE_NOT] = "not",       [NODE_IS] = "is ",
      [NODE_CHOICE] = "choice",      [NODE_ARGUMENT] = "=",    [NODE_BLOCK] = "block",
      [NODE_LET] = "let ",           [NODE_ASSIGN] = "set",    [NODE_IF] = "if",
      [NODE_FOR] = "for ",           [NODE_RETURN] = "return", [NODE_EXPECT] = "expect ",
      [NODE_EXPECT_ERROR] = "fails", [NODE_GAME] = "game ",    [NODE_PARAM] = "param ",
      [NODE_CHOOSE] = "choose",      [NODE_TYPE] = ":"};
  struct buffer *out = context;
  if (node->kind == NODE_NAME) {
    buffer_format(out, " %s", node->name);
  } else if (node->kind == NODE_LITERAL && node->type->kind == LOL_TEXT) {
    buffer_format(out, " '%s'", lol_characters(node->value.block));
  } else if (node->kind == NODE_LITERAL) {
    buffer_format(out, " %s", lol_digits_of(node->value.number, -1).text);
  } else {
    buffer_format(out, " (%s%s%s", kinds[node->kind] ? kinds[node->kind] : "", operators[node->operation],
                  node->name ? node->name : "");
    node_visit_children(node, draw, out);
    buffer_add(out, ")");
  }
}

static void expect_tree(parse_function *function, const char *text, const char *tree, size_t errors) {
  struct buffer drawn = {0};
  draw(&drawn, parse(function, text));
  cr_expect_str_eq(buffer_text(&drawn) + 1, tree, "%s\ngave%s", text, buffer_text(&drawn));
  cr_expect_eq(diagnostics.error_count, errors, "%s\nhad %zu errors", text, diagnostics.error_count);
  buffer_free(&drawn);
}

static void expect_formula(const char *text, const char *tree) {
  expect_tree(parse_formula, text, tree, 0);
}

static void expect_refusal(parse_function *function, const char *text, const char *words) {
  parse(function, text);
  cr_assert_eq(diagnostics.error_count, 1, "%.60s had %zu errors", text, diagnostics.error_count);
  cr_expect(strstr(diagnostics.all.at[0]->message, words), "%.60s: %s", text, diagnostics.all.at[0]->message);
}

Test(syntax, operators_bind_from_loosest_to_tightest) {
  expect_formula("a or b and not c == d", "(or a (and b (not (== c d))))");
  expect_formula("a - b - c * -d.e[f]", "(- (- a b) (* c (negate (at (.e d) f))))");
  expect_formula("a not in 1..b + 1", "(not (in a (.. 1 (+ b 1))))");
  expect_formula("not a is b and c", "(and (not (is b a)) c)");
  expect_formula("if a then b elif c then d else e or f", "(choice a b (choice c d (or e f)))");
  expect_formula("a +\n b # and a comment", "(+ a b)");
}

Test(syntax, arguments_have_names_and_formulas_over_names) {
  expect_formula("a.f(b, c = d == e, x -> x,)", "(call f a (= b) (=c (== d e)) (= (->x x)))");
}

Test(syntax, numbers_are_read_exactly) {
  expect_formula("[010, 1_000.5, 12.5%, 25 %, 0.0001%, 0.5000000]", "(list 10 1000.5 0.125 0.25 0.000001 0.5)");
  expect_formula("9_223_372_036_854.775807", "9223372036854.775807");
  expect_formula("922_337_203_685_477.5807%", "9223372036854.775807");
  expect_refusal(parse_formula, "9223372036854.775808", "too large");
  expect_refusal(parse_formula, "99999999999999999999999999", "too large");
  expect_refusal(parse_formula, "0.0000001", "places");
  expect_refusal(parse_formula, "0.00001%", "places");
}

Test(syntax, texts_hold_formulas_that_hold_texts) {
  expect_formula("\"a\\\"\\\\\\n{{}} # b\"", "'a\"\\\n{} # b'");
  expect_formula("\"a{f(\"}}{b}\")}c\"", "(text 'a' (format (call f (= (text '}' (format b))))) 'c')");
  expect_tree(parse_text, "say \"\\n\" {a}", "(text 'say \"\\n\" ' (format a))", 0);
  expect_tree(parse_text, "", "''", 0);
  const struct node *text = parse(parse_formula, "\"{a:6.2}{b:10}{c:.0}\"");
  const int layouts[][2] = {{6, 2}, {10, -1}, {0, 0}};
  for (size_t index = 0; index < COUNT_OF(layouts); index++) {
    cr_expect_eq(text->children.at[index]->width, layouts[index][0]);
    cr_expect_eq(text->children.at[index]->places, layouts[index][1]);
  }
}

Test(syntax, statements_end_at_lines_semicolons_and_block_words) {
  expect_tree(parse_statements, "let a: [b] = [1,\n 2]; a += c\n\nif a then return elif b then c else d end",
              "(block (let a (list 1 2) (: (:b))) (set+ a c) (if a (block (return)) (if b (block c) (block d))))", 0);
}

Test(syntax, the_words_of_scripts_are_names_elsewhere) {
  expect_tree(parse_statements, "game g; game = 1; expect error == from; expect error \"\" do where end",
              "(block (game g) (set game 1) (expect error == from (== error from)) (fails '' (block where)))", 0);
  expect_tree(parse_statements, "param a = b in c where a in d \"ask\"; param e = choose 2 from [f]; param g = choose",
              "(block (param a b c (in a d)) (param e (choose 2 f)) (param g choose))", 0);
  cr_expect(is_reserved("report") && is_reserved("self") && !is_reserved("game") && !is_reserved("ends"));
  cr_expect(is_name("bastón") && is_name("_1") && is_name("剣"));
  cr_expect(!is_name("") && !is_name("1a") && !is_name("a b") && !is_name("a\u00A0b") && !is_name("a\xC3"));
}

Test(syntax, a_bad_statement_spoils_only_itself) {
  expect_tree(parse_statements, "let a = 1 +\nb", "(block (let a (?)) b)", 1);
  expect_tree(parse_statements, "f(1,\n 2 3,\n 4)\nb", "(block (?) b)", 1);
  expect_tree(parse_statements, "f(1\nlet a = 2", "(block (?) (let a 2))", 1);
  expect_tree(parse_statements, "if a = 1 then b; c d end; e", "(block (if (?) (block b (?))) e)", 2);
  expect_tree(parse_statements, "whiel a do\n b\nend\nc", "(block (?) c)", 1);
  expect_tree(parse_statements, "end\nfor a in b do c", "(block (?) (for a b (block c)))", 2);
}

Test(syntax, unfinished_input_is_told_from_wrong_input) {
  const char *const unfinished[] = {"if a then", "f(1,", "let a = [1 +", "trial\n for a in b do end\n",
                                    "if a then else"};
  const char *const others[] = {"", "a", "if a then end", "a +", "\"a", "a b; trial", "f(1))"};
  for (size_t index = 0; index < COUNT_OF(unfinished); index++) {
    struct snippet snippet = snippet_of_source(source_from_text(&arena, "test", unfinished[index]));
    cr_expect(statements_are_unfinished(&snippet), "%s", unfinished[index]);
  }
  for (size_t index = 0; index < COUNT_OF(others); index++) {
    struct snippet snippet = snippet_of_source(source_from_text(&arena, "test", others[index]));
    cr_expect_not(statements_are_unfinished(&snippet), "%s", others[index]);
  }
}

static const char *nest(const char *before, const char *middle, const char *after, size_t count) {
  struct buffer text = {0};
  for (size_t index = 0; index <= 2 * count; index++) {
    buffer_add(&text, index < count ? before : index == count ? middle : after);
  }
  return buffer_finish(&text, &arena);
}

Test(syntax, a_tree_may_be_as_deep_as_the_limit) {
  cr_expect_eq(parse(parse_formula, nest("", "1", "+1", MAX_TREE_DEPTH - 1))->kind, NODE_BINARY);
  expect_refusal(parse_formula, nest("", "1", "+1", MAX_TREE_DEPTH), "nested too deeply");
  cr_expect_eq(parse(parse_formula, nest("[", "1", "]", MAX_TREE_DEPTH - 1))->kind, NODE_LIST);
  expect_refusal(parse_formula, nest("[", "1", "]", MAX_TREE_DEPTH), "nested too deeply");
}

Test(syntax, every_way_to_nest_meets_the_limit_once) {
  const char *const ways[][3] = {{"(", "1", ")"},
                                 {"f(", "1", ")"},
                                 {"-", "1", ""},
                                 {"not ", "a", ""},
                                 {"", "a", ".b"},
                                 {"", "a", "[0]"},
                                 {"", "a", " and a"},
                                 {"\"{", "1", "}\""},
                                 {"trial ", "a", " end"},
                                 {"a do ", "", ""},
                                 {"(", "1", "+1+1+1+1)"},
                                 {"", "if a then ", "elif a then "},
                                 {"", "a = if a then a ", "elif a then a "}};
  for (size_t index = 0; index < COUNT_OF(ways); index++) {
    const struct node *block = parse(parse_statements, nest(ways[index][0], ways[index][1], ways[index][2], 20000));
    cr_expect(block->kind == NODE_BLOCK && block->height < MAX_TREE_DEPTH, "%zu", index);
    cr_expect(diagnostics.error_count == 1 || diagnostics_full(&diagnostics), "%zu", index);
    arena_free(&arena);
  }
  expect_refusal(parse_formula, nest("(", "1", "+1+1+1+1)", 300), "nested too deeply");
  expect_refusal(parse_type, nest("[", "a", "]", 1000000), "nested too deeply");
  expect_refusal(parse_formula, nest("(", "1", ")", 1000000), "nested too deeply");
  expect_refusal(parse_formula, nest("", "1", "+1", 1000000), "nested too deeply");
}
