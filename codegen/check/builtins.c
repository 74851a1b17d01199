/* The table of built-in functions. */
#include "codegen/check/builtins.h"

#include "codegen/base/memory.h"

#include <string.h>

#define NUMERIC(word, count) .name = #word, .form = BUILTIN_NUMERIC, .arity = (count), .operation = #word
#define ALONE(word, its_form) .name = #word, .receiver = BUILTIN_ALONE, .form = (its_form)
#define ON_LIST(word, its_form) .name = #word, .receiver = BUILTIN_ON_LIST, .form = (its_form)
#define LIST_CALL(word, function, takes, gives)                                                                        \
  ON_LIST(word, BUILTIN_LIST_CALL), .operation = #function, .operand = (takes), .result = (gives)
#define ON_MAP(word, its_form) .name = #word, .receiver = BUILTIN_ON_MAP, .form = (its_form)
#define ON_HOLDER(word, its_form) .name = #word, .receiver = BUILTIN_ON_HOLDER, .form = (its_form), .impure = true

const struct builtin builtins[] = {
    {NUMERIC(min, 2), .variadic = true, .usage = "min(a, b, ...)", .doc = "The lowest of two or more numbers."},
    {NUMERIC(max, 2), .variadic = true, .usage = "max(a, b, ...)", .doc = "The highest of two or more numbers."},
    {NUMERIC(clamp, 3), .usage = "clamp(x, low, high)",
     .doc = "x, kept between low and high. If the two cross, low wins."},
    {NUMERIC(abs, 1), .usage = "abs(x)", .doc = "x without its sign."},
    {NUMERIC(floor, 1), .usage = "floor(x)", .doc = "x rounded down to a whole number."},
    {NUMERIC(ceil, 1), .usage = "ceil(x)", .doc = "x rounded up to a whole number."},
    {NUMERIC(round, 1), .usage = "round(x)", .doc = "The nearest whole number. A half goes away from zero."},
    {NUMERIC(sqrt, 1), .usage = "sqrt(x)", .doc = "The square root. An error below 0."},
    {NUMERIC(div, 2), .yields = true, .usage = "div(a, b)",
     .doc = "The exact quotient, rounded down, so that a == div(a, b) * b + mod(a, b). An error if b is 0."},
    {NUMERIC(mod, 2), .usage = "mod(a, b)",
     .doc = "What is left of a after dividing by b, with the sign of b. An error if b is 0."},
    {NUMERIC(pow, 2), .usage = "pow(x, y)",
     .doc = "x to the power y. If y is whole and not negative, it is rounded at each multiplication. y may have a "
            "fraction if x is not negative."},
    {NUMERIC(exp, 1), .yields = true, .usage = "exp(x)", .doc = "e to the power x."},
    {NUMERIC(log, 1), .yields = true, .overloaded = true, .usage = "log(x)",
     .doc = "The natural logarithm. An error unless x is above 0."},
    {ALONE(log, BUILTIN_NUMERIC), .arity = 2, .operation = "log_base", .usage = "log(x, base)",
     .doc = "The power of base that gives x. The base must be above 0, and not 1."},
    {NUMERIC(random, 2), .impure = true, .draws = true, .usage = "random(a, b)",
     .doc = "A whole number from a to b, both included. An error if either has a fraction or b is below a."},
    {NUMERIC(chance, 1), .impure = true, .draws = true, .gives_bool = true, .usage = "chance(odds)",
     .doc = "True that share of the time: chance(30%) is true three times in ten."},

    {ON_LIST(count, BUILTIN_COUNT), .bare = true, .usage = "list.count(condition)",
     .doc = "How many members meet the condition. Bare, how many there are."},
    {ON_LIST(sum, BUILTIN_SUM), .bare = true, .usage = "list.sum(formula)",
     .doc = "The formula's values added up; bare, the members. 0 for an empty list."},
    {ON_LIST(min, BUILTIN_MIN), .bare = true, .usage = "list.min(formula)",
     .doc = "The formula's lowest value; bare, the lowest member. An error for an empty list."},
    {ON_LIST(max, BUILTIN_MAX), .bare = true, .usage = "list.max(formula)",
     .doc = "The formula's highest value; bare, the highest member. An error for an empty list."},
    {ON_LIST(any, BUILTIN_ANY), .usage = "list.any(condition)", .doc = "Whether some member meets the condition."},
    {ON_LIST(all, BUILTIN_ALL), .usage = "list.all(condition)",
     .doc = "Whether every member meets the condition. True for an empty list."},
    {ON_LIST(filter, BUILTIN_FILTER), .usage = "list.filter(condition)",
     .doc = "The members that meet the condition, in their order."},
    {ON_LIST(map, BUILTIN_MAP), .usage = "list.map(formula)", .doc = "The formula's value for each member."},
    {ON_LIST(first, BUILTIN_FIRST), .bare = true, .usage = "list.first(condition)",
     .doc = "The first member that meets the condition; bare, the first of all. With no such member it is none in a "
            "list of objects or classes, and otherwise an error."},
    {ON_LIST(best, BUILTIN_BEST), .usage = "list.best(formula)",
     .doc = "The member with the highest value, the first on a tie. An empty list is treated as by first."},
    {ON_LIST(least, BUILTIN_LEAST), .usage = "list.least(formula)",
     .doc = "The member with the lowest value, the first on a tie. An empty list is treated as by first."},
    {ON_LIST(sort, BUILTIN_SORT), .usage = "list.sort(formula)",
     .doc = "The members from the lowest value to the highest. Ties keep their order."},
    {ON_LIST(take, BUILTIN_TAKE), .usage = "list.take(n)", .doc = "The first n members, or all if there are fewer."},
    {ON_LIST(drop, BUILTIN_DROP), .usage = "list.drop(n)", .doc = "The members after the first n."},
    {ON_LIST(of, BUILTIN_OF), .usage = "list.of(class_or_tag)",
     .doc = "The members of that class or with that tag, as a list of that type."},
    {ON_LIST(pick, BUILTIN_PICK), .impure = true, .draws = true, .bare = true, .overloaded = true, .usage = "list.pick",
     .doc = "A member chosen by chance. An error for an empty list."},
    {LIST_CALL(pick, list_pick_weighted, OPERAND_NUMBER_FORMULA, RESULT_MEMBER), .impure = true, .draws = true,
     .usage = "list.pick(weight)",
     .doc = "A member chosen with odds in proportion to the weights. A negative weight or a total of 0 is an error."},
    {LIST_CALL(shuffle, list_shuffle, OPERAND_NONE, RESULT_LIST), .impure = true, .draws = true,
     .usage = "list.shuffle", .doc = "The members in an order chosen by chance."},
    {LIST_CALL(distinct, list_distinct, OPERAND_ANY_FORMULA, RESULT_LIST), .bare = true,
     .usage = "list.distinct(formula)",
     .doc = "The first member for each value of the formula; bare, the members without their repeats."},
    {LIST_CALL(index, list_index, OPERAND_MEMBER, RESULT_NUMBER), .usage = "list.index(x)",
     .doc = "The position, from 0, of the first member that equals x. An error if none does."},
    {LIST_CALL(without, list_omit, OPERAND_NUMBER, RESULT_LIST), .usage = "list.without(i)",
     .doc = "All but the member at that position, which must exist."},
    {LIST_CALL(reverse, list_reverse, OPERAND_NONE, RESULT_LIST), .usage = "list.reverse",
     .doc = "The members from back to front."},
    {LIST_CALL(flatten, list_flatten, OPERAND_NONE, RESULT_JOINED), .usage = "list.flatten",
     .doc = "A list of lists, joined into one."},
    {LIST_CALL(product, list_product, OPERAND_NUMBER_FORMULA, RESULT_NUMBER), .bare = true,
     .usage = "list.product(formula)",
     .doc = "The formula's values multiplied from left to right; bare, the members. 1 for an empty list."},
    {LIST_CALL(join, list_join_text, OPERAND_TEXT, RESULT_TEXT), .usage = "list.join(text)",
     .doc = "The members as print shows them, with that text between."},

    {ON_MAP(count, BUILTIN_KEY_COUNT), .usage = "map.count", .doc = "How many keys it has."},
    {ON_MAP(keys, BUILTIN_KEYS), .usage = "map.keys", .doc = "Its keys, in order."},
    {ON_MAP(values, BUILTIN_VALUES), .usage = "map.values", .doc = "Its values, in the order of their keys."},
    {ON_MAP(get, BUILTIN_GET), .usage = "map.get(key, fallback)",
     .doc = "The key's value, or the fallback if it has no such key."},

    {ALONE(unique, BUILTIN_UNIQUE), .usage = "unique(class_or_tag, formula)",
     .doc = "In an item: whether it is the first of that kind in owner.equipped or, with a formula, the one for which "
            "that is highest. False with no owner."},

    {ON_HOLDER(equip, BUILTIN_EQUIP), .usage = "holder.equip(item)", .doc = "Attaches the item and runs its on_equip."},
    {ON_HOLDER(unequip, BUILTIN_UNEQUIP), .usage = "holder.unequip(item)",
     .doc = "Detaches the item and runs its on_unequip."},
    {ON_HOLDER(replace, BUILTIN_REPLACE), .usage = "holder.replace(old, new)",
     .doc = "Unequips one item and equips another, and clamps the unit's fields once, at the end."},
    {ALONE(wait, BUILTIN_WAIT), .impure = true, .usage = "wait(seconds)",
     .doc = "Moves now on, and runs the ticks and expiries that fall due."},
    {ALONE(destroy, BUILTIN_DESTROY), .impure = true, .usage = "destroy(object)",
     .doc = "Unequips the object if it is held. Every reference to it, and to the items that it held, becomes none."},
    {ALONE(copy, BUILTIN_COPY), .impure = true, .yields = true, .usage = "copy(object)",
     .doc = "A new object of its class with the same fields, holding copies of what it holds."},
    {ALONE(load, BUILTIN_LOAD), .impure = true, .usage = "load(class, \"file.csv\", field = \"Column\", ...)",
     .doc = "In a script: a list with one new object for each row of the table."},
};

const size_t builtin_count = COUNT_OF(builtins);

const struct builtin *builtin_find(const char *name, enum builtin_receiver receiver) {
  for (size_t index = 0; index < builtin_count; index++) {
    if (builtins[index].receiver == receiver && strcmp(builtins[index].name, name) == 0) {
      return &builtins[index];
    }
  }
  return NULL;
}
