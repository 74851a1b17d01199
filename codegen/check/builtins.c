/* The table of built-in functions. */
#include "codegen/check/builtins.h"

#include "codegen/base/memory.h"
#include "lol_number.h"

#include <string.h>

#define NUMERIC(word, count, variant)                                                                                  \
  .name = #word, .form = BUILTIN_NUMERIC, .arity = (count), .runtime_name = "lol_" #word, .runtime.variant = lol_##word
#define ALONE(word, its_form) .name = #word, .receiver = BUILTIN_ALONE, .form = (its_form)
#define ON_LIST(word, its_form) .name = #word, .receiver = BUILTIN_ON_LIST, .form = (its_form)
#define ON_HOLDER(word, its_form) .name = #word, .receiver = BUILTIN_ON_HOLDER, .form = (its_form), .impure = true

const struct builtin builtins[] = {
    {NUMERIC(min, 2, of_two), .variadic = true, .usage = "min(a, b, ...)", .doc = "The lowest of two or more numbers."},
    {NUMERIC(max, 2, of_two), .variadic = true, .usage = "max(a, b, ...)",
     .doc = "The highest of two or more numbers."},
    {NUMERIC(clamp, 3, of_three), .usage = "clamp(x, low, high)",
     .doc = "x, kept between low and high. If the two cross, low wins."},
    {NUMERIC(abs, 1, of_one), .usage = "abs(x)", .doc = "x without its sign."},
    {NUMERIC(floor, 1, of_one), .usage = "floor(x)", .doc = "x rounded down to a whole number."},
    {NUMERIC(ceil, 1, of_one), .usage = "ceil(x)", .doc = "x rounded up to a whole number."},
    {NUMERIC(round, 1, of_one), .usage = "round(x)", .doc = "The nearest whole number. A half goes away from zero."},
    {NUMERIC(sqrt, 1, of_one), .usage = "sqrt(x)", .doc = "The square root. An error below 0."},
    {NUMERIC(mod, 2, of_two), .usage = "mod(a, b)",
     .doc = "What is left of a after dividing by b, with the sign of b. An error if b is 0."},
    {NUMERIC(pow, 2, of_two), .usage = "pow(x, n)",
     .doc = "x to the power n, rounded at each multiplication. n must be whole and not negative."},
    {NUMERIC(random, 2, of_two), .impure = true, .usage = "random(a, b)",
     .doc = "A whole number from a to b, both included. An error if either has a fraction or b is below a."},
    {NUMERIC(chance, 1, of_one), .impure = true, .gives_bool = true, .usage = "chance(odds)",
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
            "list of objects, and otherwise an error."},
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
    {ON_LIST(pick, BUILTIN_PICK), .impure = true, .bare = true, .usage = "list.pick",
     .doc = "A member chosen by chance. An error for an empty list."},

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
