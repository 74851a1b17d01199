/* The C interface of war. War of the gods. Two armies mine, train and fight until a temple falls or time runs out.

   Written by lolgen: change the spec, not this file. lol.h has worlds, errors, lists, items and saves.

   Each class is a typed handle, and its `handle` is what lol.h takes. A member's functions are named after the
   class that first declares it: <class>_as_<parent> casts up, and <class>_from_handle casts any way, giving none
   if the object is not of the class. A function that ends in _with also takes the arguments that have defaults.
   Numbers count in millionths, so write 35 * LOL_ONE for 35. */
#ifndef LOL_GAME_war_H
#define LOL_GAME_war_H

#include "lol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Give this to lol_world_create. */
extern const lol_game war_game;
/* Gives its address, for a language that can call a function but not name a variable. */
const lol_game *war_get_game(void);

typedef enum war_race {
  WAR_RACE_HUMANS,
  WAR_RACE_ORCS,
  WAR_RACE_UNDEAD
} war_race;

typedef enum war_god {
  WAR_GOD_PEZOA,
  WAR_GOD_JUNDEAD,
  WAR_GOD_FLO,
  WAR_GOD_GODOLFO
} war_god;

typedef enum war_power {
  WAR_POWER_PLAGUE,
  WAR_POWER_BERSERKER,
  WAR_POWER_EARTHQUAKE,
  WAR_POWER_RAISE_DEAD,
  WAR_POWER_GLACIER
} war_power;

typedef enum war_outcome {
  WAR_OUTCOME_ARMY_1,
  WAR_OUTCOME_ARMY_2,
  WAR_OUTCOME_DRAW
} war_outcome;

typedef enum war_plot {
  WAR_PLOT_TEMPLE,
  WAR_PLOT_BARRACKS,
  WAR_PLOT_MINE,
  WAR_PLOT_TURRET
} war_plot;

typedef enum war_kind {
  WAR_KIND_WARRIOR,
  WAR_KIND_ARCHER,
  WAR_KIND_PET,
  WAR_KIND_VILLAGER,
  WAR_KIND_HERO,
  WAR_KIND_CONVERT
} war_kind;

typedef enum war_chore {
  WAR_CHORE_TO_MINE,
  WAR_CHORE_DIGGING,
  WAR_CHORE_TO_TEMPLE
} war_chore;

#define WAR_TICKS_A_SECOND (7 * LOL_ONE)
#define WAR_FIELD_WIDTH (1024 * LOL_ONE)
#define WAR_FIELD_HEIGHT (680 * LOL_ONE)
#define WAR_SPANISH_PLOTS {"Templo", "Cuartel", "Mina", "Torreta"}
#define WAR_STARTING_GOLD (800 * LOL_ONE)
#define WAR_STARTING_VILLAGERS (5 * LOL_ONE)
#define WAR_USUAL_RATIO {(2 * LOL_ONE), (1 * LOL_ONE), (2 * LOL_ONE)}
#define WAR_USUAL_HERO_DELAY (60 * LOL_ONE)
#define WAR_GRAVE_ROOM (7 * LOL_ONE)
#define WAR_HOME_RADIUS (250 * LOL_ONE)
#define WAR_LEASH (120 * LOL_ONE)
#define WAR_STROLL (30 * LOL_ONE)
#define WAR_CHART_SECONDS (10 * LOL_ONE)
#define WAR_PRICES {(20 * LOL_ONE), (30 * LOL_ONE), (50 * LOL_ONE), (10 * LOL_ONE)}
#define WAR_TRAINING_SECONDS {(5 * LOL_ONE), (7 * LOL_ONE), (6 * LOL_ONE), (5 * LOL_ONE)}
#define WAR_WANTED_VILLAGERS (6 * LOL_ONE)
#define WAR_GRUDGE_SECONDS (3 * LOL_ONE)
#define WAR_LONG_AGO (-1000 * LOL_ONE)
#define WAR_MINE_ROOM (5 * LOL_ONE)
#define WAR_RITUAL_SECONDS (5 * LOL_ONE)
#define WAR_SUMMON_SECONDS (30 * LOL_ONE)
#define WAR_FAMILIAR_FLANKS {(-35 * LOL_ONE), (35 * LOL_ONE)}
#define WAR_LIMBO_SHARE (INT64_C(300000)) /* 0.3 */
#define WAR_DETOUR (150 * LOL_ONE)
#define WAR_ANYWHERE (1704 * LOL_ONE)
#define WAR_PLAGUE_DAMAGE (8 * LOL_ONE)
#define WAR_QUAKE_DAMAGE (10 * LOL_ONE)
#define WAR_QUAKE_FLOOR (10 * LOL_ONE)
#define WAR_OUT_OF_REACH (1000000000 * LOL_ONE)

typedef struct war_battlefield { lol_handle handle; } war_battlefield;
typedef struct war_site { lol_handle handle; } war_site;
typedef struct war_blessing { lol_handle handle; } war_blessing;
typedef struct war_personality { lol_handle handle; } war_personality;
typedef struct war_pezoa { lol_handle handle; } war_pezoa;
typedef struct war_jundead { lol_handle handle; } war_jundead;
typedef struct war_flo { lol_handle handle; } war_flo;
typedef struct war_godolfo { lol_handle handle; } war_godolfo;
typedef struct war_miracle { lol_handle handle; } war_miracle;
typedef struct war_plague { lol_handle handle; } war_plague;
typedef struct war_berserker { lol_handle handle; } war_berserker;
typedef struct war_earthquake { lol_handle handle; } war_earthquake;
typedef struct war_raise_dead { lol_handle handle; } war_raise_dead;
typedef struct war_glacier { lol_handle handle; } war_glacier;
typedef struct war_army { lol_handle handle; } war_army;
typedef struct war_human_army { lol_handle handle; } war_human_army;
typedef struct war_orc_army { lol_handle handle; } war_orc_army;
typedef struct war_undead_army { lol_handle handle; } war_undead_army;
typedef struct war_order { lol_handle handle; } war_order;
typedef struct war_production { lol_handle handle; } war_production;
typedef struct war_condition { lol_handle handle; } war_condition;
typedef struct war_limbo { lol_handle handle; } war_limbo;
typedef struct war_human_blood { lol_handle handle; } war_human_blood;
typedef struct war_orc_blood { lol_handle handle; } war_orc_blood;
typedef struct war_undead_blood { lol_handle handle; } war_undead_blood;
typedef struct war_spell { lol_handle handle; } war_spell;
typedef struct war_sickness { lol_handle handle; } war_sickness;
typedef struct war_frenzy { lol_handle handle; } war_frenzy;
typedef struct war_tremor { lol_handle handle; } war_tremor;
typedef struct war_frost { lol_handle handle; } war_frost;
typedef struct war_fury { lol_handle handle; } war_fury;
typedef struct war_piece { lol_handle handle; } war_piece;
typedef struct war_mobile { lol_handle handle; } war_mobile;
typedef struct war_villager { lol_handle handle; } war_villager;
typedef struct war_soldier { lol_handle handle; } war_soldier;
typedef struct war_warrior { lol_handle handle; } war_warrior;
typedef struct war_archer { lol_handle handle; } war_archer;
typedef struct war_pet { lol_handle handle; } war_pet;
typedef struct war_familiar { lol_handle handle; } war_familiar;
typedef struct war_champion { lol_handle handle; } war_champion;
typedef struct war_hero { lol_handle handle; } war_hero;
typedef struct war_cristian { lol_handle handle; } war_cristian;
typedef struct war_manu { lol_handle handle; } war_manu;
typedef struct war_hernan { lol_handle handle; } war_hernan;
typedef struct war_convert { lol_handle handle; } war_convert;
typedef struct war_building { lol_handle handle; } war_building;
typedef struct war_temple { lol_handle handle; } war_temple;
typedef struct war_outwork { lol_handle handle; } war_outwork;
typedef struct war_barracks { lol_handle handle; } war_barracks;
typedef struct war_turret { lol_handle handle; } war_turret;
typedef struct war_mine { lol_handle handle; } war_mine;
typedef struct war_objective { lol_handle handle; } war_objective;
typedef struct war_gathering { lol_handle handle; } war_gathering;
typedef struct war_killing { lol_handle handle; } war_killing;
typedef struct war_creating { lol_handle handle; } war_creating;
typedef struct war_tally { lol_handle handle; } war_tally;
typedef struct war_ledger { lol_handle handle; } war_ledger;

/* ---- battlefield: unit ----
   One war, with its clock and the objective that both armies share. */

