/* The C interface of arena. An auto-battler. Two teams buy heroes, arm them, and watch them fight along one lane.
   A new hero is one row of heroes.csv. A new item is one entry of gear.yaml, and a new trait one of traits.yaml.


   Written by lolgen: change the spec, not this file. lol.h has worlds, errors, lists, items and saves.

   Each class is a typed handle, and its `handle` is what lol.h takes. A member's functions are named after the
   class that first declares it: <class>_as_<parent> casts up, and <class>_from_handle casts any way, giving none
   if the object is not of the class. A function that ends in _with also takes the arguments that have defaults.
   Numbers count in millionths, so write 35 * LOL_ONE for 35. */
#ifndef LOL_GAME_arena_H
#define LOL_GAME_arena_H

#include "lol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Give this to lol_world_create. */
extern const lol_game arena_game;
/* Gives its address, for a language that can call a function but not name a variable. */
const lol_game *arena_get_game(void);

typedef enum arena_harm {
  ARENA_HARM_BLOW,
  ARENA_HARM_SPELL,
  ARENA_HARM_BACKLASH
} arena_harm;

#define ARENA_BEAT (INT64_C(250000)) /* 0.25 */
#define ARENA_STRIDE (INT64_C(500000)) /* 0.5 */
#define ARENA_TIME_LIMIT (45 * LOL_ONE)
#define ARENA_WARM_UP (2 * LOL_ONE)
#define ARENA_MIDLINE (7 * LOL_ONE)
#define ARENA_ROWS {(3 * LOL_ONE), (4 * LOL_ONE), (2 * LOL_ONE), (5 * LOL_ONE), (1 * LOL_ONE), (6 * LOL_ONE)}
#define ARENA_ROOM (3 * LOL_ONE)
#define ARENA_CARDS (5 * LOL_ONE)
#define ARENA_COPIES {{(1 * LOL_ONE), (24 * LOL_ONE)}, {(2 * LOL_ONE), (16 * LOL_ONE)}, {(3 * LOL_ONE), (9 * LOL_ONE)}}
#define ARENA_APPEAL {{(1 * LOL_ONE), {{(1 * LOL_ONE), (10 * LOL_ONE)}, {(2 * LOL_ONE), (0 * LOL_ONE)}, {(3 * LOL_ONE), (0 * LOL_ONE)}}}, {(2 * LOL_ONE), {{(1 * LOL_ONE), (8 * LOL_ONE)}, {(2 * LOL_ONE), (3 * LOL_ONE)}, {(3 * LOL_ONE), (0 * LOL_ONE)}}}, {(3 * LOL_ONE), {{(1 * LOL_ONE), (6 * LOL_ONE)}, {(2 * LOL_ONE), (5 * LOL_ONE)}, {(3 * LOL_ONE), (2 * LOL_ONE)}}}, {(4 * LOL_ONE), {{(1 * LOL_ONE), (3 * LOL_ONE)}, {(2 * LOL_ONE), (6 * LOL_ONE)}, {(3 * LOL_ONE), (6 * LOL_ONE)}}}, {(5 * LOL_ONE), {{(1 * LOL_ONE), (1 * LOL_ONE)}, {(2 * LOL_ONE), (5 * LOL_ONE)}, {(3 * LOL_ONE), (12 * LOL_ONE)}}}}
#define ARENA_AFFIX_ODDS {{(0 * LOL_ONE), (55 * LOL_ONE)}, {(1 * LOL_ONE), (33 * LOL_ONE)}, {(2 * LOL_ONE), (12 * LOL_ONE)}}
#define ARENA_INCOME (4 * LOL_ONE)
#define ARENA_FINDS (2 * LOL_ONE)
#define ARENA_INTERVAL (3 * LOL_ONE)

typedef struct arena_team { lol_handle handle; } arena_team;
typedef struct arena_fighter { lol_handle handle; } arena_fighter;
typedef struct arena_hero { lol_handle handle; } arena_hero;
typedef struct arena_gatekeeper { lol_handle handle; } arena_gatekeeper;
typedef struct arena_slinger { lol_handle handle; } arena_slinger;
typedef struct arena_hedge_nurse { lol_handle handle; } arena_hedge_nurse;
typedef struct arena_boar_rider { lol_handle handle; } arena_boar_rider;
typedef struct arena_latch_thief { lol_handle handle; } arena_latch_thief;
typedef struct arena_ash_caller { lol_handle handle; } arena_ash_caller;
typedef struct arena_moth_queen { lol_handle handle; } arena_moth_queen;
typedef struct arena_bone_smith { lol_handle handle; } arena_bone_smith;
typedef struct arena_minion { lol_handle handle; } arena_minion;
typedef struct arena_dusk_moth { lol_handle handle; } arena_dusk_moth;
typedef struct arena_bone_hound { lol_handle handle; } arena_bone_hound;
typedef struct arena_effect { lol_handle handle; } arena_effect;
typedef struct arena_jam { lol_handle handle; } arena_jam;
typedef struct arena_burn { lol_handle handle; } arena_burn;
typedef struct arena_gear { lol_handle handle; } arena_gear;
typedef struct arena_whetstone { lol_handle handle; } arena_whetstone;
typedef struct arena_buckler { lol_handle handle; } arena_buckler;
typedef struct arena_quill { lol_handle handle; } arena_quill;
typedef struct arena_ember { lol_handle handle; } arena_ember;
typedef struct arena_titan_cleaver { lol_handle handle; } arena_titan_cleaver;
typedef struct arena_leech_axe { lol_handle handle; } arena_leech_axe;
typedef struct arena_storm_spur { lol_handle handle; } arena_storm_spur;
typedef struct arena_cinder_brand { lol_handle handle; } arena_cinder_brand;
typedef struct arena_bramble_coat { lol_handle handle; } arena_bramble_coat;
typedef struct arena_rally_flag { lol_handle handle; } arena_rally_flag;
typedef struct arena_mirror_charm { lol_handle handle; } arena_mirror_charm;
typedef struct arena_frost_bell { lol_handle handle; } arena_frost_bell;
typedef struct arena_gossip_shell { lol_handle handle; } arena_gossip_shell;
typedef struct arena_mourning_lamp { lol_handle handle; } arena_mourning_lamp;
typedef struct arena_briar_crown { lol_handle handle; } arena_briar_crown;
typedef struct arena_quarry_maul { lol_handle handle; } arena_quarry_maul;
typedef struct arena_affix { lol_handle handle; } arena_affix;
typedef struct arena_prefix { lol_handle handle; } arena_prefix;
typedef struct arena_keen { lol_handle handle; } arena_keen;
typedef struct arena_hale { lol_handle handle; } arena_hale;
typedef struct arena_suffix { lol_handle handle; } arena_suffix;
typedef struct arena_of_haste { lol_handle handle; } arena_of_haste;
typedef struct arena_of_thirst { lol_handle handle; } arena_of_thirst;
typedef struct arena_trait { lol_handle handle; } arena_trait;
typedef struct arena_ironsworn { lol_handle handle; } arena_ironsworn;
typedef struct arena_outrider { lol_handle handle; } arena_outrider;
typedef struct arena_wildkin { lol_handle handle; } arena_wildkin;
typedef struct arena_hollow { lol_handle handle; } arena_hollow;
typedef struct arena_shop { lol_handle handle; } arena_shop;
typedef struct arena_coach { lol_handle handle; } arena_coach;

