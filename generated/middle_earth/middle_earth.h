/* The C interface of middle_earth. Middle-earth encounters. Heroes meet villains, with weapons, armour, remedies and magic.

   Written by lolgen: change the spec, not this file. lol.h has worlds, errors, lists, items and saves.

   Each class is a typed handle, and its `handle` is what lol.h takes. A member's functions are named after the
   class that first declares it: <class>_as_<parent> casts up, and <class>_from_handle casts any way, giving none
   if the object is not of the class. A function that ends in _with also takes the arguments that have defaults.
   Numbers count in millionths, so write 35 * LOL_ONE for 35. */
#ifndef LOL_GAME_middle_earth_H
#define LOL_GAME_middle_earth_H

#include "lol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Give this to lol_world_create. */
extern const lol_game middle_earth_game;
/* Gives its address, for a language that can call a function but not name a variable. */
const lol_game *middle_earth_get_game(void);

typedef enum middle_earth_element {
  MIDDLE_EARTH_ELEMENT_FIRE,
  MIDDLE_EARTH_ELEMENT_WATER,
  MIDDLE_EARTH_ELEMENT_EARTH,
  MIDDLE_EARTH_ELEMENT_AIR
} middle_earth_element;

typedef enum middle_earth_outcome {
  MIDDLE_EARTH_OUTCOME_HEROES,
  MIDDLE_EARTH_OUTCOME_VILLAINS,
  MIDDLE_EARTH_OUTCOME_DRAW
} middle_earth_outcome;

#define MIDDLE_EARTH_STUDY_GAIN (5 * LOL_ONE)
#define MIDDLE_EARTH_GEM_ATTACK (15 * LOL_ONE)
#define MIDDLE_EARTH_CURE_POINTS (5 * LOL_ONE)

typedef struct middle_earth_character { lol_handle handle; } middle_earth_character;
typedef struct middle_earth_hero { lol_handle handle; } middle_earth_hero;
typedef struct middle_earth_wizard { lol_handle handle; } middle_earth_wizard;
typedef struct middle_earth_elf { lol_handle handle; } middle_earth_elf;
typedef struct middle_earth_dwarf { lol_handle handle; } middle_earth_dwarf;
typedef struct middle_earth_villain { lol_handle handle; } middle_earth_villain;
typedef struct middle_earth_orc { lol_handle handle; } middle_earth_orc;
typedef struct middle_earth_demon { lol_handle handle; } middle_earth_demon;
typedef struct middle_earth_dragon { lol_handle handle; } middle_earth_dragon;
typedef struct middle_earth_gear { lol_handle handle; } middle_earth_gear;
typedef struct middle_earth_weapon { lol_handle handle; } middle_earth_weapon;
typedef struct middle_earth_sword { lol_handle handle; } middle_earth_sword;
typedef struct middle_earth_axe { lol_handle handle; } middle_earth_axe;
typedef struct middle_earth_bow { lol_handle handle; } middle_earth_bow;
typedef struct middle_earth_guard { lol_handle handle; } middle_earth_guard;
typedef struct middle_earth_helmet { lol_handle handle; } middle_earth_helmet;
typedef struct middle_earth_shield { lol_handle handle; } middle_earth_shield;
typedef struct middle_earth_spiked_shield { lol_handle handle; } middle_earth_spiked_shield;
typedef struct middle_earth_armour { lol_handle handle; } middle_earth_armour;
typedef struct middle_earth_healing_herb { lol_handle handle; } middle_earth_healing_herb;
typedef struct middle_earth_dark_sword { lol_handle handle; } middle_earth_dark_sword;
typedef struct middle_earth_assembly { lol_handle handle; } middle_earth_assembly;
typedef struct middle_earth_compound { lol_handle handle; } middle_earth_compound;
typedef struct middle_earth_asclepius_staff { lol_handle handle; } middle_earth_asclepius_staff;
typedef struct middle_earth_magic_staff { lol_handle handle; } middle_earth_magic_staff;
typedef struct middle_earth_spell_book { lol_handle handle; } middle_earth_spell_book;
typedef struct middle_earth_gem { lol_handle handle; } middle_earth_gem;
typedef struct middle_earth_spell { lol_handle handle; } middle_earth_spell;
typedef struct middle_earth_fireball { lol_handle handle; } middle_earth_fireball;
typedef struct middle_earth_ward { lol_handle handle; } middle_earth_ward;
typedef struct middle_earth_mend { lol_handle handle; } middle_earth_mend;
typedef struct middle_earth_referee { lol_handle handle; } middle_earth_referee;
typedef struct middle_earth_storyteller { lol_handle handle; } middle_earth_storyteller;