typedef struct war_battlefield_options {
  /* sites ([site]) */
  LOL_OPTIONAL(lol_list) sites;
  /* objective_seconds: How long an objective stands, or 0 for as long as it is not met. */
  LOL_OPTIONAL(lol_number) objective_seconds;
  /* narrate: Whether to print the news as it happens. */
  LOL_OPTIONAL(bool) narrate;
  LOL_OPTIONAL(lol_number) began;
  /* ticks (whole) */
  LOL_OPTIONAL(lol_number) ticks;
  LOL_OPTIONAL(war_objective) goal;
} war_battlefield_options;
lol_status war_battlefield_create(lol_world *world, war_army one, war_army two, war_battlefield *result);
lol_status war_battlefield_create_with(lol_world *world, war_army one, war_army two, const war_battlefield_options *options, war_battlefield *result);
war_battlefield war_battlefield_from_handle(const lol_world *world, lol_handle handle);

lol_status war_battlefield_one(lol_world *world, war_battlefield self, war_army *result);
lol_status war_battlefield_set_one(lol_world *world, war_battlefield self, war_army value);

lol_status war_battlefield_two(lol_world *world, war_battlefield self, war_army *result);
lol_status war_battlefield_set_two(lol_world *world, war_battlefield self, war_army value);

/* result ([site]) */
lol_status war_battlefield_sites(lol_world *world, war_battlefield self, lol_list *result);
lol_status war_battlefield_set_sites(lol_world *world, war_battlefield self, lol_list value);

/* How long an objective stands, or 0 for as long as it is not met. */
lol_status war_battlefield_objective_seconds(lol_world *world, war_battlefield self, lol_number *result);
lol_status war_battlefield_set_objective_seconds(lol_world *world, war_battlefield self, lol_number value);

/* Whether to print the news as it happens. */
lol_status war_battlefield_narrate(lol_world *world, war_battlefield self, bool *result);
lol_status war_battlefield_set_narrate(lol_world *world, war_battlefield self, bool value);

lol_status war_battlefield_began(lol_world *world, war_battlefield self, lol_number *result);
lol_status war_battlefield_set_began(lol_world *world, war_battlefield self, lol_number value);

/* result (whole) */
lol_status war_battlefield_ticks(lol_world *world, war_battlefield self, lol_number *result);
lol_status war_battlefield_set_ticks(lol_world *world, war_battlefield self, lol_number value);

lol_status war_battlefield_goal(lol_world *world, war_battlefield self, war_objective *result);
lol_status war_battlefield_set_goal_2(lol_world *world, war_battlefield self, war_objective value);

/* result ([army]) */
lol_status war_battlefield_armies(lol_world *world, war_battlefield self, lol_list *result);

lol_status war_battlefield_seconds(lol_world *world, war_battlefield self, lol_number *result);

lol_status war_battlefield_decided(lol_world *world, war_battlefield self, bool *result);

lol_status war_battlefield_result(lol_world *world, war_battlefield self, war_outcome *result);

/* Plays on until a temple falls or the war is this many seconds old. */
lol_status war_battlefield_run(lol_world *world, war_battlefield self, lol_number time);

/* One tick. The fallen are cleared only when both armies have acted, so neither strikes first. */
lol_status war_battlefield_step(lol_world *world, war_battlefield self);

lol_status war_battlefield_set_goal(lol_world *world, war_battlefield self, war_objective next);

/* The first army to meet the objective earns its power. A tie goes to the higher count, then to chance. */
lol_status war_battlefield_judge_goal(lol_world *world, war_battlefield self);

lol_status war_battlefield_announce(lol_world *world, war_battlefield self, const char *news);

/* ---- site: unit ----
   One row of a map, which says where an army has a building. */

/* team (whole)
   label: The building: Templo, Cuartel, Mina or Torreta, or temple, barracks, mine or turret. */