/* ---- team: unit ----
   One player's side. It holds one of every trait, asleep until enough heroes share it. */

typedef struct arena_team_options {
  LOL_OPTIONAL(const char *) colour;
  /* members ([fighter]) */
  LOL_OPTIONAL(lol_list) members;
  LOL_OPTIONAL(arena_team) foes;
  /* gold (whole) */
  LOL_OPTIONAL(lol_number) gold;
  /* level (whole) */
  LOL_OPTIONAL(lol_number) level;
  /* items ([trait]) */
  LOL_OPTIONAL(lol_list) items;
} arena_team_options;
lol_status arena_team_create(lol_world *world, arena_team *result);
lol_status arena_team_create_with(lol_world *world, const arena_team_options *options, arena_team *result);
arena_team arena_team_from_handle(const lol_world *world, lol_handle handle);

lol_status arena_team_colour(lol_world *world, arena_team self, const char **result);
lol_status arena_team_set_colour(lol_world *world, arena_team self, const char *value);

/* result ([fighter]) */
lol_status arena_team_members(lol_world *world, arena_team self, lol_list *result);
lol_status arena_team_set_members(lol_world *world, arena_team self, lol_list value);

lol_status arena_team_foes(lol_world *world, arena_team self, arena_team *result);
lol_status arena_team_set_foes(lol_world *world, arena_team self, arena_team value);

/* result (whole) */
lol_status arena_team_gold(lol_world *world, arena_team self, lol_number *result);
lol_status arena_team_set_gold(lol_world *world, arena_team self, lol_number value);

/* result (whole) */
lol_status arena_team_level(lol_world *world, arena_team self, lol_number *result);
lol_status arena_team_set_level(lol_world *world, arena_team self, lol_number value);

/* result ([fighter]) */
lol_status arena_team_living(lol_world *world, arena_team self, lol_list *result);

/* result ([class of hero]) */
lol_status arena_team_roster(lol_world *world, arena_team self, lol_list *result);

/* result ([trait]) */
lol_status arena_team_awake(lol_world *world, arena_team self, lol_list *result);

lol_status arena_team_enlist(lol_world *world, arena_team self, arena_fighter who);

/* ---- fighter: abstract unit ----
   Anyone on the field. Its team's traits reach it, and so does the gear of everyone still standing. */

