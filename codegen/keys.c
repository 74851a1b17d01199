/* The keys that each map of a spec may have. */
#include "codegen/keys.h"

#include "codegen/base/memory.h"

#include <string.h>

static const struct key of_spec[] = {
    {"format", KEY_FORMAT, .doc = "The version of the spec format: 1."},
    {"game", KEY_NAME, .doc = "The game's name: the prefix of its C symbols, and what a script's game line names."},
    {"doc", KEY_TEXT, .doc = "What this game or file is about."},
    {"include", KEY_FILES, .doc = "Other YAML or CSV files, globs, or tables to import, relative to this file."},
    {"constants", KEY_FORMULA, .is_map = true, .doc = "Named values, worked out when the game is built."},
    {"enums", KEY_NAMES, .is_map = true, .doc = "Named lists of choices. A value is written with its enum: color.red."},
    {"units", KEY_UNIT, .is_map = true, .doc = "The classes of things that have stats and may carry items."},
    {"items", KEY_ITEM, .is_map = true, .doc = "The classes of things that can be equipped."},
    {"mixins", KEY_MIXIN, .is_map = true, .doc = "Pieces of classes, which a class takes with its key with."},
    {"rules", KEY_ACTION, .is_map = true, .doc = "Functions of the game as a whole, each in the form of an action."},
    {"examples", KEY_STATEMENTS, .is_map = true, .doc = "Tests by title. Each runs in a fresh world with seed 0."},
    {"renamed", KEY_RENAMES,
     .doc = "For older saves, old name: new name. As bag: pouch, hero.gold: coins or rank.serf: peasant."},
    {"patch", KEY_PATCH, .doc = "Only in a mod: changes to constants, rules, classes and mixins, by name."},
};

static const struct key of_class[] = {
    {"doc", KEY_TEXT, .in_mixin = MIXIN_KEEPS, .doc = "What this class is."},
    {"extends", KEY_CLASS_NAME, .in_mixin = MIXIN_CANNOT_HAVE,
     .doc = "The parent class. All is inherited but abstract, doc and examples."},
    {"with", KEY_NAMES, .in_mixin = MIXIN_KEEPS, .yields = true,
     .doc = "The mixins that it takes, in order. Each is also a tag."},
    {"abstract", KEY_FLAG, .in_mixin = MIXIN_CANNOT_HAVE,
     .doc = "If true, it cannot be created, and may leave stats and actions to its subclasses."},
    {"tags", KEY_NAMES, .in_mixin = MIXIN_STANDS_BESIDE,
     .doc = "Names to test with is, of and unique. They add to those of the parent."},
    {"fields", KEY_FIELD, .is_map = true,
     .doc = "Stored state: name: default, or name: {type, default, min, max, better}."},
    {"stats", KEY_STAT, .is_map = true,
     .doc = "Computed, read-only values: name: formula, or name: {type, takes, own, final}."},
    {"actions", KEY_ACTION, .is_map = true, .doc = "What it can do: name: statements, or name: {takes, gives, do}."},
    {"on_create", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE,
     .doc = "Runs once the fields of a new object are set."},
    {"holds", KEY_ITEM_NAME, .in_mixin = MIXIN_CANNOT_HAVE,
     .doc = "The item class that it may hold. It gains items, equipped, equip, unequip and replace."},
    {"slots", KEY_FORMULA, .is_map = true, .doc = "How many held items may name each slot."},
    {"accepts", KEY_FORMULA, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .yields = true,
     .doc = "message: condition, checked just after the item it goes into this holder or anything inside it."},
    {"among", KEY_FORMULA, .units_only = true, .yields = true,
     .doc = "The units, and lists of units, whose auras can reach this one and whose triggers can hear it."},
    {"auras", KEY_AURA, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .yields = true,
     .doc = "Changes to the stats of the units that have the owner among their among."},
    {"examples", KEY_STATEMENTS, .in_mixin = MIXIN_KEEPS, .is_map = true,
     .doc = "Tests of this class by title. Each runs in a fresh world with seed 0."},
    {"base", KEY_MODIFIER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_only = true,
     .doc = "Added to the owner's stats, as part of their base."},
    {"bonus", KEY_MODIFIER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_only = true,
     .doc = "Added to the owner's stats, on top of their base."},
    {"percent", KEY_MODIFIER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_only = true,
     .doc = "Shares by which the owner's stats grow. Those of all items are added up first."},
    {"multiply", KEY_MODIFIER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_only = true,
     .doc = "Factors on the owner's stats, applied one at a time after the percentages."},
    {"on_equip", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE, .items_only = true,
     .doc = "Runs just after the item is attached."},
    {"on_unequip", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE, .items_only = true,
     .doc = "Runs just after the item is detached. Its owner is the unit just left."},
    {"requires", KEY_FORMULA, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_only = true,
     .doc = "message: condition. The first that is false keeps the item off a unit."},
    {"while", KEY_FORMULA, .items_only = true, .yields = true,
     .doc = "A condition. While it is false, the item's modifiers, auras, triggers and ticks are off."},
    {"slot", KEY_SLOTS, .items_only = true, .doc = "The slot of its holder that it takes, or a list of several."},
    {"stacks", KEY_STACKS, .items_only = true,
     .doc = "How many of exactly this class one holder may have. One more destroys the oldest."},
    {"renews", KEY_RENEWS, .items_only = true,
     .doc = "If true, one more than stacks allows gives its time to the oldest instead; if soonest, to the one "
            "with the least time left."},
    {"on_renew", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE, .items_only = true, .yields = true,
     .doc = "Runs on the item that stays when one more than stacks allows comes. That one is it, and is destroyed."},
    {"contents", KEY_CHOICE, .items_only = true, .choices = {"inert", "active"},
     .doc = "Whether what this item holds counts as equipped (active) or does nothing (inert)."},
    {"before", KEY_TRIGGER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_first = true,
     .doc = "Runs before that action of the owner. It may change the arguments, or cancel."},
    {"after", KEY_TRIGGER, .in_mixin = MIXIN_STANDS_BESIDE, .is_map = true, .items_first = true,
     .doc = "Runs after that action of the owner, with its arguments and its result."},
    {"priority", KEY_FORMULA, .items_first = true,
     .doc = "Triggers run from the highest priority to the lowest. The default is 0."},
    {"lasts", KEY_FORMULA, .items_first = true,
     .doc = "Seconds from equipping an item, or creating a unit, until on_expire runs and it is destroyed."},
    {"on_expire", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE, .items_first = true,
     .doc = "Runs when the time in lasts is up."},
    {"every", KEY_EVERY, .items_first = true,
     .doc = "Seconds between runs of on_tick while the item is equipped, or the unit lives."},
    {"on_tick", KEY_STATEMENTS, .in_mixin = MIXIN_STANDS_BESIDE, .items_first = true,
     .doc = "Runs once in each period of every."},
};