lol_status war_site_create(lol_world *world, lol_number team, const char *label, lol_number x, lol_number y, war_site *result);
war_site war_site_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list war_site_list_of(const war_site *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* result (whole) */
lol_status war_site_team(lol_world *world, war_site self, lol_number *result);
lol_status war_site_set_team(lol_world *world, war_site self, lol_number value);

/* The building: Templo, Cuartel, Mina or Torreta, or temple, barracks, mine or turret. */
lol_status war_site_label(lol_world *world, war_site self, const char **result);
lol_status war_site_set_label(lol_world *world, war_site self, const char *value);

lol_status war_site_x(lol_world *world, war_site self, lol_number *result);
lol_status war_site_set_x(lol_world *world, war_site self, lol_number value);

lol_status war_site_y(lol_world *world, war_site self, lol_number *result);
lol_status war_site_set_y(lol_world *world, war_site self, lol_number value);

lol_status war_site_is_for(lol_world *world, war_site self, war_plot wanted, bool *result);

lol_status war_site_english(lol_world *world, war_site self, war_plot wanted, const char **result);

/* ---- blessing: abstract item ----
   What an army holds from heaven, which is one god and one power. */

war_blessing war_blessing_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list war_blessing_list_of(const war_blessing *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* ---- personality: abstract item, extends blessing ---- */

war_personality war_personality_from_handle(const lol_world *world, lol_handle handle);
static inline war_blessing war_personality_as_blessing(war_personality self) { war_blessing result = {self.handle}; return result; }

lol_status war_personality_god(lol_world *world, war_personality self, war_god *result);

lol_status war_personality_title(lol_world *world, war_personality self, const char **result);

/* What an objective to create units counts. */
lol_status war_personality_favourite(lol_world *world, war_personality self, war_kind *result);

/* The ratio that the army really trains by.
   asked ([whole])
   result ([whole]) */
lol_status war_personality_shape(lol_world *world, war_personality self, lol_list asked, lol_list *result);

/* Whether the army leaves this enemy alone. */
lol_status war_personality_spares(lol_world *world, war_personality self, war_piece enemy, bool *result);

/* ---- pezoa: item, extends personality ----
   Keeps everyone home, and saves up his power, until the first blow. From then on everyone raids. */

typedef struct war_pezoa_options {
  LOL_OPTIONAL(bool) provoked;
  LOL_OPTIONAL(lol_number) saved;
} war_pezoa_options;
lol_status war_pezoa_create(lol_world *world, war_pezoa *result);
lol_status war_pezoa_create_with(lol_world *world, const war_pezoa_options *options, war_pezoa *result);
war_pezoa war_pezoa_from_handle(const lol_world *world, lol_handle handle);
static inline war_personality war_pezoa_as_personality(war_pezoa self) { war_personality result = {self.handle}; return result; }
static inline war_blessing war_pezoa_as_blessing(war_pezoa self) { war_blessing result = {self.handle}; return result; }

lol_status war_pezoa_provoked(lol_world *world, war_pezoa self, bool *result);
lol_status war_pezoa_set_provoked(lol_world *world, war_pezoa self, bool value);

lol_status war_pezoa_saved(lol_world *world, war_pezoa self, lol_number *result);
lol_status war_pezoa_set_saved(lol_world *world, war_pezoa self, lol_number value);

/* ---- jundead: item, extends personality ----
   His raiders wreck the barracks and the turret on their way. */

lol_status war_jundead_create(lol_world *world, war_jundead *result);
war_jundead war_jundead_from_handle(const lol_world *world, lol_handle handle);
static inline war_personality war_jundead_as_personality(war_jundead self) { war_personality result = {self.handle}; return result; }
static inline war_blessing war_jundead_as_blessing(war_jundead self) { war_blessing result = {self.handle}; return result; }

/* ---- flo: item, extends personality ----
   Breeds more pets than anything else, avenges her own, and spares the enemy's unless they are fighting. */

lol_status war_flo_create(lol_world *world, war_flo *result);
war_flo war_flo_from_handle(const lol_world *world, lol_handle handle);
static inline war_personality war_flo_as_personality(war_flo self) { war_personality result = {self.handle}; return result; }
static inline war_blessing war_flo_as_blessing(war_flo self) { war_blessing result = {self.handle}; return result; }

/* ---- godolfo: item, extends personality ----
   His raiders hunt soldiers, wherever they are, until he has twice as many as the enemy. */

lol_status war_godolfo_create(lol_world *world, war_godolfo *result);
war_godolfo war_godolfo_from_handle(const lol_world *world, lol_handle handle);
static inline war_personality war_godolfo_as_personality(war_godolfo self) { war_personality result = {self.handle}; return result; }
static inline war_blessing war_godolfo_as_blessing(war_godolfo self) { war_blessing result = {self.handle}; return result; }

/* ---- miracle: abstract item, extends blessing ----
   A god's power. It touches those who are alive when it is cast. */

typedef struct war_miracle_options {
  /* uses (whole) */
  LOL_OPTIONAL(lol_number) uses;
  /* effect: What all its uses have done. */
  LOL_OPTIONAL(lol_number) effect;
} war_miracle_options;
war_miracle war_miracle_from_handle(const lol_world *world, lol_handle handle);
static inline war_blessing war_miracle_as_blessing(war_miracle self) { war_blessing result = {self.handle}; return result; }

/* result (whole) */
lol_status war_miracle_uses(lol_world *world, war_miracle self, lol_number *result);
lol_status war_miracle_set_uses(lol_world *world, war_miracle self, lol_number value);

/* What all its uses have done. */
lol_status war_miracle_effect(lol_world *world, war_miracle self, lol_number *result);
lol_status war_miracle_set_effect(lol_world *world, war_miracle self, lol_number value);

lol_status war_miracle_power(lol_world *world, war_miracle self, war_power *result);

lol_status war_miracle_title(lol_world *world, war_miracle self, const char **result);

/* What its effect counts. */
lol_status war_miracle_measure(lol_world *world, war_miracle self, const char **result);

lol_status war_miracle_unleash(lol_world *world, war_miracle self);

lol_status war_miracle_duration(lol_world *world, war_miracle self, lol_number *result);

lol_status war_miracle_cast(lol_world *world, war_miracle self, lol_number seconds);

/* ---- plague: item, extends miracle ----
   The enemy's people lose hit points and a move each second. */

typedef war_miracle_options war_plague_options;
lol_status war_plague_create(lol_world *world, war_plague *result);
lol_status war_plague_create_with(lol_world *world, const war_plague_options *options, war_plague *result);
war_plague war_plague_from_handle(const lol_world *world, lol_handle handle);
static inline war_miracle war_plague_as_miracle(war_plague self) { war_miracle result = {self.handle}; return result; }
static inline war_blessing war_plague_as_blessing(war_plague self) { war_blessing result = {self.handle}; return result; }

/* ---- berserker: item, extends miracle ----
   The army's soldiers cannot be hurt for a while. They are left with one hit point and double damage for good. */

typedef war_miracle_options war_berserker_options;
lol_status war_berserker_create(lol_world *world, war_berserker *result);
lol_status war_berserker_create_with(lol_world *world, const war_berserker_options *options, war_berserker *result);
war_berserker war_berserker_from_handle(const lol_world *world, lol_handle handle);
static inline war_miracle war_berserker_as_miracle(war_berserker self) { war_miracle result = {self.handle}; return result; }
static inline war_blessing war_berserker_as_blessing(war_berserker self) { war_blessing result = {self.handle}; return result; }

/* ---- earthquake: item, extends miracle ----
   The enemy's buildings lose hit points each second. It can raze any but the temple. */

typedef war_miracle_options war_earthquake_options;
lol_status war_earthquake_create(lol_world *world, war_earthquake *result);
lol_status war_earthquake_create_with(lol_world *world, const war_earthquake_options *options, war_earthquake *result);
war_earthquake war_earthquake_from_handle(const lol_world *world, lol_handle handle);
static inline war_miracle war_earthquake_as_miracle(war_earthquake self) { war_miracle result = {self.handle}; return result; }
static inline war_blessing war_earthquake_as_blessing(war_earthquake self) { war_blessing result = {self.handle}; return result; }

/* ---- raise_dead: item, extends miracle ----
   The army's last seven dead soldiers rise where they fell, with half their hit points. */

typedef war_miracle_options war_raise_dead_options;
lol_status war_raise_dead_create(lol_world *world, war_raise_dead *result);
lol_status war_raise_dead_create_with(lol_world *world, const war_raise_dead_options *options, war_raise_dead *result);
war_raise_dead war_raise_dead_from_handle(const lol_world *world, lol_handle handle);
static inline war_miracle war_raise_dead_as_miracle(war_raise_dead self) { war_miracle result = {self.handle}; return result; }
static inline war_blessing war_raise_dead_as_blessing(war_raise_dead self) { war_blessing result = {self.handle}; return result; }

/* ---- glacier: item, extends miracle ----
   The enemy's people can do nothing for a while. */

typedef war_miracle_options war_glacier_options;
lol_status war_glacier_create(lol_world *world, war_glacier *result);
lol_status war_glacier_create_with(lol_world *world, const war_glacier_options *options, war_glacier *result);
war_glacier war_glacier_from_handle(const lol_world *world, lol_handle handle);
static inline war_miracle war_glacier_as_miracle(war_glacier self) { war_miracle result = {self.handle}; return result; }
static inline war_blessing war_glacier_as_blessing(war_glacier self) { war_blessing result = {self.handle}; return result; }

/* ---- army: abstract unit ----
   One side of a war. Its race is its class, and its god and power are items. */

typedef struct war_army_options {
  LOL_OPTIONAL(war_personality) deity;
  LOL_OPTIONAL(war_miracle) wrath;
  LOL_OPTIONAL(war_production) workshop;
  LOL_OPTIONAL(war_ledger) books;
  LOL_OPTIONAL(lol_number) gold;
  LOL_OPTIONAL(war_battlefield) field;
  LOL_OPTIONAL(war_army) foe;
  /* baseline: Its total for the present objective when that was drawn. */
  LOL_OPTIONAL(lol_number) baseline;
  /* members ([piece]) */
  LOL_OPTIONAL(lol_list) members;
  /* graves ([soldier]) */
  LOL_OPTIONAL(lol_list) graves;
  LOL_OPTIONAL(war_temple) temple;
  LOL_OPTIONAL(war_barracks) barracks;
  LOL_OPTIONAL(war_turret) turret;
  LOL_OPTIONAL(war_mine) mine;
  LOL_OPTIONAL(war_hero) leader;
  /* intruder: The last to strike the base. */
  LOL_OPTIONAL(war_piece) intruder;
  LOL_OPTIONAL(lol_number) alarm_at;
  /* items ([blessing]) */
  LOL_OPTIONAL(lol_list) items;
} war_army_options;
war_army war_army_from_handle(const lol_world *world, lol_handle handle);

/* Warriors to archers to pets.
   result ([whole]) */
lol_status war_army_ratio(lol_world *world, war_army self, lol_list *result);
lol_status war_army_set_ratio(lol_world *world, war_army self, lol_list value);

/* Mean seconds until the hero comes or comes back. */
lol_status war_army_hero_delay(lol_world *world, war_army self, lol_number *result);
lol_status war_army_set_hero_delay(lol_world *world, war_army self, lol_number value);

lol_status war_army_deity(lol_world *world, war_army self, war_personality *result);
lol_status war_army_set_deity(lol_world *world, war_army self, war_personality value);

lol_status war_army_wrath(lol_world *world, war_army self, war_miracle *result);
lol_status war_army_set_wrath(lol_world *world, war_army self, war_miracle value);

lol_status war_army_workshop(lol_world *world, war_army self, war_production *result);
lol_status war_army_set_workshop(lol_world *world, war_army self, war_production value);

lol_status war_army_books(lol_world *world, war_army self, war_ledger *result);
lol_status war_army_set_books(lol_world *world, war_army self, war_ledger value);

lol_status war_army_gold(lol_world *world, war_army self, lol_number *result);
lol_status war_army_set_gold(lol_world *world, war_army self, lol_number value);

lol_status war_army_field(lol_world *world, war_army self, war_battlefield *result);
lol_status war_army_set_field(lol_world *world, war_army self, war_battlefield value);

lol_status war_army_foe(lol_world *world, war_army self, war_army *result);
lol_status war_army_set_foe(lol_world *world, war_army self, war_army value);

/* Its total for the present objective when that was drawn. */
lol_status war_army_baseline(lol_world *world, war_army self, lol_number *result);
lol_status war_army_set_baseline(lol_world *world, war_army self, lol_number value);

/* result ([piece]) */
lol_status war_army_members(lol_world *world, war_army self, lol_list *result);
lol_status war_army_set_members(lol_world *world, war_army self, lol_list value);

/* result ([soldier]) */
lol_status war_army_graves(lol_world *world, war_army self, lol_list *result);
lol_status war_army_set_graves(lol_world *world, war_army self, lol_list value);

lol_status war_army_temple(lol_world *world, war_army self, war_temple *result);
lol_status war_army_set_temple(lol_world *world, war_army self, war_temple value);

lol_status war_army_barracks(lol_world *world, war_army self, war_barracks *result);
lol_status war_army_set_barracks(lol_world *world, war_army self, war_barracks value);

lol_status war_army_turret(lol_world *world, war_army self, war_turret *result);
lol_status war_army_set_turret(lol_world *world, war_army self, war_turret value);

lol_status war_army_mine(lol_world *world, war_army self, war_mine *result);
lol_status war_army_set_mine(lol_world *world, war_army self, war_mine value);

lol_status war_army_leader(lol_world *world, war_army self, war_hero *result);
lol_status war_army_set_leader(lol_world *world, war_army self, war_hero value);

/* The last to strike the base. */
lol_status war_army_intruder(lol_world *world, war_army self, war_piece *result);
lol_status war_army_set_intruder(lol_world *world, war_army self, war_piece value);

lol_status war_army_alarm_at(lol_world *world, war_army self, lol_number *result);
lol_status war_army_set_alarm_at(lol_world *world, war_army self, lol_number value);

lol_status war_army_race(lol_world *world, war_army self, war_race *result);

/* No soldier leaves training while the army has this many. */
lol_status war_army_cap(lol_world *world, war_army self, lol_number *result);

lol_status war_army_god(lol_world *world, war_army self, war_god *result);

lol_status war_army_power(lol_world *world, war_army self, war_power *result);

/* result ([soldier]) */
lol_status war_army_soldiers(lol_world *world, war_army self, lol_list *result);

/* result ([villager]) */
lol_status war_army_villagers(lol_world *world, war_army self, lol_list *result);

/* result ([outwork]) */
lol_status war_army_outworks(lol_world *world, war_army self, lol_list *result);

/* result ([mobile]) */
lol_status war_army_living(lol_world *world, war_army self, lol_list *result);

lol_status war_army_standing(lol_world *world, war_army self, bool *result);

lol_status war_army_rebuilding(lol_world *world, war_army self, bool *result);

lol_status war_army_under_attack(lol_world *world, war_army self, bool *result);

lol_status war_army_progress(lol_world *world, war_army self, lol_number *result);

/* What the race does to each of its people. */
lol_status war_army_blood(lol_world *world, war_army self, war_condition *result);

lol_status war_army_new_hero(lol_world *world, war_army self, war_hero *result);

/* One second of a raider. */
lol_status war_army_advance(lol_world *world, war_army self, war_soldier raider);

/* Once a second, decides who raids. */
lol_status war_army_plan(lol_world *world, war_army self);

/* sites ([site]) */
lol_status war_army_deploy(lol_world *world, war_army self, war_battlefield on, war_army against, lol_list sites);

/* The army's own part of a tick, before its pieces act. */
lol_status war_army_command(lol_world *world, war_army self, lol_number beat);

/* Warriors and archers come out of the barracks, pets and villagers out of the temple. */
lol_status war_army_recruit(lol_world *world, war_army self, war_kind wanted, war_mobile *result);

/* Each ruin gets the nearest free villager. */
lol_status war_army_assign_builders(lol_world *world, war_army self);

/* A member has been struck. Pets that see it drop everything. */
lol_status war_army_alert(lol_world *world, war_army self, war_piece victim, war_piece by);

/* One second of a soldier who stays home. He guards the temple if it is in danger or his own post is a ruin. */
lol_status war_army_guard(lol_world *world, war_army self, war_soldier sentry);

/* One fall may bring another, as Manu's does that of his pets. */
lol_status war_army_clear_fallen(lol_world *world, war_army self);

/* The last few soldiers are kept for raising. Every other body is destroyed. */
lol_status war_army_bury(lol_world *world, war_army self, war_mobile body);

/* The army has met the objective. */
lol_status war_army_earn(lol_world *world, war_army self);

/* ---- human_army: unit, extends army ----
   With three quarters of the enemy's numbers, and not under attack, it sends the hero and the faster half for the temple. They strike whom they pass without stopping. The rest stay on guard. */

typedef war_army_options war_human_army_options;
lol_status war_human_army_create(lol_world *world, lol_list ratio, lol_number hero_delay, war_human_army *result);
lol_status war_human_army_create_with(lol_world *world, lol_list ratio, lol_number hero_delay, const war_human_army_options *options, war_human_army *result);
war_human_army war_human_army_from_handle(const lol_world *world, lol_handle handle);
static inline war_army war_human_army_as_army(war_human_army self) { war_army result = {self.handle}; return result; }

/* ---- orc_army: unit, extends army ----
   All attack, the nearest enemy in sight first. With none in sight an orc makes for the temple, or for an intruder at home if that is nearer. */

typedef war_army_options war_orc_army_options;
lol_status war_orc_army_create(lol_world *world, lol_list ratio, lol_number hero_delay, war_orc_army *result);
lol_status war_orc_army_create_with(lol_world *world, lol_list ratio, lol_number hero_delay, const war_orc_army_options *options, war_orc_army *result);
war_orc_army war_orc_army_from_handle(const lol_world *world, lol_handle handle);
static inline war_army war_orc_army_as_army(war_orc_army self) { war_army result = {self.handle}; return result; }

/* ---- undead_army: unit, extends army ----
   All make for the temple, edging away from enemies and stopping only to return a blow. */

typedef war_army_options war_undead_army_options;
lol_status war_undead_army_create(lol_world *world, lol_list ratio, lol_number hero_delay, war_undead_army *result);
lol_status war_undead_army_create_with(lol_world *world, lol_list ratio, lol_number hero_delay, const war_undead_army_options *options, war_undead_army *result);
war_undead_army war_undead_army_from_handle(const lol_world *world, lol_handle handle);
static inline war_army war_undead_army_as_army(war_undead_army self) { war_army result = {self.handle}; return result; }

/* ---- order: unit ----
   A unit in training. It is paid for at the start, and keeps its progress through a pause. */

typedef struct war_order_options {
  LOL_OPTIONAL(bool) paid;
  /* ticks_left (whole) */
  LOL_OPTIONAL(lol_number) ticks_left;
} war_order_options;
lol_status war_order_create(lol_world *world, war_army side, war_order *result);
lol_status war_order_create_with(lol_world *world, war_army side, const war_order_options *options, war_order *result);
war_order war_order_from_handle(const lol_world *world, lol_handle handle);

lol_status war_order_side(lol_world *world, war_order self, war_army *result);
lol_status war_order_set_side(lol_world *world, war_order self, war_army value);

lol_status war_order_paid(lol_world *world, war_order self, bool *result);
lol_status war_order_set_paid(lol_world *world, war_order self, bool value);

/* result (whole) */
lol_status war_order_ticks_left(lol_world *world, war_order self, lol_number *result);
lol_status war_order_set_ticks_left(lol_world *world, war_order self, lol_number value);

/* One tick of training. Tells whether the unit is ready. */
lol_status war_order_work(lol_world *world, war_order self, war_kind wanted, bool *result);

lol_status war_order_deliver(lol_world *world, war_order self, war_kind wanted);

/* ---- production: unit ----
   Trains one unit at a time. Missing villagers come first, and then soldiers by the ratio. */

typedef struct war_production_options {
  LOL_OPTIONAL(war_order) hiring;
  LOL_OPTIONAL(war_order) training;
  /* turn (whole): The place of the next soldier in the ratio. */
  LOL_OPTIONAL(lol_number) turn;
} war_production_options;
lol_status war_production_create(lol_world *world, war_army side, war_production *result);
lol_status war_production_create_with(lol_world *world, war_army side, const war_production_options *options, war_production *result);
war_production war_production_from_handle(const lol_world *world, lol_handle handle);

lol_status war_production_side(lol_world *world, war_production self, war_army *result);
lol_status war_production_set_side(lol_world *world, war_production self, war_army value);

lol_status war_production_hiring(lol_world *world, war_production self, war_order *result);
lol_status war_production_set_hiring(lol_world *world, war_production self, war_order value);

lol_status war_production_training(lol_world *world, war_production self, war_order *result);
lol_status war_production_set_training(lol_world *world, war_production self, war_order value);

/* The place of the next soldier in the ratio.
   result (whole) */
lol_status war_production_turn(lol_world *world, war_production self, lol_number *result);
lol_status war_production_set_turn(lol_world *world, war_production self, lol_number value);

lol_status war_production_next_kind(lol_world *world, war_production self, war_kind *result);

lol_status war_production_step(lol_world *world, war_production self);

/* The same small chance on every tick makes an exponential wait whose mean is the hero's delay. */
lol_status war_production_call_hero(lol_world *world, war_production self);

/* ---- condition: abstract item ----
   Whatever changes a piece, from the blood of its race to an enemy's plague. */

war_condition war_condition_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list war_condition_list_of(const war_condition *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* ---- limbo: item, extends condition ----
   Hernan between two lives. */

lol_status war_limbo_create(lol_world *world, war_limbo *result);
war_limbo war_limbo_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_limbo_as_condition(war_limbo self) { war_condition result = {self.handle}; return result; }

/* ---- human_blood: item, extends condition ---- */

lol_status war_human_blood_create(lol_world *world, war_human_blood *result);
war_human_blood war_human_blood_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_human_blood_as_condition(war_human_blood self) { war_condition result = {self.handle}; return result; }

/* ---- orc_blood: item, extends condition ----
   Slower and stronger. */

lol_status war_orc_blood_create(lol_world *world, war_orc_blood *result);
war_orc_blood war_orc_blood_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_orc_blood_as_condition(war_orc_blood self) { war_condition result = {self.handle}; return result; }

/* ---- undead_blood: item, extends condition ----
   Faster and frailer. */

lol_status war_undead_blood_create(lol_world *world, war_undead_blood *result);
war_undead_blood war_undead_blood_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_undead_blood_as_condition(war_undead_blood self) { war_condition result = {self.handle}; return result; }

/* ---- spell: abstract item, extends condition ----
   What a power leaves on one piece for a while. Casting it again starts it afresh. */

war_spell war_spell_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_spell_as_condition(war_spell self) { war_condition result = {self.handle}; return result; }

lol_status war_spell_source(lol_world *world, war_spell self, war_miracle *result);
lol_status war_spell_set_source(lol_world *world, war_spell self, war_miracle value);

lol_status war_spell_seconds(lol_world *world, war_spell self, lol_number *result);
lol_status war_spell_set_seconds(lol_world *world, war_spell self, lol_number value);

/* ---- sickness: item, extends spell ---- */

lol_status war_sickness_create(lol_world *world, war_miracle source, lol_number seconds, war_sickness *result);
war_sickness war_sickness_from_handle(const lol_world *world, lol_handle handle);
static inline war_spell war_sickness_as_spell(war_sickness self) { war_spell result = {self.handle}; return result; }
static inline war_condition war_sickness_as_condition(war_sickness self) { war_condition result = {self.handle}; return result; }

/* ---- frenzy: item, extends spell ---- */

lol_status war_frenzy_create(lol_world *world, war_miracle source, lol_number seconds, war_frenzy *result);
war_frenzy war_frenzy_from_handle(const lol_world *world, lol_handle handle);
static inline war_spell war_frenzy_as_spell(war_frenzy self) { war_spell result = {self.handle}; return result; }
static inline war_condition war_frenzy_as_condition(war_frenzy self) { war_condition result = {self.handle}; return result; }

/* ---- tremor: item, extends spell ---- */

lol_status war_tremor_create(lol_world *world, war_miracle source, lol_number seconds, war_tremor *result);
war_tremor war_tremor_from_handle(const lol_world *world, lol_handle handle);
static inline war_spell war_tremor_as_spell(war_tremor self) { war_spell result = {self.handle}; return result; }
static inline war_condition war_tremor_as_condition(war_tremor self) { war_condition result = {self.handle}; return result; }

/* ---- frost: item, extends spell ---- */

lol_status war_frost_create(lol_world *world, war_miracle source, lol_number seconds, war_frost *result);
war_frost war_frost_from_handle(const lol_world *world, lol_handle handle);
static inline war_spell war_frost_as_spell(war_frost self) { war_spell result = {self.handle}; return result; }
static inline war_condition war_frost_as_condition(war_frost self) { war_condition result = {self.handle}; return result; }

/* ---- fury: item, extends condition ---- */

lol_status war_fury_create(lol_world *world, war_fury *result);
war_fury war_fury_from_handle(const lol_world *world, lol_handle handle);
static inline war_condition war_fury_as_condition(war_fury self) { war_condition result = {self.handle}; return result; }

/* ---- piece: abstract unit ---- */

war_piece war_piece_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list war_piece_list_of(const war_piece *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status war_piece_side(lol_world *world, war_piece self, war_army *result);
lol_status war_piece_set_side(lol_world *world, war_piece self, war_army value);

lol_status war_piece_x(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_x(lol_world *world, war_piece self, lol_number value);

lol_status war_piece_y(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_y(lol_world *world, war_piece self, lol_number value);

/* The tick of each second on which it acts.
   result (whole) */
lol_status war_piece_beat(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_beat(lol_world *world, war_piece self, lol_number value);

lol_status war_piece_base_hp(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_base_hp(lol_world *world, war_piece self, lol_number value);

lol_status war_piece_hp(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_hp(lol_world *world, war_piece self, lol_number value);

/* Out of reach: in the mine, in ruins or between lives. */
lol_status war_piece_hidden(lol_world *world, war_piece self, bool *result);
lol_status war_piece_set_hidden(lol_world *world, war_piece self, bool value);

lol_status war_piece_attacker(lol_world *world, war_piece self, war_piece *result);
lol_status war_piece_set_attacker(lol_world *world, war_piece self, war_piece value);

lol_status war_piece_hit_at(lol_world *world, war_piece self, lol_number *result);
lol_status war_piece_set_hit_at(lol_world *world, war_piece self, lol_number value);

lol_status war_piece_max_hp(lol_world *world, war_piece self, lol_number *result);

lol_status war_piece_exposed(lol_world *world, war_piece self, bool *result);

lol_status war_piece_can_fall(lol_world *world, war_piece self, bool *result);

lol_status war_piece_threat(lol_world *world, war_piece self, war_piece *result);

lol_status war_piece_title(lol_world *world, war_piece self, const char **result);

/* Its radius on the replay page. */
lol_status war_piece_size(lol_world *world, war_piece self, lol_number *result);

/* Its turn. It has one a second. */
lol_status war_piece_act(lol_world *world, war_piece self);

/* Runs at the end of the tick in which it loses its last hit point. */
lol_status war_piece_fall(lol_world *world, war_piece self);

typedef struct war_piece_hurt_options {
  LOL_OPTIONAL(war_piece) by;
} war_piece_hurt_options;
/* Damage from a piece is a blow, and raises the alarm. Damage from a power is not. */
lol_status war_piece_hurt(lol_world *world, war_piece self, lol_number amount);
lol_status war_piece_hurt_with(lol_world *world, war_piece self, lol_number amount, const war_piece_hurt_options *options);

lol_status war_piece_hide(lol_world *world, war_piece self, bool unseen);

/* Tells the replay page all about the piece. */
lol_status war_piece_appear(lol_world *world, war_piece self);

lol_status war_piece_gap_squared(lol_world *world, war_piece self, war_piece other, lol_number *result);

lol_status war_piece_within(lol_world *world, war_piece self, war_piece other, lol_number radius, bool *result);

/* The nearest within the radius that it can and will attack.
   among ([piece]) */
lol_status war_piece_nearest(lol_world *world, war_piece self, lol_list among, lol_number radius, war_piece *result);

/* ---- mobile: abstract unit, extends piece ----
   A piece that walks. */

war_mobile war_mobile_from_handle(const lol_world *world, lol_handle handle);
static inline war_piece war_mobile_as_piece(war_mobile self) { war_piece result = {self.handle}; return result; }

lol_status war_mobile_base_speed(lol_world *world, war_mobile self, lol_number *result);
lol_status war_mobile_set_base_speed(lol_world *world, war_mobile self, lol_number value);

lol_status war_mobile_base_damage(lol_world *world, war_mobile self, lol_number *result);
lol_status war_mobile_set_base_damage(lol_world *world, war_mobile self, lol_number value);

/* When it last dealt a blow. */
lol_status war_mobile_struck_at(lol_world *world, war_mobile self, lol_number *result);
lol_status war_mobile_set_struck_at(lol_world *world, war_mobile self, lol_number value);

lol_status war_mobile_kind(lol_world *world, war_mobile self, war_kind *result);

lol_status war_mobile_speed(lol_world *world, war_mobile self, lol_number *result);

lol_status war_mobile_damage(lol_world *world, war_mobile self, lol_number *result);

/* Makes as many moves as its speed. A move is one pixel along either axis or both. */
lol_status war_mobile_walk(lol_world *world, war_mobile self, lol_number to_x, lol_number to_y);

lol_status war_mobile_strike(lol_world *world, war_mobile self, war_piece target);

/* Runs once as it leaves the field. */
lol_status war_mobile_die(lol_world *world, war_mobile self);

lol_status war_mobile_dispel(lol_world *world, war_mobile self);

/* ---- villager: unit, extends mobile ----
   Carries gold from the mine to the temple, unless there is a ruin to rebuild. */

typedef struct war_villager_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) dig_seconds;
  /* load: The gold of one trip. */
  LOL_OPTIONAL(lol_number) load;
  /* effort: The work of one second of rebuilding. */
  LOL_OPTIONAL(lol_number) effort;
  LOL_OPTIONAL(war_chore) chore;
  LOL_OPTIONAL(lol_number) dug;
  LOL_OPTIONAL(war_outwork) job;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_villager_options;
lol_status war_villager_create(lol_world *world, war_army side, lol_number x, lol_number y, war_villager *result);
lol_status war_villager_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_villager_options *options, war_villager *result);
war_villager war_villager_from_handle(const lol_world *world, lol_handle handle);
static inline war_mobile war_villager_as_mobile(war_villager self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_villager_as_piece(war_villager self) { war_piece result = {self.handle}; return result; }

lol_status war_villager_dig_seconds(lol_world *world, war_villager self, lol_number *result);
lol_status war_villager_set_dig_seconds(lol_world *world, war_villager self, lol_number value);

/* The gold of one trip. */
lol_status war_villager_load(lol_world *world, war_villager self, lol_number *result);
lol_status war_villager_set_load(lol_world *world, war_villager self, lol_number value);

/* The work of one second of rebuilding. */
lol_status war_villager_effort(lol_world *world, war_villager self, lol_number *result);
lol_status war_villager_set_effort(lol_world *world, war_villager self, lol_number value);

lol_status war_villager_chore(lol_world *world, war_villager self, war_chore *result);
lol_status war_villager_set_chore(lol_world *world, war_villager self, war_chore value);

lol_status war_villager_dug(lol_world *world, war_villager self, lol_number *result);
lol_status war_villager_set_dug(lol_world *world, war_villager self, lol_number value);

lol_status war_villager_job(lol_world *world, war_villager self, war_outwork *result);
lol_status war_villager_set_job(lol_world *world, war_villager self, war_outwork value);

lol_status war_villager_enter_mine(lol_world *world, war_villager self);

lol_status war_villager_dig(lol_world *world, war_villager self);

lol_status war_villager_deliver(lol_world *world, war_villager self);

lol_status war_villager_hire(lol_world *world, war_villager self, war_outwork ruin);

lol_status war_villager_rebuild(lol_world *world, war_villager self);

/* Walks towards a place and tells whether it is there. */
lol_status war_villager_reach_spot(lol_world *world, war_villager self, war_piece place, bool *result);

/* ---- soldier: abstract unit, extends mobile ----
   Raids or guards as its army plans, unless it is in a rage. */

war_soldier war_soldier_from_handle(const lol_world *world, lol_handle handle);
static inline war_mobile war_soldier_as_mobile(war_soldier self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_soldier_as_piece(war_soldier self) { war_piece result = {self.handle}; return result; }
static inline lol_list war_soldier_list_of(const war_soldier *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status war_soldier_reach(lol_world *world, war_soldier self, lol_number *result);
lol_status war_soldier_set_reach(lol_world *world, war_soldier self, lol_number value);

lol_status war_soldier_vision(lol_world *world, war_soldier self, lol_number *result);
lol_status war_soldier_set_vision(lol_world *world, war_soldier self, lol_number value);

lol_status war_soldier_raiding(lol_world *world, war_soldier self, bool *result);
lol_status war_soldier_set_raiding(lol_world *world, war_soldier self, bool value);

lol_status war_soldier_raisable(lol_world *world, war_soldier self, bool *result);
lol_status war_soldier_set_raisable(lol_world *world, war_soldier self, bool value);

/* What it guards. 0 is the temple, 1 the barracks and 2 the turret.
   result (whole) */
lol_status war_soldier_post(lol_world *world, war_soldier self, lol_number *result);
lol_status war_soldier_set_post(lol_world *world, war_soldier self, lol_number value);

/* Whom it is raging at. */
lol_status war_soldier_quarry(lol_world *world, war_soldier self, war_piece *result);
lol_status war_soldier_set_quarry(lol_world *world, war_soldier self, war_piece value);

lol_status war_soldier_calm_at(lol_world *world, war_soldier self, lol_number *result);
lol_status war_soldier_set_calm_at(lol_world *world, war_soldier self, lol_number value);

lol_status war_soldier_sight(lol_world *world, war_soldier self, lol_number *result);

lol_status war_soldier_raging(lol_world *world, war_soldier self, bool *result);

lol_status war_soldier_engage(lol_world *world, war_soldier self, war_piece target);

/* A rage keeps to its first quarry, and lasts while that one goes on striking. */
lol_status war_soldier_enrage(lol_world *world, war_soldier self, war_piece at);

/* ---- warrior: unit, extends soldier ---- */

typedef struct war_warrior_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_warrior_options;
lol_status war_warrior_create(lol_world *world, war_army side, lol_number x, lol_number y, war_warrior *result);
lol_status war_warrior_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_warrior_options *options, war_warrior *result);
war_warrior war_warrior_from_handle(const lol_world *world, lol_handle handle);
static inline war_soldier war_warrior_as_soldier(war_warrior self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_warrior_as_mobile(war_warrior self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_warrior_as_piece(war_warrior self) { war_piece result = {self.handle}; return result; }

/* ---- archer: unit, extends soldier ---- */

typedef struct war_archer_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_archer_options;
lol_status war_archer_create(lol_world *world, war_army side, lol_number x, lol_number y, war_archer *result);
lol_status war_archer_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_archer_options *options, war_archer *result);
war_archer war_archer_from_handle(const lol_world *world, lol_handle handle);
static inline war_soldier war_archer_as_soldier(war_archer self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_archer_as_mobile(war_archer self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_archer_as_piece(war_archer self) { war_piece result = {self.handle}; return result; }

/* ---- pet: unit, extends soldier ----
   Drops everything to defend an ally that it sees struck. */

typedef struct war_pet_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_pet_options;
lol_status war_pet_create(lol_world *world, war_army side, lol_number x, lol_number y, war_pet *result);
lol_status war_pet_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_pet_options *options, war_pet *result);
war_pet war_pet_from_handle(const lol_world *world, lol_handle handle);
static inline war_soldier war_pet_as_soldier(war_pet self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_pet_as_mobile(war_pet self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_pet_as_piece(war_pet self) { war_piece result = {self.handle}; return result; }

/* ---- familiar: unit, extends pet ----
   One of Manu's two pets. It keeps to his side, and answers blows at him before all else. */

typedef struct war_familiar_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_familiar_options;
lol_status war_familiar_create(lol_world *world, war_army side, lol_number x, lol_number y, war_manu master, lol_number flank, war_familiar *result);
lol_status war_familiar_create_with(lol_world *world, war_army side, lol_number x, lol_number y, war_manu master, lol_number flank, const war_familiar_options *options, war_familiar *result);
war_familiar war_familiar_from_handle(const lol_world *world, lol_handle handle);
static inline war_pet war_familiar_as_pet(war_familiar self) { war_pet result = {self.handle}; return result; }
static inline war_soldier war_familiar_as_soldier(war_familiar self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_familiar_as_mobile(war_familiar self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_familiar_as_piece(war_familiar self) { war_piece result = {self.handle}; return result; }

lol_status war_familiar_master(lol_world *world, war_familiar self, war_manu *result);
lol_status war_familiar_set_master(lol_world *world, war_familiar self, war_manu value);

lol_status war_familiar_flank(lol_world *world, war_familiar self, lol_number *result);
lol_status war_familiar_set_flank(lol_world *world, war_familiar self, lol_number value);

/* ---- champion: abstract unit, extends soldier ----
   A hero, or the copy of one. Neither can be raised. */

typedef struct war_champion_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_champion_options;
war_champion war_champion_from_handle(const lol_world *world, lol_handle handle);
static inline war_soldier war_champion_as_soldier(war_champion self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_champion_as_mobile(war_champion self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_champion_as_piece(war_champion self) { war_piece result = {self.handle}; return result; }

/* ---- hero: abstract unit, extends champion ----
   Each race has one. He is free, and comes back after his delay. */

war_hero war_hero_from_handle(const lol_world *world, lol_handle handle);
static inline war_champion war_hero_as_champion(war_hero self) { war_champion result = {self.handle}; return result; }
static inline war_soldier war_hero_as_soldier(war_hero self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_hero_as_mobile(war_hero self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_hero_as_piece(war_hero self) { war_piece result = {self.handle}; return result; }

/* ---- cristian: unit, extends hero ----
   The hero of the humans. He turns an enemy soldier whom he keeps in sight into a copy of himself. */

typedef struct war_cristian_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  LOL_OPTIONAL(war_soldier) subject;
  LOL_OPTIONAL(lol_number) chanted;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_cristian_options;
lol_status war_cristian_create(lol_world *world, war_army side, lol_number x, lol_number y, war_cristian *result);
lol_status war_cristian_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_cristian_options *options, war_cristian *result);
war_cristian war_cristian_from_handle(const lol_world *world, lol_handle handle);
static inline war_hero war_cristian_as_hero(war_cristian self) { war_hero result = {self.handle}; return result; }
static inline war_champion war_cristian_as_champion(war_cristian self) { war_champion result = {self.handle}; return result; }
static inline war_soldier war_cristian_as_soldier(war_cristian self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_cristian_as_mobile(war_cristian self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_cristian_as_piece(war_cristian self) { war_piece result = {self.handle}; return result; }

lol_status war_cristian_subject(lol_world *world, war_cristian self, war_soldier *result);
lol_status war_cristian_set_subject(lol_world *world, war_cristian self, war_soldier value);

lol_status war_cristian_chanted(lol_world *world, war_cristian self, lol_number *result);
lol_status war_cristian_set_chanted(lol_world *world, war_cristian self, lol_number value);

lol_status war_cristian_chant(lol_world *world, war_cristian self);

/* ---- manu: unit, extends hero ----
   The hero of the orcs. He summons a pet on each flank, and they die with him. */

typedef struct war_manu_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  LOL_OPTIONAL(lol_number) summon_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_manu_options;
lol_status war_manu_create(lol_world *world, war_army side, lol_number x, lol_number y, war_manu *result);
lol_status war_manu_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_manu_options *options, war_manu *result);
war_manu war_manu_from_handle(const lol_world *world, lol_handle handle);
static inline war_hero war_manu_as_hero(war_manu self) { war_hero result = {self.handle}; return result; }
static inline war_champion war_manu_as_champion(war_manu self) { war_champion result = {self.handle}; return result; }
static inline war_soldier war_manu_as_soldier(war_manu self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_manu_as_mobile(war_manu self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_manu_as_piece(war_manu self) { war_piece result = {self.handle}; return result; }

lol_status war_manu_summon_at(lol_world *world, war_manu self, lol_number *result);
lol_status war_manu_set_summon_at(lol_world *world, war_manu self, lol_number value);

/* result ([familiar]) */
lol_status war_manu_familiars(lol_world *world, war_manu self, lol_list *result);

/* ---- hernan: unit, extends hero ----
   The hero of the undead. He has three lives. */

typedef struct war_hernan_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) base_speed;
  LOL_OPTIONAL(lol_number) base_damage;
  /* struck_at: When it last dealt a blow. */
  LOL_OPTIONAL(lol_number) struck_at;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) vision;
  LOL_OPTIONAL(bool) raiding;
  LOL_OPTIONAL(bool) raisable;
  /* post (whole): What it guards. 0 is the temple, 1 the barracks and 2 the turret. */
  LOL_OPTIONAL(lol_number) post;
  /* quarry: Whom it is raging at. */
  LOL_OPTIONAL(war_piece) quarry;
  LOL_OPTIONAL(lol_number) calm_at;
  /* lives (whole) */
  LOL_OPTIONAL(lol_number) lives;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_hernan_options;
lol_status war_hernan_create(lol_world *world, war_army side, lol_number x, lol_number y, war_hernan *result);
lol_status war_hernan_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_hernan_options *options, war_hernan *result);
war_hernan war_hernan_from_handle(const lol_world *world, lol_handle handle);
static inline war_hero war_hernan_as_hero(war_hernan self) { war_hero result = {self.handle}; return result; }
static inline war_champion war_hernan_as_champion(war_hernan self) { war_champion result = {self.handle}; return result; }
static inline war_soldier war_hernan_as_soldier(war_hernan self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_hernan_as_mobile(war_hernan self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_hernan_as_piece(war_hernan self) { war_piece result = {self.handle}; return result; }

/* result (whole) */
lol_status war_hernan_lives(lol_world *world, war_hernan self, lol_number *result);
lol_status war_hernan_set_lives(lol_world *world, war_hernan self, lol_number value);

/* ---- convert: unit, extends champion ----
   A copy of Cristian that starts at half health and does not know the ritual. */

typedef war_champion_options war_convert_options;
lol_status war_convert_create(lol_world *world, war_army side, lol_number x, lol_number y, war_convert *result);
lol_status war_convert_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_convert_options *options, war_convert *result);
war_convert war_convert_from_handle(const lol_world *world, lol_handle handle);
static inline war_champion war_convert_as_champion(war_convert self) { war_champion result = {self.handle}; return result; }
static inline war_soldier war_convert_as_soldier(war_convert self) { war_soldier result = {self.handle}; return result; }
static inline war_mobile war_convert_as_mobile(war_convert self) { war_mobile result = {self.handle}; return result; }
static inline war_piece war_convert_as_piece(war_convert self) { war_piece result = {self.handle}; return result; }

/* ---- building: abstract unit, extends piece ---- */

war_building war_building_from_handle(const lol_world *world, lol_handle handle);
static inline war_piece war_building_as_piece(war_building self) { war_piece result = {self.handle}; return result; }

/* ---- temple: unit, extends building ----
   Its fall ends the war, so it is never cleared away. */

typedef struct war_temple_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_temple_options;
lol_status war_temple_create(lol_world *world, war_army side, lol_number x, lol_number y, war_temple *result);
lol_status war_temple_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_temple_options *options, war_temple *result);
war_temple war_temple_from_handle(const lol_world *world, lol_handle handle);
static inline war_building war_temple_as_building(war_temple self) { war_building result = {self.handle}; return result; }
static inline war_piece war_temple_as_piece(war_temple self) { war_piece result = {self.handle}; return result; }

/* ---- outwork: abstract unit, extends building ----
   A building that is put up again where it fell. The bill may leave the army in debt. */

war_outwork war_outwork_from_handle(const lol_world *world, lol_handle handle);
static inline war_building war_outwork_as_building(war_outwork self) { war_building result = {self.handle}; return result; }
static inline war_piece war_outwork_as_piece(war_outwork self) { war_piece result = {self.handle}; return result; }

lol_status war_outwork_work_left(lol_world *world, war_outwork self, lol_number *result);
lol_status war_outwork_set_work_left(lol_world *world, war_outwork self, lol_number value);

lol_status war_outwork_cost(lol_world *world, war_outwork self, lol_number *result);

/* The effort that rebuilding takes. */
lol_status war_outwork_work(lol_world *world, war_outwork self, lol_number *result);

lol_status war_outwork_build(lol_world *world, war_outwork self, lol_number effort);

/* ---- barracks: unit, extends outwork ---- */

typedef struct war_barracks_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) work_left;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_barracks_options;
lol_status war_barracks_create(lol_world *world, war_army side, lol_number x, lol_number y, war_barracks *result);
lol_status war_barracks_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_barracks_options *options, war_barracks *result);
war_barracks war_barracks_from_handle(const lol_world *world, lol_handle handle);
static inline war_outwork war_barracks_as_outwork(war_barracks self) { war_outwork result = {self.handle}; return result; }
static inline war_building war_barracks_as_building(war_barracks self) { war_building result = {self.handle}; return result; }
static inline war_piece war_barracks_as_piece(war_barracks self) { war_piece result = {self.handle}; return result; }

/* ---- turret: unit, extends outwork ----
   Shoots every enemy in its reach. */

typedef struct war_turret_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  LOL_OPTIONAL(lol_number) work_left;
  LOL_OPTIONAL(lol_number) reach;
  LOL_OPTIONAL(lol_number) fire_rate;
  LOL_OPTIONAL(lol_number) shot;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_turret_options;
lol_status war_turret_create(lol_world *world, war_army side, lol_number x, lol_number y, war_turret *result);
lol_status war_turret_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_turret_options *options, war_turret *result);
war_turret war_turret_from_handle(const lol_world *world, lol_handle handle);
static inline war_outwork war_turret_as_outwork(war_turret self) { war_outwork result = {self.handle}; return result; }
static inline war_building war_turret_as_building(war_turret self) { war_building result = {self.handle}; return result; }
static inline war_piece war_turret_as_piece(war_turret self) { war_piece result = {self.handle}; return result; }

lol_status war_turret_reach(lol_world *world, war_turret self, lol_number *result);
lol_status war_turret_set_reach(lol_world *world, war_turret self, lol_number value);

lol_status war_turret_fire_rate(lol_world *world, war_turret self, lol_number *result);
lol_status war_turret_set_fire_rate(lol_world *world, war_turret self, lol_number value);

lol_status war_turret_shot(lol_world *world, war_turret self, lol_number *result);
lol_status war_turret_set_shot(lol_world *world, war_turret self, lol_number value);

/* ---- mine: unit, extends piece ----
   Never runs out, and cannot be attacked. */

typedef struct war_mine_options {
  /* beat (whole): The tick of each second on which it acts. */
  LOL_OPTIONAL(lol_number) beat;
  LOL_OPTIONAL(lol_number) base_hp;
  LOL_OPTIONAL(lol_number) hp;
  /* hidden: Out of reach: in the mine, in ruins or between lives. */
  LOL_OPTIONAL(bool) hidden;
  LOL_OPTIONAL(war_piece) attacker;
  LOL_OPTIONAL(lol_number) hit_at;
  /* items ([condition]) */
  LOL_OPTIONAL(lol_list) items;
} war_mine_options;
lol_status war_mine_create(lol_world *world, war_army side, lol_number x, lol_number y, war_mine *result);
lol_status war_mine_create_with(lol_world *world, war_army side, lol_number x, lol_number y, const war_mine_options *options, war_mine *result);
war_mine war_mine_from_handle(const lol_world *world, lol_handle handle);
static inline war_piece war_mine_as_piece(war_mine self) { war_piece result = {self.handle}; return result; }

lol_status war_mine_inside(lol_world *world, war_mine self, lol_number *result);

/* ---- objective: abstract unit ---- */

war_objective war_objective_from_handle(const lol_world *world, lol_handle handle);

/* result (whole) */
lol_status war_objective_amount(lol_world *world, war_objective self, lol_number *result);
lol_status war_objective_set_amount(lol_world *world, war_objective self, lol_number value);

lol_status war_objective_drawn_at(lol_world *world, war_objective self, lol_number *result);
lol_status war_objective_set_drawn_at(lol_world *world, war_objective self, lol_number value);

lol_status war_objective_wording(lol_world *world, war_objective self, const char **result);

/* An army's count since the war began. Its progress is what it has added since the draw. */
lol_status war_objective_total(lol_world *world, war_objective self, war_army side, lol_number *result);

/* ---- gathering: unit, extends objective ---- */

typedef struct war_gathering_options {
  /* amount (whole) */
  LOL_OPTIONAL(lol_number) amount;
  LOL_OPTIONAL(lol_number) drawn_at;
} war_gathering_options;
lol_status war_gathering_create(lol_world *world, war_gathering *result);
lol_status war_gathering_create_with(lol_world *world, const war_gathering_options *options, war_gathering *result);
war_gathering war_gathering_from_handle(const lol_world *world, lol_handle handle);
static inline war_objective war_gathering_as_objective(war_gathering self) { war_objective result = {self.handle}; return result; }

/* ---- killing: unit, extends objective ---- */

typedef struct war_killing_options {
  /* amount (whole) */
  LOL_OPTIONAL(lol_number) amount;
  LOL_OPTIONAL(lol_number) drawn_at;
  LOL_OPTIONAL(war_kind) prey;
} war_killing_options;
lol_status war_killing_create(lol_world *world, war_killing *result);
lol_status war_killing_create_with(lol_world *world, const war_killing_options *options, war_killing *result);
war_killing war_killing_from_handle(const lol_world *world, lol_handle handle);
static inline war_objective war_killing_as_objective(war_killing self) { war_objective result = {self.handle}; return result; }

lol_status war_killing_prey(lol_world *world, war_killing self, war_kind *result);
lol_status war_killing_set_prey(lol_world *world, war_killing self, war_kind value);

/* ---- creating: unit, extends objective ----
   Each army counts its god's favourite kind, which is pets for GodessFlo and warriors for the others. */

typedef struct war_creating_options {
  /* amount (whole) */
  LOL_OPTIONAL(lol_number) amount;
  LOL_OPTIONAL(lol_number) drawn_at;
} war_creating_options;
lol_status war_creating_create(lol_world *world, war_creating *result);
lol_status war_creating_create_with(lol_world *world, const war_creating_options *options, war_creating *result);
war_creating war_creating_from_handle(const lol_world *world, lol_handle handle);
static inline war_objective war_creating_as_objective(war_creating self) { war_objective result = {self.handle}; return result; }

/* ---- tally: unit ----
   The counters of one kind of unit. A soldier who is raised is not made again, but may die again. */

typedef struct war_tally_options {
  LOL_OPTIONAL(lol_number) made;
  LOL_OPTIONAL(lol_number) dead;
} war_tally_options;
lol_status war_tally_create(lol_world *world, war_tally *result);
lol_status war_tally_create_with(lol_world *world, const war_tally_options *options, war_tally *result);
war_tally war_tally_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list war_tally_list_of(const war_tally *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status war_tally_made(lol_world *world, war_tally self, lol_number *result);
lol_status war_tally_set_made(lol_world *world, war_tally self, lol_number value);

lol_status war_tally_dead(lol_world *world, war_tally self, lol_number *result);
lol_status war_tally_set_dead(lol_world *world, war_tally self, lol_number value);

/* ---- ledger: unit ----
   One army's records. */

typedef struct war_ledger_options {
  /* tallies ([tally]): One for each kind. */
  LOL_OPTIONAL(lol_list) tallies;
  LOL_OPTIONAL(lol_number) mined;
  LOL_OPTIONAL(lol_number) spent_on_units;
  LOL_OPTIONAL(lol_number) spent_on_buildings;
} war_ledger_options;
lol_status war_ledger_create(lol_world *world, war_ledger *result);
lol_status war_ledger_create_with(lol_world *world, const war_ledger_options *options, war_ledger *result);
war_ledger war_ledger_from_handle(const lol_world *world, lol_handle handle);

/* One for each kind.
   result ([tally]) */
lol_status war_ledger_tallies(lol_world *world, war_ledger self, lol_list *result);
lol_status war_ledger_set_tallies(lol_world *world, war_ledger self, lol_list value);

lol_status war_ledger_mined(lol_world *world, war_ledger self, lol_number *result);
lol_status war_ledger_set_mined(lol_world *world, war_ledger self, lol_number value);

lol_status war_ledger_spent_on_units(lol_world *world, war_ledger self, lol_number *result);
lol_status war_ledger_set_spent_on_units(lol_world *world, war_ledger self, lol_number value);

lol_status war_ledger_spent_on_buildings(lol_world *world, war_ledger self, lol_number *result);
lol_status war_ledger_set_spent_on_buildings(lol_world *world, war_ledger self, lol_number value);

/* ---- Rules ---- */

typedef struct war_muster_options {
  /* ratio ([whole]) */
  LOL_OPTIONAL(lol_list) ratio;
  LOL_OPTIONAL(lol_number) hero_delay;
} war_muster_options;
/* A new army. The ratio is warriors to archers to pets. */
lol_status war_muster(lol_world *world, war_race people, war_god patron, war_power gift, war_army *result);
lol_status war_muster_with(lol_world *world, war_race people, war_god patron, war_power gift, const war_muster_options *options, war_army *result);

/* Plays a whole war in silence, on the standard map with the usual ratio and hero's delay. Read its result. */
lol_status war_play_war(lol_world *world, war_race race_1, war_god god_1, war_power power_1, war_race race_2, war_god god_2, war_power power_2, lol_number time, war_battlefield *result);

/* The map of battles/mapa.csv, for hosts that read no files.
   result ([site]) */
lol_status war_standard_map(lol_world *world, lol_list *result);

/* Among one army's sites, that of a building.
   sites ([site]) */
lol_status war_site_for(lol_world *world, war_plot wanted, lol_list sites, war_site *result);

lol_status war_random_objective(lol_world *world, war_objective *result);

/* A total as a rate over the war so far. */
lol_status war_a_minute(lol_world *world, lol_number total, war_battlefield field, lol_number *result);

/* The winning god and race, or a draw, in words. */
lol_status war_verdict(lol_world *world, war_battlefield field, const char **result);

/* The tables of units, gold and powers, and then the verdict. */
lol_status war_print_statistics(lol_world *world, war_battlefield field);

typedef struct war_drill_options {
  LOL_OPTIONAL(war_race) people;
  LOL_OPTIONAL(war_god) patron;
  LOL_OPTIONAL(war_power) gift;
  /* ratio ([whole]) */
  LOL_OPTIONAL(lol_list) ratio;
  LOL_OPTIONAL(lol_number) gold;
} war_drill_options;
/* The first army of a war in which nothing happens by itself: no gold unless it is given, no hero, and an objective out of reach. The foe is GodPezoa's orcs with the glacier, but for what the first army has taken. */
lol_status war_drill(lol_world *world, war_army *result);
lol_status war_drill_with(lol_world *world, const war_drill_options *options, war_army *result);

/* ---- Events ----
   Each _read gives false for an event of another name. What an event lacks is zero, none or empty. */

typedef struct war_appear_event {
  war_piece who;
  lol_number x;
  lol_number y;
  war_race team;
  const char *name;
  lol_number size;
  lol_number health;
  lol_number max_health;
  bool hidden;
} war_appear_event;
bool war_appear_event_read(lol_world *world, const lol_event *event, war_appear_event *result);

typedef struct war_blow_event {
  war_piece who;
  war_piece target;
  lol_number amount;
} war_blow_event;
bool war_blow_event_read(lol_world *world, const lol_event *event, war_blow_event *result);

typedef struct war_death_event {
  war_mobile who;
  bool gone;
} war_death_event;
bool war_death_event_read(lol_world *world, const lol_event *event, war_death_event *result);

typedef struct war_field_event {
  lol_number width;
  lol_number height;
} war_field_event;
bool war_field_event_read(lol_world *world, const lol_event *event, war_field_event *result);

typedef struct war_move_event {
  war_mobile who;
  lol_number x;
  lol_number y;
} war_move_event;
bool war_move_event_read(lol_world *world, const lol_event *event, war_move_event *result);

typedef struct war_news_event {
  const char *text;
} war_news_event;
bool war_news_event_read(lol_world *world, const lol_event *event, war_news_event *result);

typedef struct war_strength_event {
  war_race team;
  lol_number soldiers;
  lol_number gold;
  lol_number temple;
} war_strength_event;
bool war_strength_event_read(lol_world *world, const lol_event *event, war_strength_event *result);

typedef struct war_wound_event {
  war_piece who;
  lol_number health;
} war_wound_event;
bool war_wound_event_read(lol_world *world, const lol_event *event, war_wound_event *result);

#ifdef __cplusplus
}
#endif

#endif
