/* The C interface of liga. Liga de Leyendas. Champions with items fight waves and armies of minions.

   Written by lolgen: change the spec, not this file. lol.h has worlds, errors, lists, items and saves.

   Each class is a typed handle, and its `handle` is what lol.h takes. A member's functions are named after the
   class that first declares it: <class>_as_<parent> casts up, and <class>_from_handle casts any way, giving none
   if the object is not of the class. A function that ends in _with also takes the arguments that have defaults.
   Numbers count in millionths, so write 35 * LOL_ONE for 35. */
#ifndef LOL_GAME_liga_H
#define LOL_GAME_liga_H

#include "lol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Give this to lol_world_create. */
extern const lol_game liga_game;
/* Gives its address, for a language that can call a function but not name a variable. */
const lol_game *liga_get_game(void);

#define LIGA_LIGHT_GRAMS (500 * LOL_ONE)

typedef struct liga_champion { lol_handle handle; } liga_champion;
typedef struct liga_enemy { lol_handle handle; } liga_enemy;
typedef struct liga_wave { lol_handle handle; } liga_wave;
typedef struct liga_army { lol_handle handle; } liga_army;
typedef struct liga_item { lol_handle handle; } liga_item;
typedef struct liga_amplifying_tome { lol_handle handle; } liga_amplifying_tome;
typedef struct liga_rabadon_hat { lol_handle handle; } liga_rabadon_hat;
typedef struct liga_doran_ring { lol_handle handle; } liga_doran_ring;
typedef struct liga_void_staff { lol_handle handle; } liga_void_staff;
typedef struct liga_commentator { lol_handle handle; } liga_commentator;

/* ---- champion: unit ----
   Takes damage in battles, and is dead while it is as great as his life. */

typedef struct liga_champion_options {
  /* damage: All the damage taken so far. */
  LOL_OPTIONAL(lol_number) damage;
  /* blocks (whole): Each stops the damage of one battle. */
  LOL_OPTIONAL(lol_number) blocks;
  /* items ([item]) */
  LOL_OPTIONAL(lol_list) items;
} liga_champion_options;
/* base_life: Life without any item.
   base_attack: Attack without any item. */
lol_status liga_champion_create(lol_world *world, lol_number base_life, lol_number base_attack, liga_champion *result);
lol_status liga_champion_create_with(lol_world *world, lol_number base_life, lol_number base_attack, const liga_champion_options *options, liga_champion *result);
liga_champion liga_champion_from_handle(const lol_world *world, lol_handle handle);

/* Life without any item. */
lol_status liga_champion_base_life(lol_world *world, liga_champion self, lol_number *result);
lol_status liga_champion_set_base_life(lol_world *world, liga_champion self, lol_number value);

/* Attack without any item. */
lol_status liga_champion_base_attack(lol_world *world, liga_champion self, lol_number *result);
lol_status liga_champion_set_base_attack(lol_world *world, liga_champion self, lol_number value);

/* All the damage taken so far. */
lol_status liga_champion_damage(lol_world *world, liga_champion self, lol_number *result);
lol_status liga_champion_set_damage(lol_world *world, liga_champion self, lol_number value);

/* Each stops the damage of one battle.
   result (whole) */
lol_status liga_champion_blocks(lol_world *world, liga_champion self, lol_number *result);
lol_status liga_champion_set_blocks(lol_world *world, liga_champion self, lol_number value);

lol_status liga_champion_life(lol_world *world, liga_champion self, lol_number *result);

lol_status liga_champion_attack(lol_world *world, liga_champion self, lol_number *result);

lol_status liga_champion_dead(lol_world *world, liga_champion self, bool *result);

lol_status liga_champion_best_life_item(lol_world *world, liga_champion self, liga_item *result);

/* result ([item]) */
lol_status liga_champion_offensive_items(lol_world *world, liga_champion self, lol_list *result);

lol_status liga_champion_has_powerful_item(lol_world *world, liga_champion self, bool *result);

/* result ([number]) */
lol_status liga_champion_item_weights(lol_world *world, liga_champion self, lol_list *result);

lol_status liga_champion_light_item_count(lol_world *world, liga_champion self, lol_number *result);

/* The damage of one battle, which a block stops whole. */
lol_status liga_champion_take_damage(lol_world *world, liga_champion self, lol_number amount);

/* ---- enemy: abstract unit ----
   Whatever a champion can battle. */

liga_enemy liga_enemy_from_handle(const lol_world *world, lol_handle handle);