static const struct key of_field[] = {
    {"doc", KEY_TEXT, .doc = "What this field means."},
    {"type", KEY_TYPE, .doc = "Its type. Without this it is the default's, or else number."},
    {"default", KEY_FORMULA, .doc = "Its first value. With no default, the constructor must give it."},
    {"min", KEY_FORMULA, .doc = "The lowest value that it may have. It wins over max."},
    {"max", KEY_FORMULA, .doc = "The highest value that it may have."},
    {"better", KEY_CHOICE, .choices = {"higher", "lower"},
     .doc = "Which way is good for the object, so that an audit can tell an exploit from a cost."},
};

static const struct key of_stat[] = {
    {"doc", KEY_TEXT, .doc = "What this stat means."},
    {"type", KEY_TYPE, .doc = "Its type. Without this it is that of its first formula."},
    {"takes", KEY_ARGUMENT, .is_map = true,
     .doc = "Its arguments in order, which own, final and every share may read."},
    {"own", KEY_FORMULA, .doc = "Its value before items modify it, or the word abstract."},
    {"final", KEY_FORMULA, .doc = "A last step, for caps and rounding. It gets the modified value as it."},
};

static const struct key of_action[] = {
    {"doc", KEY_TEXT, .doc = "What this does."},
    {"takes", KEY_ARGUMENT, .is_map = true, .doc = "Its arguments in order: name: type, or name: {type, default}."},
    {"gives", KEY_TYPE, .doc = "The type of what it returns."},
    {"host", KEY_FLAG, .doc = "Only in a rule: if true, a program may bind a C function to run in place of its do."},
    {"do", KEY_STATEMENTS, .doc = "Its statements."},
};

static const struct key of_argument[] = {
    {"doc", KEY_TEXT, .doc = "What this argument means."},
    {"type", KEY_TYPE, .doc = "Its type."},
    {"default", KEY_FORMULA,
     .doc = "Its value where a call leaves it out. It may read self and the earlier arguments."},
};

static const struct key of_trigger[] = {
    {"doc", KEY_TEXT, .doc = "What this trigger is for."},
    {"do", KEY_STATEMENTS, .doc = "Its statements."},
    {"of", KEY_AUDIENCE, .doc = "A class or tag. It hears each such unit, as it, that has the owner among its among."},
    {"if", KEY_FORMULA, .doc = "A condition, read just before the trigger would run."},
    {"cooldown", KEY_FORMULA, .doc = "Seconds before it can run again."},
    {"priority", KEY_FORMULA, .doc = "A constant, in place of the priority of its class."},
};