typedef struct arena_fighter_options {
  LOL_OPTIONAL(arena_team) side;
  LOL_OPTIONAL(lol_number) x;
  /* row: Where a replay draws it across the lane. No rule reads it. */
  LOL_OPTIONAL(lol_number) row;
  LOL_OPTIONAL(lol_number) health;
  /* alive: Stored, since every aura asks for it, and to read health is to work out max_health with all its auras. */
  LOL_OPTIONAL(bool) alive;
  LOL_OPTIONAL(lol_number) next_blow;
  LOL_OPTIONAL(lol_number) next_cast;
  LOL_OPTIONAL(lol_number) dealt;
  /* items ([effect]) */
  LOL_OPTIONAL(lol_list) items;
} arena_fighter_options;
arena_fighter arena_fighter_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list arena_fighter_list_of(const arena_fighter *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status arena_fighter_side(lol_world *world, arena_fighter self, arena_team *result);
lol_status arena_fighter_set_side(lol_world *world, arena_fighter self, arena_team value);

lol_status arena_fighter_x(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_x(lol_world *world, arena_fighter self, lol_number value);

/* Where a replay draws it across the lane. No rule reads it. */
lol_status arena_fighter_row(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_row(lol_world *world, arena_fighter self, lol_number value);

lol_status arena_fighter_health(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_health(lol_world *world, arena_fighter self, lol_number value);

/* Stored, since every aura asks for it, and to read health is to work out max_health with all its auras. */
lol_status arena_fighter_alive(lol_world *world, arena_fighter self, bool *result);
lol_status arena_fighter_set_alive(lol_world *world, arena_fighter self, bool value);

lol_status arena_fighter_next_blow(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_next_blow(lol_world *world, arena_fighter self, lol_number value);

lol_status arena_fighter_next_cast(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_next_cast(lol_world *world, arena_fighter self, lol_number value);

lol_status arena_fighter_dealt(lol_world *world, arena_fighter self, lol_number *result);
lol_status arena_fighter_set_dealt(lol_world *world, arena_fighter self, lol_number value);

/* result ([class of trait]) */
lol_status arena_fighter_traits(lol_world *world, arena_fighter self, lol_list *result);

lol_status arena_fighter_max_health(lol_world *world, arena_fighter self, lol_number *result);

lol_status arena_fighter_attack(lol_world *world, arena_fighter self, lol_number *result);

lol_status arena_fighter_armour(lol_world *world, arena_fighter self, lol_number *result);

lol_status arena_fighter_power(lol_world *world, arena_fighter self, lol_number *result);

lol_status arena_fighter_reach(lol_world *world, arena_fighter self, lol_number *result);

/* Blows a second. */
lol_status arena_fighter_speed(lol_world *world, arena_fighter self, lol_number *result);

/* The odds that a blow counts double. */
lol_status arena_fighter_crit(lol_world *world, arena_fighter self, lol_number *result);

/* Scales the harm that it does. */
lol_status arena_fighter_might(lol_world *world, arena_fighter self, arena_harm kind, arena_fighter foe, lol_number *result);

/* Where a replay draws it along the lane. */
lol_status arena_fighter_spot(lol_world *world, arena_fighter self, lol_number *result);

lol_status arena_fighter_gap(lol_world *world, arena_fighter self, arena_fighter other, lol_number *result);

lol_status arena_fighter_appear(lol_world *world, arena_fighter self);

/* Walk towards the nearest foe. Once in reach, cast every 6 seconds and strike as often as speed allows. */
lol_status arena_fighter_act(lol_world *world, arena_fighter self);

lol_status arena_fighter_cast(lol_world *world, arena_fighter self, arena_fighter foe);

lol_status arena_fighter_strike(lol_world *world, arena_fighter self, arena_fighter foe, lol_number *result);

/* Gives the health lost. Armour softens blows only, and 100 of it halves them. */
lol_status arena_fighter_suffer(lol_world *world, arena_fighter self, lol_number amount, arena_harm kind, arena_fighter source, lol_number *result);

lol_status arena_fighter_heal(lol_world *world, arena_fighter self, lol_number amount);

lol_status arena_fighter_rest(lol_world *world, arena_fighter self);

lol_status arena_fighter_die(lol_world *world, arena_fighter self);

/* ---- hero: abstract unit, extends fighter ----
   A fighter that the shop sells. Each is a row of heroes.csv. */

arena_hero arena_hero_from_handle(const lol_world *world, lol_handle handle);
static inline arena_fighter arena_hero_as_fighter(arena_hero self) { arena_fighter result = {self.handle}; return result; }

lol_status arena_hero_cost(lol_world *world, arena_hero self, lol_number *result);

/* ---- gatekeeper: unit, extends hero ----
   Stands in the way. */

typedef arena_fighter_options arena_gatekeeper_options;
lol_status arena_gatekeeper_create(lol_world *world, arena_gatekeeper *result);
lol_status arena_gatekeeper_create_with(lol_world *world, const arena_gatekeeper_options *options, arena_gatekeeper *result);
arena_gatekeeper arena_gatekeeper_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_gatekeeper_as_hero(arena_gatekeeper self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_gatekeeper_as_fighter(arena_gatekeeper self) { arena_fighter result = {self.handle}; return result; }

/* ---- slinger: unit, extends hero ----
   Cheap harm from far away. */

typedef arena_fighter_options arena_slinger_options;
lol_status arena_slinger_create(lol_world *world, arena_slinger *result);
lol_status arena_slinger_create_with(lol_world *world, const arena_slinger_options *options, arena_slinger *result);
arena_slinger arena_slinger_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_slinger_as_hero(arena_slinger self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_slinger_as_fighter(arena_slinger self) { arena_fighter result = {self.handle}; return result; }

/* ---- hedge_nurse: unit, extends hero ----
   Keeps the front line standing. */

typedef arena_fighter_options arena_hedge_nurse_options;
lol_status arena_hedge_nurse_create(lol_world *world, arena_hedge_nurse *result);
lol_status arena_hedge_nurse_create_with(lol_world *world, const arena_hedge_nurse_options *options, arena_hedge_nurse *result);
arena_hedge_nurse arena_hedge_nurse_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_hedge_nurse_as_hero(arena_hedge_nurse self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_hedge_nurse_as_fighter(arena_hedge_nurse self) { arena_fighter result = {self.handle}; return result; }

/* ---- boar_rider: unit, extends hero ----
   Hits hard and can take a hit. */

typedef arena_fighter_options arena_boar_rider_options;
lol_status arena_boar_rider_create(lol_world *world, arena_boar_rider *result);
lol_status arena_boar_rider_create_with(lol_world *world, const arena_boar_rider_options *options, arena_boar_rider *result);
arena_boar_rider arena_boar_rider_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_boar_rider_as_hero(arena_boar_rider self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_boar_rider_as_fighter(arena_boar_rider self) { arena_fighter result = {self.handle}; return result; }

/* ---- latch_thief: unit, extends hero ----
   The answer to a well-armed foe. */

typedef arena_fighter_options arena_latch_thief_options;
lol_status arena_latch_thief_create(lol_world *world, arena_latch_thief *result);
lol_status arena_latch_thief_create_with(lol_world *world, const arena_latch_thief_options *options, arena_latch_thief *result);
arena_latch_thief arena_latch_thief_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_latch_thief_as_hero(arena_latch_thief self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_latch_thief_as_fighter(arena_latch_thief self) { arena_fighter result = {self.handle}; return result; }

/* ---- ash_caller: unit, extends hero ----
   Punishes a crowd. */

typedef arena_fighter_options arena_ash_caller_options;
lol_status arena_ash_caller_create(lol_world *world, arena_ash_caller *result);
lol_status arena_ash_caller_create_with(lol_world *world, const arena_ash_caller_options *options, arena_ash_caller *result);
arena_ash_caller arena_ash_caller_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_ash_caller_as_hero(arena_ash_caller self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_ash_caller_as_fighter(arena_ash_caller self) { arena_fighter result = {self.handle}; return result; }

/* ---- moth_queen: unit, extends hero ----
   Her moths are quick and frail. */

typedef arena_fighter_options arena_moth_queen_options;
lol_status arena_moth_queen_create(lol_world *world, arena_moth_queen *result);
lol_status arena_moth_queen_create_with(lol_world *world, const arena_moth_queen_options *options, arena_moth_queen *result);
arena_moth_queen arena_moth_queen_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_moth_queen_as_hero(arena_moth_queen self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_moth_queen_as_fighter(arena_moth_queen self) { arena_fighter result = {self.handle}; return result; }

/* result (class of minion) */
lol_status arena_moth_queen_summons(lol_world *world, arena_moth_queen self, const char **result);

/* ---- bone_smith: unit, extends hero ----
   His hounds soak up blows. */

typedef arena_fighter_options arena_bone_smith_options;
lol_status arena_bone_smith_create(lol_world *world, arena_bone_smith *result);
lol_status arena_bone_smith_create_with(lol_world *world, const arena_bone_smith_options *options, arena_bone_smith *result);
arena_bone_smith arena_bone_smith_from_handle(const lol_world *world, lol_handle handle);
static inline arena_hero arena_bone_smith_as_hero(arena_bone_smith self) { arena_hero result = {self.handle}; return result; }
static inline arena_fighter arena_bone_smith_as_fighter(arena_bone_smith self) { arena_fighter result = {self.handle}; return result; }

/* result (class of minion) */
lol_status arena_bone_smith_summons(lol_world *world, arena_bone_smith self, const char **result);

/* ---- minion: abstract unit, extends fighter ----
   A fighter that is summoned, and falls after 8 seconds. */

arena_minion arena_minion_from_handle(const lol_world *world, lol_handle handle);
static inline arena_fighter arena_minion_as_fighter(arena_minion self) { arena_fighter result = {self.handle}; return result; }

/* ---- dusk_moth: unit, extends minion ---- */

typedef arena_fighter_options arena_dusk_moth_options;
lol_status arena_dusk_moth_create(lol_world *world, arena_dusk_moth *result);
lol_status arena_dusk_moth_create_with(lol_world *world, const arena_dusk_moth_options *options, arena_dusk_moth *result);
arena_dusk_moth arena_dusk_moth_from_handle(const lol_world *world, lol_handle handle);
static inline arena_minion arena_dusk_moth_as_minion(arena_dusk_moth self) { arena_minion result = {self.handle}; return result; }
static inline arena_fighter arena_dusk_moth_as_fighter(arena_dusk_moth self) { arena_fighter result = {self.handle}; return result; }

/* ---- bone_hound: unit, extends minion ---- */

typedef arena_fighter_options arena_bone_hound_options;
lol_status arena_bone_hound_create(lol_world *world, arena_bone_hound *result);
lol_status arena_bone_hound_create_with(lol_world *world, const arena_bone_hound_options *options, arena_bone_hound *result);
arena_bone_hound arena_bone_hound_from_handle(const lol_world *world, lol_handle handle);
static inline arena_minion arena_bone_hound_as_minion(arena_bone_hound self) { arena_minion result = {self.handle}; return result; }
static inline arena_fighter arena_bone_hound_as_fighter(arena_bone_hound self) { arena_fighter result = {self.handle}; return result; }

/* ---- effect: abstract item ----
   Anything that a fighter carries or suffers from. */

arena_effect arena_effect_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list arena_effect_list_of(const arena_effect *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* ---- jam: item, extends effect ----
   For 4 seconds the fighter's gear does nothing. */

lol_status arena_jam_create(lol_world *world, arena_jam *result);
arena_jam arena_jam_from_handle(const lol_world *world, lol_handle handle);
static inline arena_effect arena_jam_as_effect(arena_jam self) { arena_effect result = {self.handle}; return result; }

/* ---- burn: item, extends effect ----
   12 harm a second for 3 seconds. Each foe can keep one alight. */

lol_status arena_burn_create(lol_world *world, arena_fighter lit_by, arena_burn *result);
arena_burn arena_burn_from_handle(const lol_world *world, lol_handle handle);
static inline arena_effect arena_burn_as_effect(arena_burn self) { arena_effect result = {self.handle}; return result; }

lol_status arena_burn_lit_by(lol_world *world, arena_burn self, arena_fighter *result);
lol_status arena_burn_set_lit_by(lol_world *world, arena_burn self, arena_fighter value);

/* ---- gear: abstract item, extends effect ----
   A fighter has room for three. Its recipe says how it is forged, and drop_weight how often it is found. */

typedef struct arena_gear_options {
  /* items ([affix]) */
  LOL_OPTIONAL(lol_list) items;
} arena_gear_options;
arena_gear arena_gear_from_handle(const lol_world *world, lol_handle handle);
static inline arena_effect arena_gear_as_effect(arena_gear self) { arena_effect result = {self.handle}; return result; }

/* result ([class of gear]) */
lol_status arena_gear_recipe(lol_world *world, arena_gear self, lol_list *result);

lol_status arena_gear_drop_weight(lol_world *world, arena_gear self, lol_number *result);

/* How many slots it takes. */
lol_status arena_gear_bulk(lol_world *world, arena_gear self, lol_number *result);

lol_status arena_gear_label(lol_world *world, arena_gear self, const char **result);

/* ---- whetstone: item, extends gear ---- */

typedef arena_gear_options arena_whetstone_options;
lol_status arena_whetstone_create(lol_world *world, arena_whetstone *result);
lol_status arena_whetstone_create_with(lol_world *world, const arena_whetstone_options *options, arena_whetstone *result);
arena_whetstone arena_whetstone_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_whetstone_as_gear(arena_whetstone self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_whetstone_as_effect(arena_whetstone self) { arena_effect result = {self.handle}; return result; }

/* ---- buckler: item, extends gear ---- */

typedef arena_gear_options arena_buckler_options;
lol_status arena_buckler_create(lol_world *world, arena_buckler *result);
lol_status arena_buckler_create_with(lol_world *world, const arena_buckler_options *options, arena_buckler *result);
arena_buckler arena_buckler_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_buckler_as_gear(arena_buckler self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_buckler_as_effect(arena_buckler self) { arena_effect result = {self.handle}; return result; }

/* ---- quill: item, extends gear ---- */

typedef arena_gear_options arena_quill_options;
lol_status arena_quill_create(lol_world *world, arena_quill *result);
lol_status arena_quill_create_with(lol_world *world, const arena_quill_options *options, arena_quill *result);
arena_quill arena_quill_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_quill_as_gear(arena_quill self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_quill_as_effect(arena_quill self) { arena_effect result = {self.handle}; return result; }

/* ---- ember: item, extends gear ---- */

typedef arena_gear_options arena_ember_options;
lol_status arena_ember_create(lol_world *world, arena_ember *result);
lol_status arena_ember_create_with(lol_world *world, const arena_ember_options *options, arena_ember *result);
arena_ember arena_ember_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_ember_as_gear(arena_ember self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_ember_as_effect(arena_ember self) { arena_effect result = {self.handle}; return result; }

/* ---- titan_cleaver: item, extends gear ----
   Blows do 30% more to a foe with more maximum health than the wielder. */

typedef arena_gear_options arena_titan_cleaver_options;
lol_status arena_titan_cleaver_create(lol_world *world, arena_titan_cleaver *result);
lol_status arena_titan_cleaver_create_with(lol_world *world, const arena_titan_cleaver_options *options, arena_titan_cleaver *result);
arena_titan_cleaver arena_titan_cleaver_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_titan_cleaver_as_gear(arena_titan_cleaver self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_titan_cleaver_as_effect(arena_titan_cleaver self) { arena_effect result = {self.handle}; return result; }

/* ---- leech_axe: item, extends gear ---- */

typedef struct arena_leech_axe_options {
  LOL_OPTIONAL(lol_number) leech;
  /* items ([affix]) */
  LOL_OPTIONAL(lol_list) items;
} arena_leech_axe_options;
lol_status arena_leech_axe_create(lol_world *world, arena_leech_axe *result);
lol_status arena_leech_axe_create_with(lol_world *world, const arena_leech_axe_options *options, arena_leech_axe *result);
arena_leech_axe arena_leech_axe_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_leech_axe_as_gear(arena_leech_axe self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_leech_axe_as_effect(arena_leech_axe self) { arena_effect result = {self.handle}; return result; }

lol_status arena_leech_axe_leech(lol_world *world, arena_leech_axe self, lol_number *result);
lol_status arena_leech_axe_set_leech(lol_world *world, arena_leech_axe self, lol_number value);

/* ---- storm_spur: item, extends gear ----
   Once in 4 seconds, a blow also shocks the three nearest foes for 35. */

typedef arena_gear_options arena_storm_spur_options;
lol_status arena_storm_spur_create(lol_world *world, arena_storm_spur *result);
lol_status arena_storm_spur_create_with(lol_world *world, const arena_storm_spur_options *options, arena_storm_spur *result);
arena_storm_spur arena_storm_spur_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_storm_spur_as_gear(arena_storm_spur self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_storm_spur_as_effect(arena_storm_spur self) { arena_effect result = {self.handle}; return result; }

/* ---- cinder_brand: item, extends gear ----
   Blows set the foe burning. */

typedef arena_gear_options arena_cinder_brand_options;
lol_status arena_cinder_brand_create(lol_world *world, arena_cinder_brand *result);
lol_status arena_cinder_brand_create_with(lol_world *world, const arena_cinder_brand_options *options, arena_cinder_brand *result);
arena_cinder_brand arena_cinder_brand_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_cinder_brand_as_gear(arena_cinder_brand self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_cinder_brand_as_effect(arena_cinder_brand self) { arena_effect result = {self.handle}; return result; }

/* ---- bramble_coat: item, extends gear ---- */

typedef struct arena_bramble_coat_options {
  LOL_OPTIONAL(lol_number) barbs;
  /* items ([affix]) */
  LOL_OPTIONAL(lol_list) items;
} arena_bramble_coat_options;
lol_status arena_bramble_coat_create(lol_world *world, arena_bramble_coat *result);
lol_status arena_bramble_coat_create_with(lol_world *world, const arena_bramble_coat_options *options, arena_bramble_coat *result);
arena_bramble_coat arena_bramble_coat_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_bramble_coat_as_gear(arena_bramble_coat self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_bramble_coat_as_effect(arena_bramble_coat self) { arena_effect result = {self.handle}; return result; }

lol_status arena_bramble_coat_barbs(lol_world *world, arena_bramble_coat self, lol_number *result);
lol_status arena_bramble_coat_set_barbs(lol_world *world, arena_bramble_coat self, lol_number value);

/* ---- rally_flag: item, extends gear ----
   The bearer and allies within 2 paces gain armour and attack. Flags do not add up. */

typedef arena_gear_options arena_rally_flag_options;
lol_status arena_rally_flag_create(lol_world *world, arena_rally_flag *result);
lol_status arena_rally_flag_create_with(lol_world *world, const arena_rally_flag_options *options, arena_rally_flag *result);
arena_rally_flag arena_rally_flag_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_rally_flag_as_gear(arena_rally_flag self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_rally_flag_as_effect(arena_rally_flag self) { arena_effect result = {self.handle}; return result; }

/* ---- mirror_charm: item, extends gear ----
   Once in 10 seconds, a spell does the wearer no harm. */

typedef arena_gear_options arena_mirror_charm_options;
lol_status arena_mirror_charm_create(lol_world *world, arena_mirror_charm *result);
lol_status arena_mirror_charm_create_with(lol_world *world, const arena_mirror_charm_options *options, arena_mirror_charm *result);
arena_mirror_charm arena_mirror_charm_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_mirror_charm_as_gear(arena_mirror_charm self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_mirror_charm_as_effect(arena_mirror_charm self) { arena_effect result = {self.handle}; return result; }

/* ---- frost_bell: item, extends gear ----
   Foes within 2 paces strike a quarter slower. Bells do not add up. */

typedef arena_gear_options arena_frost_bell_options;
lol_status arena_frost_bell_create(lol_world *world, arena_frost_bell *result);
lol_status arena_frost_bell_create_with(lol_world *world, const arena_frost_bell_options *options, arena_frost_bell *result);
arena_frost_bell arena_frost_bell_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_frost_bell_as_gear(arena_frost_bell self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_frost_bell_as_effect(arena_frost_bell self) { arena_effect result = {self.handle}; return result; }

/* ---- gossip_shell: item, extends gear ----
   Each spell that a foe casts heals the wearer for 45. */

typedef arena_gear_options arena_gossip_shell_options;
lol_status arena_gossip_shell_create(lol_world *world, arena_gossip_shell *result);
lol_status arena_gossip_shell_create_with(lol_world *world, const arena_gossip_shell_options *options, arena_gossip_shell *result);
arena_gossip_shell arena_gossip_shell_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_gossip_shell_as_gear(arena_gossip_shell self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_gossip_shell_as_effect(arena_gossip_shell self) { arena_effect result = {self.handle}; return result; }

/* ---- mourning_lamp: item, extends gear ----
   Gains 25 power for each ally that falls. */

typedef struct arena_mourning_lamp_options {
  LOL_OPTIONAL(lol_number) mourned;
  /* items ([affix]) */
  LOL_OPTIONAL(lol_list) items;
} arena_mourning_lamp_options;
lol_status arena_mourning_lamp_create(lol_world *world, arena_mourning_lamp *result);
lol_status arena_mourning_lamp_create_with(lol_world *world, const arena_mourning_lamp_options *options, arena_mourning_lamp *result);
arena_mourning_lamp arena_mourning_lamp_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_mourning_lamp_as_gear(arena_mourning_lamp self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_mourning_lamp_as_effect(arena_mourning_lamp self) { arena_effect result = {self.handle}; return result; }

lol_status arena_mourning_lamp_mourned(lol_world *world, arena_mourning_lamp self, lol_number *result);
lol_status arena_mourning_lamp_set_mourned(lol_world *world, arena_mourning_lamp self, lol_number value);

/* ---- briar_crown: item, extends gear ---- */

typedef struct arena_briar_crown_options {
  LOL_OPTIONAL(lol_number) leech;
  LOL_OPTIONAL(lol_number) barbs;
  /* items ([affix]) */
  LOL_OPTIONAL(lol_list) items;
} arena_briar_crown_options;
lol_status arena_briar_crown_create(lol_world *world, arena_briar_crown *result);
lol_status arena_briar_crown_create_with(lol_world *world, const arena_briar_crown_options *options, arena_briar_crown *result);
arena_briar_crown arena_briar_crown_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_briar_crown_as_gear(arena_briar_crown self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_briar_crown_as_effect(arena_briar_crown self) { arena_effect result = {self.handle}; return result; }

lol_status arena_briar_crown_leech(lol_world *world, arena_briar_crown self, lol_number *result);
lol_status arena_briar_crown_set_leech(lol_world *world, arena_briar_crown self, lol_number value);

lol_status arena_briar_crown_barbs(lol_world *world, arena_briar_crown self, lol_number *result);
lol_status arena_briar_crown_set_barbs(lol_world *world, arena_briar_crown self, lol_number value);

/* ---- quarry_maul: item, extends gear ----
   So heavy that it takes the room of two. */

typedef arena_gear_options arena_quarry_maul_options;
lol_status arena_quarry_maul_create(lol_world *world, arena_quarry_maul *result);
lol_status arena_quarry_maul_create_with(lol_world *world, const arena_quarry_maul_options *options, arena_quarry_maul *result);
arena_quarry_maul arena_quarry_maul_from_handle(const lol_world *world, lol_handle handle);
static inline arena_gear arena_quarry_maul_as_gear(arena_quarry_maul self) { arena_gear result = {self.handle}; return result; }
static inline arena_effect arena_quarry_maul_as_effect(arena_quarry_maul self) { arena_effect result = {self.handle}; return result; }

/* ---- affix: abstract item, extends effect ----
   Its strength is rolled once, between low and high. */

typedef struct arena_affix_options {
  /* roll (whole) */
  LOL_OPTIONAL(lol_number) roll;
} arena_affix_options;
arena_affix arena_affix_from_handle(const lol_world *world, lol_handle handle);
static inline arena_effect arena_affix_as_effect(arena_affix self) { arena_effect result = {self.handle}; return result; }
static inline lol_list arena_affix_list_of(const arena_affix *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* result (whole) */
lol_status arena_affix_roll(lol_world *world, arena_affix self, lol_number *result);
lol_status arena_affix_set_roll(lol_world *world, arena_affix self, lol_number value);

lol_status arena_affix_low(lol_world *world, arena_affix self, lol_number *result);

lol_status arena_affix_high(lol_world *world, arena_affix self, lol_number *result);

lol_status arena_affix_drop_weight(lol_world *world, arena_affix self, lol_number *result);

lol_status arena_affix_label(lol_world *world, arena_affix self, const char **result);

/* ---- prefix: abstract item, extends affix ---- */

arena_prefix arena_prefix_from_handle(const lol_world *world, lol_handle handle);
static inline arena_affix arena_prefix_as_affix(arena_prefix self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_prefix_as_effect(arena_prefix self) { arena_effect result = {self.handle}; return result; }

/* ---- keen: item, extends prefix ---- */

typedef arena_affix_options arena_keen_options;
lol_status arena_keen_create(lol_world *world, arena_keen *result);
lol_status arena_keen_create_with(lol_world *world, const arena_keen_options *options, arena_keen *result);
arena_keen arena_keen_from_handle(const lol_world *world, lol_handle handle);
static inline arena_prefix arena_keen_as_prefix(arena_keen self) { arena_prefix result = {self.handle}; return result; }
static inline arena_affix arena_keen_as_affix(arena_keen self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_keen_as_effect(arena_keen self) { arena_effect result = {self.handle}; return result; }

/* ---- hale: item, extends prefix ---- */

typedef arena_affix_options arena_hale_options;
lol_status arena_hale_create(lol_world *world, arena_hale *result);
lol_status arena_hale_create_with(lol_world *world, const arena_hale_options *options, arena_hale *result);
arena_hale arena_hale_from_handle(const lol_world *world, lol_handle handle);
static inline arena_prefix arena_hale_as_prefix(arena_hale self) { arena_prefix result = {self.handle}; return result; }
static inline arena_affix arena_hale_as_affix(arena_hale self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_hale_as_effect(arena_hale self) { arena_effect result = {self.handle}; return result; }

/* ---- suffix: abstract item, extends affix ---- */

arena_suffix arena_suffix_from_handle(const lol_world *world, lol_handle handle);
static inline arena_affix arena_suffix_as_affix(arena_suffix self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_suffix_as_effect(arena_suffix self) { arena_effect result = {self.handle}; return result; }

/* ---- of_haste: item, extends suffix ---- */

typedef arena_affix_options arena_of_haste_options;
lol_status arena_of_haste_create(lol_world *world, arena_of_haste *result);
lol_status arena_of_haste_create_with(lol_world *world, const arena_of_haste_options *options, arena_of_haste *result);
arena_of_haste arena_of_haste_from_handle(const lol_world *world, lol_handle handle);
static inline arena_suffix arena_of_haste_as_suffix(arena_of_haste self) { arena_suffix result = {self.handle}; return result; }
static inline arena_affix arena_of_haste_as_affix(arena_of_haste self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_of_haste_as_effect(arena_of_haste self) { arena_effect result = {self.handle}; return result; }

/* ---- of_thirst: item, extends suffix ---- */

typedef struct arena_of_thirst_options {
  /* roll (whole) */
  LOL_OPTIONAL(lol_number) roll;
  LOL_OPTIONAL(lol_number) leech;
} arena_of_thirst_options;
lol_status arena_of_thirst_create(lol_world *world, arena_of_thirst *result);
lol_status arena_of_thirst_create_with(lol_world *world, const arena_of_thirst_options *options, arena_of_thirst *result);
arena_of_thirst arena_of_thirst_from_handle(const lol_world *world, lol_handle handle);
static inline arena_suffix arena_of_thirst_as_suffix(arena_of_thirst self) { arena_suffix result = {self.handle}; return result; }
static inline arena_affix arena_of_thirst_as_affix(arena_of_thirst self) { arena_affix result = {self.handle}; return result; }
static inline arena_effect arena_of_thirst_as_effect(arena_of_thirst self) { arena_effect result = {self.handle}; return result; }

lol_status arena_of_thirst_leech(lol_world *world, arena_of_thirst self, lol_number *result);
lol_status arena_of_thirst_set_leech(lol_world *world, arena_of_thirst self, lol_number value);

/* ---- trait: abstract item ----
   A bond that wakes when enough different heroes of one team share it. The fallen still count. */

arena_trait arena_trait_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list arena_trait_list_of(const arena_trait *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* How many heroes earn what reward.
   result (map of number to number) */
lol_status arena_trait_tiers(lol_world *world, arena_trait self, lol_map *result);

lol_status arena_trait_headcount(lol_world *world, arena_trait self, lol_number *result);

/* result ([number]) */
lol_status arena_trait_reached(lol_world *world, arena_trait self, lol_list *result);

lol_status arena_trait_reward(lol_world *world, arena_trait self, lol_number *result);

/* ---- ironsworn: item, extends trait ----
   The whole team gains armour. */

lol_status arena_ironsworn_create(lol_world *world, arena_ironsworn *result);
arena_ironsworn arena_ironsworn_from_handle(const lol_world *world, lol_handle handle);
static inline arena_trait arena_ironsworn_as_trait(arena_ironsworn self) { arena_trait result = {self.handle}; return result; }

/* ---- outrider: item, extends trait ----
   Outriders strike faster. */

lol_status arena_outrider_create(lol_world *world, arena_outrider *result);
arena_outrider arena_outrider_from_handle(const lol_world *world, lol_handle handle);
static inline arena_trait arena_outrider_as_trait(arena_outrider self) { arena_trait result = {self.handle}; return result; }

/* ---- wildkin: item, extends trait ----
   Wildkin and minions have more health. */

lol_status arena_wildkin_create(lol_world *world, arena_wildkin *result);
arena_wildkin arena_wildkin_from_handle(const lol_world *world, lol_handle handle);
static inline arena_trait arena_wildkin_as_trait(arena_wildkin self) { arena_trait result = {self.handle}; return result; }

/* ---- hollow: item, extends trait ----
   When a teammate falls, each of the hollow regains a share of its health. */

lol_status arena_hollow_create(lol_world *world, arena_hollow *result);
arena_hollow arena_hollow_from_handle(const lol_world *world, lol_handle handle);
static inline arena_trait arena_hollow_as_trait(arena_hollow self) { arena_trait result = {self.handle}; return result; }

/* ---- shop: unit ----
   Every team buys from one pool, so a hero that is bought grows scarcer for all. */

typedef struct arena_shop_options {
  /* pool (map of class of hero to whole) */
  LOL_OPTIONAL(lol_map) pool;
  /* offer ([class of hero]) */
  LOL_OPTIONAL(lol_list) offer;
} arena_shop_options;
lol_status arena_shop_create(lol_world *world, arena_shop *result);
lol_status arena_shop_create_with(lol_world *world, const arena_shop_options *options, arena_shop *result);
arena_shop arena_shop_from_handle(const lol_world *world, lol_handle handle);

/* result (map of class of hero to whole) */
lol_status arena_shop_pool(lol_world *world, arena_shop self, lol_map *result);
lol_status arena_shop_set_pool(lol_world *world, arena_shop self, lol_map value);

/* result ([class of hero]) */
lol_status arena_shop_offer(lol_world *world, arena_shop self, lol_list *result);
lol_status arena_shop_set_offer(lol_world *world, arena_shop self, lol_list value);

/* Puts the unsold cards back, and draws new ones. */
lol_status arena_shop_deal(lol_world *world, arena_shop self, arena_team buyer);

/* card (whole) */
lol_status arena_shop_buy(lol_world *world, arena_shop self, arena_team buyer, lol_number card);

/* ---- coach: unit ----
   Runs one team, and builds it around one trait. */

typedef struct arena_coach_options {
  LOL_OPTIONAL(arena_team) side;
  /* wins (whole) */
  LOL_OPTIONAL(lol_number) wins;
} arena_coach_options;
/* plan (class of trait) */
lol_status arena_coach_create(lol_world *world, const char *name, const char *plan, arena_coach *result);
lol_status arena_coach_create_with(lol_world *world, const char *name, const char *plan, const arena_coach_options *options, arena_coach *result);
arena_coach arena_coach_from_handle(const lol_world *world, lol_handle handle);

lol_status arena_coach_name(lol_world *world, arena_coach self, const char **result);
lol_status arena_coach_set_name(lol_world *world, arena_coach self, const char *value);

/* result (class of trait) */
lol_status arena_coach_plan(lol_world *world, arena_coach self, const char **result);
lol_status arena_coach_set_plan(lol_world *world, arena_coach self, const char *value);

lol_status arena_coach_side(lol_world *world, arena_coach self, arena_team *result);
lol_status arena_coach_set_side(lol_world *world, arena_coach self, arena_team value);

/* result (whole) */
lol_status arena_coach_wins(lol_world *world, arena_coach self, lol_number *result);
lol_status arena_coach_set_wins(lol_world *world, arena_coach self, lol_number value);

/* result ([hero]) */
lol_status arena_coach_heroes(lol_world *world, arena_coach self, lol_list *result);

/* A hero that the team lacks comes first, then one that fits the plan, then the dearest.
   kind (class of hero) */
lol_status arena_coach_liking(lol_world *world, arena_coach self, const char *kind, lol_number *result);

/* Buys from one deal while gold lasts. A team has room for one hero more than its level. */
lol_status arena_coach_recruit(lol_world *world, arena_coach self, arena_shop stall);

/* Gives a find to a hero who can forge it, or else to the dearest with room. With neither, it is lost. */
lol_status arena_coach_arm(lol_world *world, arena_coach self, arena_gear piece);

/* round (whole) */
lol_status arena_coach_prepare(lol_world *world, arena_coach self, arena_shop stall, lol_number round);

/* Clears the field. Minions go, and so does whatever a hero suffers from. */
lol_status arena_coach_dismiss(lol_world *world, arena_coach self);

lol_status arena_coach_tell(lol_world *world, arena_coach self, const char *news);

/* ---- Rules ---- */

/* Makes a team of these fighters, at full health.
   crew ([fighter]) */
lol_status arena_muster(lol_world *world, lol_list crew, arena_team *result);

/* The team to beat. It has every ironsworn hero, and three forged items. */
lol_status arena_iron_gate(lol_world *world, arena_team *result);

/* Sets two teams against each other, with the longest reach at the back. */
lol_status arena_face(lol_world *world, arena_team west, arena_team east);

/* Each turn everyone acts, in an order left to chance. Gives the winner, or none for a draw. */
lol_status arena_battle(lol_world *world, arena_team west, arena_team east, arena_team *result);

/* What two parts make, in either order, or none.
   a (class of gear)
   b (class of gear)
   result (class of gear) */
lol_status arena_forged_from(lol_world *world, const char *a, const char *b, const char **result);

/* Hands over a piece of gear. If it completes a recipe, the two are forged on the spot and lose their affixes. */
lol_status arena_give(lol_world *world, arena_fighter who, arena_gear piece);

/* Finds a piece of gear. It may have a prefix, and more rarely a suffix too. */
lol_status arena_loot(lol_world *world, arena_gear *result);

/* Plays one battle a round, with one shop for both. They take turns to shop first. Gives who won more, or none.
   rounds (whole) */
lol_status arena_play_match(lol_world *world, arena_coach west, arena_coach east, lol_number rounds, arena_coach *result);

/* ---- Events ----
   Each _read gives false for an event of another name. What an event lacks is zero, none or empty. */

typedef struct arena_bond_event {
  const char *team;
  const char *text;
} arena_bond_event;
bool arena_bond_event_read(lol_world *world, const lol_event *event, arena_bond_event *result);

typedef struct arena_casting_event {
  arena_hero who;
  const char *text;
} arena_casting_event;
bool arena_casting_event_read(lol_world *world, const lol_event *event, arena_casting_event *result);

typedef struct arena_enter_event {
  arena_fighter who;
  lol_number x;
  lol_number y;
  lol_number size;
  const char *team;
  const char *name;
  lol_number health;
  lol_number max_health;
} arena_enter_event;
bool arena_enter_event_read(lol_world *world, const lol_event *event, arena_enter_event *result);

typedef struct arena_fade_event {
  arena_minion who;
  bool gone;
} arena_fade_event;
bool arena_fade_event_read(lol_world *world, const lol_event *event, arena_fade_event *result);

typedef struct arena_fall_event {
  arena_fighter who;
  lol_number health;
  const char *text;
} arena_fall_event;
bool arena_fall_event_read(lol_world *world, const lol_event *event, arena_fall_event *result);

typedef struct arena_field_event {
  lol_number width;
  lol_number height;
} arena_field_event;
bool arena_field_event_read(lol_world *world, const lol_event *event, arena_field_event *result);

typedef struct arena_hit_event {
  arena_fighter who;
  arena_fighter target;
  lol_number amount;
} arena_hit_event;
bool arena_hit_event_read(lol_world *world, const lol_event *event, arena_hit_event *result);

typedef struct arena_leave_event {
  arena_fighter who;
  bool gone;
} arena_leave_event;
bool arena_leave_event_read(lol_world *world, const lol_event *event, arena_leave_event *result);

typedef struct arena_mend_event {
  arena_fighter who;
  lol_number health;
} arena_mend_event;
bool arena_mend_event_read(lol_world *world, const lol_event *event, arena_mend_event *result);

typedef struct arena_move_event {
  arena_fighter who;
  lol_number x;
  lol_number y;
} arena_move_event;
bool arena_move_event_read(lol_world *world, const lol_event *event, arena_move_event *result);

typedef struct arena_news_event {
  /* not every emit gives it */
  const char *team;
  const char *text;
} arena_news_event;
bool arena_news_event_read(lol_world *world, const lol_event *event, arena_news_event *result);

typedef struct arena_score_event {
  const char *team;
  lol_number wins;
} arena_score_event;
bool arena_score_event_read(lol_world *world, const lol_event *event, arena_score_event *result);

typedef struct arena_verdict_event {
  const char *text;
} arena_verdict_event;
bool arena_verdict_event_read(lol_world *world, const lol_event *event, arena_verdict_event *result);

typedef struct arena_wound_event {
  arena_fighter who;
  lol_number health;
} arena_wound_event;
bool arena_wound_event_read(lol_world *world, const lol_event *event, arena_wound_event *result);

#ifdef __cplusplus
}
#endif

#endif