/* ---- character: abstract unit ----
   Anyone who can fight. Health 0 is death. */

typedef struct middle_earth_character_options {
  LOL_OPTIONAL(lol_number) base_attack;
  LOL_OPTIONAL(lol_number) base_defence;
  LOL_OPTIONAL(lol_number) max_health;
  LOL_OPTIONAL(lol_number) health;
  /* victory_points (whole) */
  LOL_OPTIONAL(lol_number) victory_points;
  /* name: What a storyteller calls this character. */
  LOL_OPTIONAL(const char *) name;
  /* items ([gear]) */
  LOL_OPTIONAL(lol_list) items;
} middle_earth_character_options;
middle_earth_character middle_earth_character_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list middle_earth_character_list_of(const middle_earth_character *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status middle_earth_character_base_attack(lol_world *world, middle_earth_character self, lol_number *result);
lol_status middle_earth_character_set_base_attack(lol_world *world, middle_earth_character self, lol_number value);

lol_status middle_earth_character_base_defence(lol_world *world, middle_earth_character self, lol_number *result);
lol_status middle_earth_character_set_base_defence(lol_world *world, middle_earth_character self, lol_number value);

lol_status middle_earth_character_max_health(lol_world *world, middle_earth_character self, lol_number *result);
lol_status middle_earth_character_set_max_health(lol_world *world, middle_earth_character self, lol_number value);

lol_status middle_earth_character_health(lol_world *world, middle_earth_character self, lol_number *result);
lol_status middle_earth_character_set_health(lol_world *world, middle_earth_character self, lol_number value);

/* result (whole) */
lol_status middle_earth_character_victory_points(lol_world *world, middle_earth_character self, lol_number *result);
lol_status middle_earth_character_set_victory_points(lol_world *world, middle_earth_character self, lol_number value);

/* What a storyteller calls this character. */
lol_status middle_earth_character_name(lol_world *world, middle_earth_character self, const char **result);
lol_status middle_earth_character_set_name(lol_world *world, middle_earth_character self, const char *value);

lol_status middle_earth_character_attack(lol_world *world, middle_earth_character self, lol_number *result);

lol_status middle_earth_character_defence(lol_world *world, middle_earth_character self, lol_number *result);

lol_status middle_earth_character_recovery(lol_world *world, middle_earth_character self, lol_number *result);

lol_status middle_earth_character_alive(lol_world *world, middle_earth_character self, bool *result);

/* Does its attack less the target's defence. A killer takes all the victim's points. */
lol_status middle_earth_character_strike(lol_world *world, middle_earth_character self, middle_earth_character target);

lol_status middle_earth_character_cure(lol_world *world, middle_earth_character self);

lol_status middle_earth_character_recover(lol_world *world, middle_earth_character self);

lol_status middle_earth_character_give(lol_world *world, middle_earth_character self, middle_earth_gear gift, middle_earth_character receiver);

/* ---- hero: abstract unit, extends character ---- */

middle_earth_hero middle_earth_hero_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_character middle_earth_hero_as_character(middle_earth_hero self) { middle_earth_character result = {self.handle}; return result; }
static inline lol_list middle_earth_hero_list_of(const middle_earth_hero *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* ---- wizard: unit, extends hero ----
   The only one for whom magical gear works unaided. */

typedef middle_earth_character_options middle_earth_wizard_options;
lol_status middle_earth_wizard_create(lol_world *world, middle_earth_wizard *result);
lol_status middle_earth_wizard_create_with(lol_world *world, const middle_earth_wizard_options *options, middle_earth_wizard *result);
middle_earth_wizard middle_earth_wizard_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_hero middle_earth_wizard_as_hero(middle_earth_wizard self) { middle_earth_hero result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_wizard_as_character(middle_earth_wizard self) { middle_earth_character result = {self.handle}; return result; }

lol_status middle_earth_wizard_study(lol_world *world, middle_earth_wizard self);

/* ---- elf: unit, extends hero ---- */

typedef middle_earth_character_options middle_earth_elf_options;
lol_status middle_earth_elf_create(lol_world *world, middle_earth_elf *result);
lol_status middle_earth_elf_create_with(lol_world *world, const middle_earth_elf_options *options, middle_earth_elf *result);
middle_earth_elf middle_earth_elf_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_hero middle_earth_elf_as_hero(middle_earth_elf self) { middle_earth_hero result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_elf_as_character(middle_earth_elf self) { middle_earth_character result = {self.handle}; return result; }

/* ---- dwarf: unit, extends hero ---- */

typedef middle_earth_character_options middle_earth_dwarf_options;
lol_status middle_earth_dwarf_create(lol_world *world, middle_earth_dwarf *result);
lol_status middle_earth_dwarf_create_with(lol_world *world, const middle_earth_dwarf_options *options, middle_earth_dwarf *result);
middle_earth_dwarf middle_earth_dwarf_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_hero middle_earth_dwarf_as_hero(middle_earth_dwarf self) { middle_earth_hero result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_dwarf_as_character(middle_earth_dwarf self) { middle_earth_character result = {self.handle}; return result; }

/* ---- villain: abstract unit, extends character ---- */

middle_earth_villain middle_earth_villain_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_character middle_earth_villain_as_character(middle_earth_villain self) { middle_earth_character result = {self.handle}; return result; }
static inline lol_list middle_earth_villain_list_of(const middle_earth_villain *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* ---- orc: unit, extends villain ---- */

typedef middle_earth_character_options middle_earth_orc_options;
lol_status middle_earth_orc_create(lol_world *world, middle_earth_orc *result);
lol_status middle_earth_orc_create_with(lol_world *world, const middle_earth_orc_options *options, middle_earth_orc *result);
middle_earth_orc middle_earth_orc_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_villain middle_earth_orc_as_villain(middle_earth_orc self) { middle_earth_villain result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_orc_as_character(middle_earth_orc self) { middle_earth_character result = {self.handle}; return result; }

/* ---- demon: unit, extends villain ---- */

typedef middle_earth_character_options middle_earth_demon_options;
lol_status middle_earth_demon_create(lol_world *world, middle_earth_demon *result);
lol_status middle_earth_demon_create_with(lol_world *world, const middle_earth_demon_options *options, middle_earth_demon *result);
middle_earth_demon middle_earth_demon_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_villain middle_earth_demon_as_villain(middle_earth_demon self) { middle_earth_villain result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_demon_as_character(middle_earth_demon self) { middle_earth_character result = {self.handle}; return result; }

/* ---- dragon: unit, extends villain ---- */

typedef middle_earth_character_options middle_earth_dragon_options;
lol_status middle_earth_dragon_create(lol_world *world, middle_earth_dragon *result);
lol_status middle_earth_dragon_create_with(lol_world *world, const middle_earth_dragon_options *options, middle_earth_dragon *result);
middle_earth_dragon middle_earth_dragon_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_villain middle_earth_dragon_as_villain(middle_earth_dragon self) { middle_earth_villain result = {self.handle}; return result; }
static inline middle_earth_character middle_earth_dragon_as_character(middle_earth_dragon self) { middle_earth_character result = {self.handle}; return result; }

/* ---- gear: abstract item ----
   Anyone can carry any gear, but magical gear works only for a wizard. */

middle_earth_gear middle_earth_gear_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list middle_earth_gear_list_of(const middle_earth_gear *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status middle_earth_gear_offence(lol_world *world, middle_earth_gear self, lol_number *result);

lol_status middle_earth_gear_protection(lol_world *world, middle_earth_gear self, lol_number *result);

lol_status middle_earth_gear_healing(lol_world *world, middle_earth_gear self, lol_number *result);

lol_status middle_earth_gear_magical(lol_world *world, middle_earth_gear self, bool *result);

lol_status middle_earth_gear_usable(lol_world *world, middle_earth_gear self, bool *result);

/* ---- weapon: abstract item, extends gear ----
   Adds its power to attack. */

middle_earth_weapon middle_earth_weapon_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_weapon_as_gear(middle_earth_weapon self) { middle_earth_gear result = {self.handle}; return result; }

lol_status middle_earth_weapon_power(lol_world *world, middle_earth_weapon self, lol_number *result);
lol_status middle_earth_weapon_set_power(lol_world *world, middle_earth_weapon self, lol_number value);

/* ---- sword: item, extends weapon ----
   A plain blade. */

typedef struct middle_earth_sword_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_sword_options;
lol_status middle_earth_sword_create(lol_world *world, middle_earth_sword *result);
lol_status middle_earth_sword_create_with(lol_world *world, const middle_earth_sword_options *options, middle_earth_sword *result);
middle_earth_sword middle_earth_sword_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_weapon middle_earth_sword_as_weapon(middle_earth_sword self) { middle_earth_weapon result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_sword_as_gear(middle_earth_sword self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- axe: item, extends weapon ----
   The heaviest of the plain weapons. */

typedef struct middle_earth_axe_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_axe_options;
lol_status middle_earth_axe_create(lol_world *world, middle_earth_axe *result);
lol_status middle_earth_axe_create_with(lol_world *world, const middle_earth_axe_options *options, middle_earth_axe *result);
middle_earth_axe middle_earth_axe_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_weapon middle_earth_axe_as_weapon(middle_earth_axe self) { middle_earth_weapon result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_axe_as_gear(middle_earth_axe self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- bow: item, extends weapon ----
   The lightest of the plain weapons. */

typedef struct middle_earth_bow_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_bow_options;
lol_status middle_earth_bow_create(lol_world *world, middle_earth_bow *result);
lol_status middle_earth_bow_create_with(lol_world *world, const middle_earth_bow_options *options, middle_earth_bow *result);
middle_earth_bow middle_earth_bow_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_weapon middle_earth_bow_as_weapon(middle_earth_bow self) { middle_earth_weapon result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_bow_as_gear(middle_earth_bow self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- guard: abstract item, extends gear ----
   Adds its power to defence. */

middle_earth_guard middle_earth_guard_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_guard_as_gear(middle_earth_guard self) { middle_earth_gear result = {self.handle}; return result; }

lol_status middle_earth_guard_power(lol_world *world, middle_earth_guard self, lol_number *result);
lol_status middle_earth_guard_set_power(lol_world *world, middle_earth_guard self, lol_number value);

/* ---- helmet: item, extends guard ----
   Guards the head. */

typedef struct middle_earth_helmet_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_helmet_options;
lol_status middle_earth_helmet_create(lol_world *world, middle_earth_helmet *result);
lol_status middle_earth_helmet_create_with(lol_world *world, const middle_earth_helmet_options *options, middle_earth_helmet *result);
middle_earth_helmet middle_earth_helmet_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_guard middle_earth_helmet_as_guard(middle_earth_helmet self) { middle_earth_guard result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_helmet_as_gear(middle_earth_helmet self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- shield: item, extends guard ----
   Turns a blow aside. */

typedef struct middle_earth_shield_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_shield_options;
lol_status middle_earth_shield_create(lol_world *world, middle_earth_shield *result);
lol_status middle_earth_shield_create_with(lol_world *world, const middle_earth_shield_options *options, middle_earth_shield *result);
middle_earth_shield middle_earth_shield_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_guard middle_earth_shield_as_guard(middle_earth_shield self) { middle_earth_guard result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_shield_as_gear(middle_earth_shield self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- spiked_shield: item, extends shield ----
   A shield that is also a weapon. */

typedef middle_earth_shield_options middle_earth_spiked_shield_options;
lol_status middle_earth_spiked_shield_create(lol_world *world, middle_earth_spiked_shield *result);
lol_status middle_earth_spiked_shield_create_with(lol_world *world, const middle_earth_spiked_shield_options *options, middle_earth_spiked_shield *result);
middle_earth_spiked_shield middle_earth_spiked_shield_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_shield middle_earth_spiked_shield_as_shield(middle_earth_spiked_shield self) { middle_earth_shield result = {self.handle}; return result; }
static inline middle_earth_guard middle_earth_spiked_shield_as_guard(middle_earth_spiked_shield self) { middle_earth_guard result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_spiked_shield_as_gear(middle_earth_spiked_shield self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- armour: item, extends guard ----
   Guards the body. */

typedef struct middle_earth_armour_options {
  LOL_OPTIONAL(lol_number) power;
} middle_earth_armour_options;
lol_status middle_earth_armour_create(lol_world *world, middle_earth_armour *result);
lol_status middle_earth_armour_create_with(lol_world *world, const middle_earth_armour_options *options, middle_earth_armour *result);
middle_earth_armour middle_earth_armour_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_guard middle_earth_armour_as_guard(middle_earth_armour self) { middle_earth_guard result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_armour_as_gear(middle_earth_armour self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- healing_herb: item, extends gear ----
   Heals after every round, and is never used up. */

lol_status middle_earth_healing_herb_create(lol_world *world, middle_earth_healing_herb *result);
middle_earth_healing_herb middle_earth_healing_herb_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_healing_herb_as_gear(middle_earth_healing_herb self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- dark_sword: item, extends gear ----
   Worthless until gems are set in it. */

typedef struct middle_earth_dark_sword_options {
  /* items ([gem]) */
  LOL_OPTIONAL(lol_list) items;
} middle_earth_dark_sword_options;
lol_status middle_earth_dark_sword_create(lol_world *world, middle_earth_dark_sword *result);
lol_status middle_earth_dark_sword_create_with(lol_world *world, const middle_earth_dark_sword_options *options, middle_earth_dark_sword *result);
middle_earth_dark_sword middle_earth_dark_sword_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_dark_sword_as_gear(middle_earth_dark_sword self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- assembly: abstract item, extends gear ----
   Gear that is worth the sum of the gear inside it. */

typedef struct middle_earth_assembly_options {
  /* items ([gear]) */
  LOL_OPTIONAL(lol_list) items;
} middle_earth_assembly_options;
middle_earth_assembly middle_earth_assembly_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_assembly_as_gear(middle_earth_assembly self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- compound: item, extends assembly ----
   Two or more parts made into one. It is magical if any part is. */

typedef struct middle_earth_compound_options {
  /* parts (whole): How many it has. Bounds are read whenever a part goes in or out, so this one can refuse the change. */
  LOL_OPTIONAL(lol_number) parts;
  /* items ([gear]) */
  LOL_OPTIONAL(lol_list) items;
} middle_earth_compound_options;
lol_status middle_earth_compound_create(lol_world *world, middle_earth_compound *result);
lol_status middle_earth_compound_create_with(lol_world *world, const middle_earth_compound_options *options, middle_earth_compound *result);
middle_earth_compound middle_earth_compound_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_assembly middle_earth_compound_as_assembly(middle_earth_compound self) { middle_earth_assembly result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_compound_as_gear(middle_earth_compound self) { middle_earth_gear result = {self.handle}; return result; }

/* How many it has. Bounds are read whenever a part goes in or out, so this one can refuse the change.
   result (whole) */
lol_status middle_earth_compound_parts(lol_world *world, middle_earth_compound self, lol_number *result);
lol_status middle_earth_compound_set_parts(lol_world *world, middle_earth_compound self, lol_number value);

/* result (whole) */
lol_status middle_earth_compound_parts_left(lol_world *world, middle_earth_compound self, lol_number *result);

/* ---- asclepius_staff: item, extends assembly ----
   Lets anyone use the magical gear that is combined with it. */

typedef middle_earth_assembly_options middle_earth_asclepius_staff_options;
lol_status middle_earth_asclepius_staff_create(lol_world *world, middle_earth_asclepius_staff *result);
lol_status middle_earth_asclepius_staff_create_with(lol_world *world, const middle_earth_asclepius_staff_options *options, middle_earth_asclepius_staff *result);
middle_earth_asclepius_staff middle_earth_asclepius_staff_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_assembly middle_earth_asclepius_staff_as_assembly(middle_earth_asclepius_staff self) { middle_earth_assembly result = {self.handle}; return result; }
static inline middle_earth_gear middle_earth_asclepius_staff_as_gear(middle_earth_asclepius_staff self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- magic_staff: item, extends gear ---- */

lol_status middle_earth_magic_staff_create(lol_world *world, middle_earth_magic_staff *result);
middle_earth_magic_staff middle_earth_magic_staff_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_magic_staff_as_gear(middle_earth_magic_staff self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- spell_book: item, extends gear ----
   Worth the sum of its spells. */

typedef struct middle_earth_spell_book_options {
  /* items ([spell]) */
  LOL_OPTIONAL(lol_list) items;
} middle_earth_spell_book_options;
lol_status middle_earth_spell_book_create(lol_world *world, middle_earth_spell_book *result);
lol_status middle_earth_spell_book_create_with(lol_world *world, const middle_earth_spell_book_options *options, middle_earth_spell_book *result);
middle_earth_spell_book middle_earth_spell_book_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_gear middle_earth_spell_book_as_gear(middle_earth_spell_book self) { middle_earth_gear result = {self.handle}; return result; }

/* ---- gem: item ----
   Not gear, so nobody can carry one except in a dark sword. */

lol_status middle_earth_gem_create(lol_world *world, middle_earth_element element, middle_earth_gem *result);
middle_earth_gem middle_earth_gem_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list middle_earth_gem_list_of(const middle_earth_gem *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status middle_earth_gem_element(lol_world *world, middle_earth_gem self, middle_earth_element *result);
lol_status middle_earth_gem_set_element(lol_world *world, middle_earth_gem self, middle_earth_element value);

/* ---- spell: abstract item ----
   A page of a spell book. */

middle_earth_spell middle_earth_spell_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list middle_earth_spell_list_of(const middle_earth_spell *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status middle_earth_spell_offence(lol_world *world, middle_earth_spell self, lol_number *result);

lol_status middle_earth_spell_protection(lol_world *world, middle_earth_spell self, lol_number *result);

lol_status middle_earth_spell_healing(lol_world *world, middle_earth_spell self, lol_number *result);

/* ---- fireball: item, extends spell ---- */

lol_status middle_earth_fireball_create(lol_world *world, middle_earth_fireball *result);
middle_earth_fireball middle_earth_fireball_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_spell middle_earth_fireball_as_spell(middle_earth_fireball self) { middle_earth_spell result = {self.handle}; return result; }

/* ---- ward: item, extends spell ---- */

lol_status middle_earth_ward_create(lol_world *world, middle_earth_ward *result);
middle_earth_ward middle_earth_ward_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_spell middle_earth_ward_as_spell(middle_earth_ward self) { middle_earth_spell result = {self.handle}; return result; }

/* ---- mend: item, extends spell ---- */

lol_status middle_earth_mend_create(lol_world *world, middle_earth_mend *result);
middle_earth_mend middle_earth_mend_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_spell middle_earth_mend_as_spell(middle_earth_mend self) { middle_earth_spell result = {self.handle}; return result; }

/* ---- referee: unit ----
   Runs an encounter in silence. Each step is an action, so that a storyteller can tell it. */

lol_status middle_earth_referee_create(lol_world *world, middle_earth_referee *result);
middle_earth_referee middle_earth_referee_from_handle(const lol_world *world, lol_handle handle);

/* heroes ([hero])
   villains ([villain]) */
lol_status middle_earth_referee_encounter(lol_world *world, middle_earth_referee self, lol_list heroes, lol_list villains, middle_earth_outcome *result);

/* Each villain strikes one hero, each hero strikes every villain, and then all recover.
   heroes ([hero])
   villains ([villain]) */
lol_status middle_earth_referee_fight_round(lol_world *world, middle_earth_referee self, lol_list heroes, lol_list villains);

lol_status middle_earth_referee_blow(lol_world *world, middle_earth_referee self, middle_earth_character attacker, middle_earth_character target);

lol_status middle_earth_referee_rest(lol_world *world, middle_earth_referee self, middle_earth_character fighter);

lol_status middle_earth_referee_reward(lol_world *world, middle_earth_referee self, middle_earth_hero victor);

/* ---- storyteller: unit, extends referee ----
   A referee who tells each blow, and lets half a second pass before it. */

typedef struct middle_earth_storyteller_options {
  /* rounds (whole) */
  LOL_OPTIONAL(lol_number) rounds;
  /* cast ([character]) */
  LOL_OPTIONAL(lol_list) cast;
} middle_earth_storyteller_options;
lol_status middle_earth_storyteller_create(lol_world *world, middle_earth_storyteller *result);
lol_status middle_earth_storyteller_create_with(lol_world *world, const middle_earth_storyteller_options *options, middle_earth_storyteller *result);
middle_earth_storyteller middle_earth_storyteller_from_handle(const lol_world *world, lol_handle handle);
static inline middle_earth_referee middle_earth_storyteller_as_referee(middle_earth_storyteller self) { middle_earth_referee result = {self.handle}; return result; }

/* result (whole) */
lol_status middle_earth_storyteller_rounds(lol_world *world, middle_earth_storyteller self, lol_number *result);
lol_status middle_earth_storyteller_set_rounds(lol_world *world, middle_earth_storyteller self, lol_number value);

/* result ([character]) */
lol_status middle_earth_storyteller_cast(lol_world *world, middle_earth_storyteller self, lol_list *result);
lol_status middle_earth_storyteller_set_cast(lol_world *world, middle_earth_storyteller self, lol_list value);

/* Introduces one side and stands it in files of six. The nameless are numbered.
   side ([character]) */
lol_status middle_earth_storyteller_line_up(lol_world *world, middle_earth_storyteller self, lol_list side, const char *team, lol_number front, lol_number rear);

typedef struct middle_earth_storyteller_announce_options {
  LOL_OPTIONAL(const char *) indent;
} middle_earth_storyteller_announce_options;
lol_status middle_earth_storyteller_announce(lol_world *world, middle_earth_storyteller self, const char *news);
lol_status middle_earth_storyteller_announce_with(lol_world *world, middle_earth_storyteller self, const char *news, const middle_earth_storyteller_announce_options *options);

/* ---- Rules ---- */

/* Rounds until one side is dead, or until a round changes nobody's health.
   heroes ([hero])
   villains ([villain]) */
lol_status middle_earth_encounter(lol_world *world, lol_list heroes, lol_list villains, middle_earth_outcome *result);

/* One round of an encounter.
   heroes ([hero])
   villains ([villain]) */
lol_status middle_earth_fight_round(lol_world *world, lol_list heroes, lol_list villains);

/* ---- Events ----
   Each _read gives false for an event of another name. What an event lacks is zero, none or empty. */

typedef struct middle_earth_blow_event {
  middle_earth_character who;
  middle_earth_character target;
  lol_number amount;
} middle_earth_blow_event;
bool middle_earth_blow_event_read(lol_world *world, const lol_event *event, middle_earth_blow_event *result);

typedef struct middle_earth_enter_event {
  middle_earth_character who;
  lol_number x;
  lol_number y;
  const char *team;
  const char *name;
  lol_number health;
  lol_number max_health;
  lol_number size;
} middle_earth_enter_event;
bool middle_earth_enter_event_read(lol_world *world, const lol_event *event, middle_earth_enter_event *result);

typedef struct middle_earth_field_event {
  lol_number width;
  lol_number height;
} middle_earth_field_event;
bool middle_earth_field_event_read(lol_world *world, const lol_event *event, middle_earth_field_event *result);

typedef struct middle_earth_heal_event {
  middle_earth_character who;
  lol_number health;
} middle_earth_heal_event;
bool middle_earth_heal_event_read(lol_world *world, const lol_event *event, middle_earth_heal_event *result);

typedef struct middle_earth_leave_event {
  middle_earth_character who;
  bool gone;
} middle_earth_leave_event;
bool middle_earth_leave_event_read(lol_world *world, const lol_event *event, middle_earth_leave_event *result);

typedef struct middle_earth_news_event {
  const char *text;
} middle_earth_news_event;
bool middle_earth_news_event_read(lol_world *world, const lol_event *event, middle_earth_news_event *result);

typedef struct middle_earth_wound_event {
  middle_earth_character who;
  lol_number health;
} middle_earth_wound_event;
bool middle_earth_wound_event_read(lol_world *world, const lol_event *event, middle_earth_wound_event *result);

#ifdef __cplusplus
}
#endif

#endif