static const struct key of_aura[] = {
    {"doc", KEY_TEXT, .doc = "What this aura is for."},
    {"to", KEY_AUDIENCE, .doc = "The class or tag of the units that it can change."},
    {"if", KEY_FORMULA, .doc = "A condition on the unit, which is it."},
    {"bonus", KEY_MODIFIER, .is_map = true, .doc = "Added to the unit's stats."},
    {"percent", KEY_MODIFIER, .is_map = true, .doc = "Shares by which the unit's stats grow."},
    {"multiply", KEY_MODIFIER, .is_map = true, .doc = "Factors on the unit's stats."},
    {"unique", KEY_FLAG, .doc = "If true, a unit takes only the strongest share of the unique auras of this name."},
};

static const struct key of_stacks[] = {
    {"most", KEY_FORMULA, .doc = "How many one holder may have. It may read owner, and is read at each equip."},
    {"per", KEY_NAME, .doc = "A field. Only those count whose field equals the newcomer's."},
};

static const struct key of_every[] = {
    {"period", KEY_FORMULA, .doc = "Seconds between runs of on_tick."},
    {"live", KEY_FLAG, .doc = "If true, the period is read again after each tick."},
};

static const struct key of_import[] = {
    {"table", KEY_NAME, .doc = "The path of an .xlsx workbook, a .json file, or a text with separators."},
    {"sheet", KEY_NAME, .doc = "In a workbook, the sheet. In JSON, the dotted path to the rows."},
    {"extends", KEY_NAME, .doc = "The parent of each row that does not name its own."},
    {"name", KEY_NAME, .doc = "The column that names a row. The default is name."},
    {"prefix", KEY_TEXT, .doc = "Put before the name of each class."},
    {"skip", KEY_NAMES, .doc = "Rows to leave out, by their naming cell."},
    {"columns", KEY_COLUMN, .is_map = true,
     .doc = "Which column gives what: target: column, or target: {from, number or text}."},
    {"constant", KEY_NAME, .doc = "Makes the table a constant of this name, with its keys in the first column."},
    {"type", KEY_NAME, .doc = "The type of that constant: a map, or a map of maps for a grid."},
};

static const struct key of_column[] = {
    {"from", KEY_NAME, .doc = "The column."},
    {"number", KEY_FORMULA, .doc = "A formula for the value, in which it is the cell as a number."},
    {"text", KEY_FORMULA, .doc = "A formula for the value, in which it is the cell as a text."},
};

const struct key_table import_keys = {"an import", of_import, COUNT_OF(of_import)};
const struct key_table column_keys = {"a column", of_column, COUNT_OF(of_column)};
const struct key_table trigger_keys = {"a trigger", of_trigger, COUNT_OF(of_trigger)};
const struct key_table aura_keys = {"an aura", of_aura, COUNT_OF(of_aura)};
const struct key_table stacks_keys = {"'stacks'", of_stacks, COUNT_OF(of_stacks)};
const struct key_table every_keys = {"'every'", of_every, COUNT_OF(of_every)};
const struct key_table spec_keys = {"a spec", of_spec, COUNT_OF(of_spec)};
const struct key_table class_keys = {"a class", of_class, COUNT_OF(of_class)};
const struct key_table field_keys = {"a field", of_field, COUNT_OF(of_field)};
const struct key_table stat_keys = {"a stat", of_stat, COUNT_OF(of_stat)};
const struct key_table action_keys = {"an action or rule", of_action, COUNT_OF(of_action)};
const struct key_table argument_keys = {"an argument", of_argument, COUNT_OF(of_argument)};

const struct key *key_find(const struct key_table *table, const char *name) {
  for (size_t index = 0; index < table->count; index++) {
    if (table->keys[index].name[0] == name[0] && strcmp(table->keys[index].name, name) == 0) {
      return &table->keys[index];
    }
  }
  return NULL;
}

const struct key_table *long_form_keys(enum key_value value) {
  switch (value) {
  case KEY_FIELD:
    return &field_keys;
  case KEY_STAT:
    return &stat_keys;
  case KEY_ACTION:
    return &action_keys;
  case KEY_ARGUMENT:
    return &argument_keys;
  case KEY_TRIGGER:
    return &trigger_keys;
  case KEY_AURA:
    return &aura_keys;
  case KEY_STACKS:
    return &stacks_keys;
  case KEY_EVERY:
    return &every_keys;
  default:
    return NULL;
  }
}

const char *main_key(enum key_value value) {
  switch (value) {
  case KEY_FIELD:
    return "default";
  case KEY_STAT:
    return "own";
  case KEY_ACTION:
  case KEY_TRIGGER:
    return "do";
  case KEY_STACKS:
    return "most";
  case KEY_EVERY:
    return "period";
  case KEY_ARGUMENT:
    return "type";
  default:
    return NULL;
  }
}

bool key_declares_names(const struct key *key) {
  return key->is_map && key->value != KEY_STATEMENTS;
}

bool is_mostly_short(enum key_value value) {
  return value == KEY_TRIGGER || value == KEY_STACKS || value == KEY_EVERY;
}