lol_status liga_enemy_damage(lol_world *world, liga_enemy self, lol_number *result);

lol_status liga_enemy_take_attack(lol_world *world, liga_enemy self, lol_number attack);

/* ---- wave: unit, extends enemy ----
   A crowd of minions. Each does 1 damage, and the wave adds its plus. */

typedef struct liga_wave_options {
  LOL_OPTIONAL(lol_number) plus;
} liga_wave_options;
lol_status liga_wave_create(lol_world *world, lol_number minions, liga_wave *result);
lol_status liga_wave_create_with(lol_world *world, lol_number minions, const liga_wave_options *options, liga_wave *result);
liga_wave liga_wave_from_handle(const lol_world *world, lol_handle handle);
static inline liga_enemy liga_wave_as_enemy(liga_wave self) { liga_enemy result = {self.handle}; return result; }
static inline lol_list liga_wave_list_of(const liga_wave *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

lol_status liga_wave_minions(lol_world *world, liga_wave self, lol_number *result);
lol_status liga_wave_set_minions(lol_world *world, liga_wave self, lol_number value);

lol_status liga_wave_plus(lol_world *world, liga_wave self, lol_number *result);
lol_status liga_wave_set_plus(lol_world *world, liga_wave self, lol_number value);

/* ---- army: unit, extends enemy ----
   One or more waves that fight as one. */

/* waves ([wave]) */
lol_status liga_army_create(lol_world *world, lol_list waves, liga_army *result);
liga_army liga_army_from_handle(const lol_world *world, lol_handle handle);
static inline liga_enemy liga_army_as_enemy(liga_army self) { liga_enemy result = {self.handle}; return result; }

/* result ([wave]) */
lol_status liga_army_waves(lol_world *world, liga_army self, lol_list *result);
lol_status liga_army_set_waves(lol_world *world, liga_army self, lol_list value);

/* ---- item: abstract item ----
   Every item gives life and attack by its weight. Its class adds a bonus. */

liga_item liga_item_from_handle(const lol_world *world, lol_handle handle);
static inline lol_list liga_item_list_of(const liga_item *members, size_t count) {
  return lol_list_from_handles(members ? &members->handle : NULL, count);
}

/* In grams. */
lol_status liga_item_weight(lol_world *world, liga_item self, lol_number *result);
lol_status liga_item_set_weight(lol_world *world, liga_item self, lol_number value);

/* ---- amplifying_tome: item, extends item ----
   Grows with the damage that its owner has taken. */

lol_status liga_amplifying_tome_create(lol_world *world, lol_number weight, liga_amplifying_tome *result);
liga_amplifying_tome liga_amplifying_tome_from_handle(const lol_world *world, lol_handle handle);
static inline liga_item liga_amplifying_tome_as_item(liga_amplifying_tome self) { liga_item result = {self.handle}; return result; }

/* ---- rabadon_hat: item, extends amplifying_tome ----
   A greater tome, with twice the life and 2 more attack. */

lol_status liga_rabadon_hat_create(lol_world *world, lol_number weight, liga_rabadon_hat *result);
liga_rabadon_hat liga_rabadon_hat_from_handle(const lol_world *world, lol_handle handle);
static inline liga_amplifying_tome liga_rabadon_hat_as_amplifying_tome(liga_rabadon_hat self) { liga_amplifying_tome result = {self.handle}; return result; }
static inline liga_item liga_rabadon_hat_as_item(liga_rabadon_hat self) { liga_item result = {self.handle}; return result; }

/* ---- doran_ring: item, extends item ----
   A fixed bonus. It stings going on and heals coming off. */

lol_status liga_doran_ring_create(lol_world *world, lol_number weight, liga_doran_ring *result);
liga_doran_ring liga_doran_ring_from_handle(const lol_world *world, lol_handle handle);
static inline liga_item liga_doran_ring_as_item(liga_doran_ring self) { liga_item result = {self.handle}; return result; }

/* ---- void_staff: item, extends item ----
   Adds the bonuses of what is inside it, without their weight or effects. */

typedef struct liga_void_staff_options {
  /* items ([item]) */
  LOL_OPTIONAL(lol_list) items;
} liga_void_staff_options;
/* weight: In grams. */
lol_status liga_void_staff_create(lol_world *world, lol_number weight, liga_void_staff *result);
lol_status liga_void_staff_create_with(lol_world *world, lol_number weight, const liga_void_staff_options *options, liga_void_staff *result);
liga_void_staff liga_void_staff_from_handle(const lol_world *world, lol_handle handle);
static inline liga_item liga_void_staff_as_item(liga_void_staff self) { liga_item result = {self.handle}; return result; }

/* ---- commentator: unit ----
   Follows one champion from battle to battle. */

typedef struct liga_commentator_options {
  LOL_OPTIONAL(const char *) name;
  /* battles (whole) */
  LOL_OPTIONAL(lol_number) battles;
  /* on_stage ([wave]) */
  LOL_OPTIONAL(lol_list) on_stage;
} liga_commentator_options;
lol_status liga_commentator_create(lol_world *world, liga_champion hero, liga_commentator *result);
lol_status liga_commentator_create_with(lol_world *world, liga_champion hero, const liga_commentator_options *options, liga_commentator *result);
liga_commentator liga_commentator_from_handle(const lol_world *world, lol_handle handle);

lol_status liga_commentator_hero(lol_world *world, liga_commentator self, liga_champion *result);
lol_status liga_commentator_set_hero(lol_world *world, liga_commentator self, liga_champion value);

lol_status liga_commentator_name(lol_world *world, liga_commentator self, const char **result);
lol_status liga_commentator_set_name(lol_world *world, liga_commentator self, const char *value);

/* result (whole) */
lol_status liga_commentator_battles(lol_world *world, liga_commentator self, lol_number *result);
lol_status liga_commentator_set_battles(lol_world *world, liga_commentator self, lol_number value);

/* result ([wave]) */
lol_status liga_commentator_on_stage(lol_world *world, liga_commentator self, lol_list *result);
lol_status liga_commentator_set_on_stage(lol_world *world, liga_commentator self, lol_list value);

lol_status liga_commentator_minions_left(lol_world *world, liga_commentator self, lol_number *result);

/* Battles until the champion is dead or the last minion is gone, and tells whether he lives. */
lol_status liga_commentator_fight(lol_world *world, liga_commentator self, liga_enemy foe, const char *title, bool *result);

lol_status liga_commentator_bring_on(lol_world *world, liga_commentator self, liga_enemy foe, const char *title);

lol_status liga_commentator_tell_battle(lol_world *world, liga_commentator self, liga_enemy foe);

lol_status liga_commentator_lane_of(lol_world *world, liga_commentator self, lol_number place, lol_number *result);

lol_status liga_commentator_show_hero(lol_world *world, liga_commentator self);

lol_status liga_commentator_announce(lol_world *world, liga_commentator self, const char *news);

/* ---- Rules ---- */

/* Both sides strike at once, with the strength that they had when the battle began. */
lol_status liga_battle(lol_world *world, liga_champion hero, liga_enemy foe);

/* ---- Events ----
   Each _read gives false for an event of another name. What an event lacks is zero, none or empty. */

typedef struct liga_blow_event {
  lol_value who;
  lol_value target;
  lol_number amount;
} liga_blow_event;
bool liga_blow_event_read(lol_world *world, const lol_event *event, liga_blow_event *result);

typedef struct liga_enter_event {
  liga_wave who;
  lol_number x;
  lol_number y;
  const char *team;
  const char *name;
  lol_number health;
  lol_number max_health;
  lol_number size;
} liga_enter_event;
bool liga_enter_event_read(lol_world *world, const lol_event *event, liga_enter_event *result);

typedef struct liga_field_event {
  lol_number width;
  lol_number height;
} liga_field_event;
bool liga_field_event_read(lol_world *world, const lol_event *event, liga_field_event *result);

typedef struct liga_leave_event {
  liga_wave who;
  bool gone;
} liga_leave_event;
bool liga_leave_event_read(lol_world *world, const lol_event *event, liga_leave_event *result);

typedef struct liga_news_event {
  const char *text;
} liga_news_event;
bool liga_news_event_read(lol_world *world, const lol_event *event, liga_news_event *result);

typedef struct liga_stand_event {
  lol_value who;
  lol_number x;
  lol_number y;
  lol_number health;
  /* not every emit gives it */
  const char *team;
  /* not every emit gives it */
  const char *name;
  /* not every emit gives it */
  lol_number size;
  /* not every emit gives it */
  lol_number max_health;
} liga_stand_event;
bool liga_stand_event_read(lol_world *world, const lol_event *event, liga_stand_event *result);

typedef struct liga_strength_event {
  liga_champion who;
  lol_number life;
  lol_number damage;
  lol_number attack;
} liga_strength_event;
bool liga_strength_event_read(lol_world *world, const lol_event *event, liga_strength_event *result);

#ifdef __cplusplus
}
#endif

#endif
