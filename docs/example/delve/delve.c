/* Delve: a small game in a terminal. It reads one command a line, so a file can play it too.

       delve SPEC [MOD]...

   The rules are compiled in. While it runs it watches SPEC and the mods, and plays by them as soon as they differ. */
#include "delve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 10, HEIGHT = 6, HISTORY = 8, MOST_EVENTS = 1000, MOST_SHARES = 16, WORD_SIZE = 256 };

static const char map[HEIGHT][WIDTH + 1] = {"##########", "#..#.....#", "#..#.....#",
                                            "#........#", "#......#.#", "##########"};

static const char help[] = "north, south, east, west, wait, shoot ID, buy WARE   take a turn\n"
                           "late TURNS ORDER   an order for an earlier turn arrives late\n"
                           "look, shop, hash, join, save FILE, load FILE, quit";

/* What a player does in a turn. It names objects by id, so it means the same on every machine. */
struct order {
  char verb[WORD_SIZE], noun[WORD_SIZE];
};

/* One machine's game, and its state before each of the last turns. */
struct machine {
  lol_world *world;
  lol_world *checkpoints[HISTORY];
};

struct session {
  struct machine local, peer; /* the peer's world is NULL until it joins */
  struct order orders[HISTORY];
  int turn, first_turn; /* no checkpoint is older than the first */

  const char *spec;
  const char *const *mods;
  size_t mod_count;
  lol_build *playing, *watched; /* the first is NULL while the compiled rules are in play */
  unsigned long files_seen;
};

/* For what no mod can make fail. */
static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

/* ---- What the rules ask of the map ---- */

static bool is_open(long x, long y) {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && map[y][x] == '.';
}

static lol_status is_floor(void *context, lol_world *world, lol_number x, lol_number y, bool *result) {
  (void)context, (void)world;
  *result = x >= 0 && x < WIDTH * LOL_ONE && y >= 0 && y < HEIGHT * LOL_ONE && is_open(x / LOL_ONE, y / LOL_ONE);
  return LOL_OK;
}

/* It uses no floating point, so every peer gets the same answer. */
static lol_status can_see(void *context, lol_world *world, lol_number x, lol_number y, lol_number to_x, lol_number to_y,
                          bool *result) {
  bool is_on_map = false;
  is_floor(context, world, x, y, result);
  is_floor(context, world, to_x, to_y, &is_on_map);
  if (!*result || !is_on_map) {
    return lol_world_refuse(world, "someone is off the map");
  }
  for (int part = 1; part < 2 * WIDTH; part++) {
    *result &= is_open(lol_number_to_int(x + (to_x - x) * part / WIDTH / 2),
                       lol_number_to_int(y + (to_y - y) * part / WIDTH / 2));
  }
  return LOL_OK;
}

/* ---- Machines ---- */

/* The limits are low, so that a mod's endless loop or hoard ends at once. */
static lol_world *new_world(const lol_game *game) {
  lol_world *world = lol_world_create(game, NULL);
  check(world, lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 1000000));
  check(world, lol_world_set_option(world, LOL_OPTION_MAX_MEMORY, 16 << 20));
  return world;
}

static void start_machine(struct machine *machine, const lol_game *game) {
  lol_world *world = machine->world = new_world(game);
  check(world, delve_is_floor_bind(world, is_floor, NULL));
  check(world, delve_can_see_bind(world, can_see, NULL));
}

static void drop_checkpoints(struct machine *machine) {
  for (int i = 0; i < HISTORY; i++) {
    lol_world_destroy(machine->checkpoints[i]);
    machine->checkpoints[i] = NULL;
  }
}

static void stop_machine(struct machine *machine) {
  drop_checkpoints(machine);
  lol_world_destroy(machine->world);
  machine->world = NULL;
}

static void forget_history(struct session *session) {
  drop_checkpoints(&session->local);
  drop_checkpoints(&session->peer);
  session->first_turn = session->turn;
}

/* 0 for a world that a mod has made too large to hash. */
static uint64_t hash_of(lol_world *world) {
  uint64_t hash = 0;
  lol_world_hash(world, &hash);
  return hash;
}

static lol_status start_level(lol_world *world) {
  delve_level level;
  lol_status status = delve_level_create(world, &level);
  return status == LOL_OK ? lol_root_set(world, "level", lol_value_object(level.handle)) : status;
}

static delve_level level_of(lol_world *world) {
  lol_value level = {0};
  lol_root_get(world, "level", &level);
  return delve_level_from_handle(world, level.kind == LOL_OBJECT ? level.as.object : lol_handle_none());
}

/* None if the world has none, which then fails whatever is asked of it. */
static delve_hero player_of(lol_world *world) {
  delve_hero player;
  delve_level_player(world, level_of(world), &player);
  return player;
}

/* ---- Turns ---- */

static lol_status buy(lol_world *world, const char *name) {
  lol_handle ware;
  lol_status status = lol_object_create(world, name, NULL, 0, &ware);
  if (status == LOL_OK) {
    status = lol_object_is(world, ware, "for_sale")
                 ? delve_hero_buy(world, player_of(world), delve_gear_from_handle(world, ware))
                 : lol_world_refuse(world, "that is not for sale");
    lol_object_release(world, ware);
  }
  return status;
}

static lol_status obey(lol_world *world, const struct order *order) {
  static const struct {
    const char *verb;
    int dx, dy;
  } ways[] = {{"north", 0, -1}, {"south", 0, 1}, {"east", 1, 0}, {"west", -1, 0}, {"wait", 0, 0}};
  delve_hero player = player_of(world);
  for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
    if (strcmp(order->verb, ways[i].verb) == 0) {
      return delve_creature_step(world, delve_hero_as_creature(player), ways[i].dx * LOL_ONE, ways[i].dy * LOL_ONE);
    }
  }
  if (strcmp(order->verb, "shoot") == 0) {
    delve_goblin target = delve_goblin_from_handle(world, lol_world_find(world, strtoull(order->noun, NULL, 10)));
    return lol_handle_is_none(target.handle) ? lol_world_refuse(world, "no goblin has that id")
                                             : delve_hero_shoot(world, player, target);
  }
  return strcmp(order->verb, "buy") == 0 ? buy(world, order->noun) : lol_world_refuse(world, help);
}

static void tell(lol_world *world, lol_status status, bool is_shown) {
  if (status != LOL_OK && is_shown) {
    puts(lol_error_message(world));
  }
}

/* A turn that is not shown queues no events, so that a replay repeats none. */
static void play_turn(struct machine *machine, int turn, const struct order *order, bool is_shown) {
  lol_world *world = machine->world;
  lol_world **checkpoint = &machine->checkpoints[turn % HISTORY];
  *checkpoint = *checkpoint ? *checkpoint : new_world(lol_world_game(world));
  if (lol_world_copy(*checkpoint, world) != LOL_OK) {
    drop_checkpoints(machine);
  }
  check(world, lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, is_shown ? MOST_EVENTS : 0));
  tell(world, obey(world, order), is_shown);
  tell(world, delve_level_goblins_act(world, level_of(world)), is_shown);

  /* A tick that fails is passed over. A mod could make millions fail, so the rest wait for the next turn. */
  lol_number until = lol_world_now(world) + LOL_ONE;
  lol_status status = LOL_ERROR_RULE;
  for (int tries = 0; status != LOL_OK && tries < HISTORY; tries++) {
    status = lol_world_advance(world, until);
    tell(world, status, is_shown);
  }
}

static void show_events(lol_world *world) {
  for (const lol_event *event; (event = lol_world_poll(world));) {
    delve_wound_event wound;
    delve_kill_event kill;
    if (delve_wound_event_read(world, event, &wound)) {
      bool is_player = lol_handle_equals(wound.who.handle, player_of(world).handle);
      printf("%s %s\n", is_player ? "you take" : "the goblin takes", lol_number_format(wound.amount).text);
    } else if (delve_kill_event_read(world, event, &kill)) {
      printf("it dies, and you get %s coins\n", lol_number_format(kill.bounty).text);
    }
  }
}

static void compare_with_peer(const struct session *session) {
  if (session->peer.world && hash_of(session->peer.world) != hash_of(session->local.world)) {
    fputs("the peer is out of step\n", stderr);
    exit(EXIT_FAILURE);
  }
}

static void take_turn(struct session *session, struct order order) {
  session->orders[session->turn % HISTORY] = order;
  play_turn(&session->local, session->turn, &order, true);
  if (session->peer.world) {
    play_turn(&session->peer, session->turn, &order, false);
  }
  session->turn++;
  show_events(session->local.world);
}

/* False if a mod has made the world too large to copy. */
static bool replay(const struct session *session, struct machine *machine, int first) {
  const lol_world *checkpoint = machine->checkpoints[first % HISTORY];
  if (!checkpoint || lol_world_copy(machine->world, checkpoint) != LOL_OK) {
    return false;
  }
  for (int turn = first; turn < session->turn; turn++) {
    play_turn(machine, turn, &session->orders[turn % HISTORY], false);
  }
  return true;
}

static void take_late_order(struct session *session, long turns, struct order order) {
  if (turns < 1 || turns > HISTORY || session->turn - turns < session->first_turn) {
    puts("that is too long ago");
    return;
  }
  int first = session->turn - (int)turns;
  session->orders[first % HISTORY] = order;
  if (!replay(session, &session->local, first)) {
    puts("the world is too large to roll back");
    forget_history(session);
    return;
  }
  if (session->peer.world && !replay(session, &session->peer, first)) {
    stop_machine(&session->peer);
  }
  show_events(session->local.world);
  printf("replayed %ld turns\n", turns);
}

/* ---- Looking ---- */

static lol_number number_of(lol_world *world, lol_handle object, const char *name) {
  lol_value value;
  return lol_object_get(world, object, name, &value) == LOL_OK && value.kind == LOL_NUMBER ? value.as.number : 0;
}

static void look(lol_world *world) {
  char view[HEIGHT][WIDTH + 1];
  memcpy(view, map, sizeof view);
  lol_list creatures;
  tell(world, lol_world_objects(world, "creature", &creatures), true);
  for (size_t i = 0; i < creatures.count; i++) {
    lol_value creature;
    check(world, lol_list_get(world, creatures, i, &creature));
    lol_handle handle = creature.as.object;
    int64_t x = number_of(world, handle, "x") / LOL_ONE;
    int64_t y = number_of(world, handle, "y") / LOL_ONE;
    if (is_open(x, y)) {
      view[y][x] = lol_object_is(world, handle, "hero") ? '@' : 'g';
    }
    printf("%s %llu has %s health\n", lol_object_class(world, handle), (unsigned long long)lol_object_id(world, handle),
           lol_number_format(number_of(world, handle, "health")).text);
  }
  for (int y = 0; y < HEIGHT; y++) {
    puts(view[y]);
  }
  lol_handle player = player_of(world).handle;
  printf("%s coins, %s attack\n", lol_number_format(number_of(world, player, "coins")).text,
         lol_number_format(number_of(world, player, "attack")).text);
}

/* Buys the ware, takes the attack apart, and puts everything back. */
static void show_tooltip(lol_world *world, const char *ware) {
  lol_share shares[MOST_SHARES];
  size_t count = 0;
  if (lol_world_begin_trial(world) != LOL_OK) {
    return;
  }
  if (buy(world, ware) != LOL_OK ||
      lol_object_explain(world, player_of(world).handle, "attack", NULL, 0, shares, MOST_SHARES, &count) != LOL_OK) {
    printf("  %s\n", lol_error_message(world));
  }
  for (size_t i = 0; i < count && i < MOST_SHARES; i++) {
    printf("  %s from %s makes %s attack\n", lol_number_format(shares[i].change).text,
           lol_object_class(world, shares[i].source), lol_number_format(shares[i].total).text);
  }
  check(world, lol_world_end_trial(world));
}

/* The wares are found by their tag, so a mod's are there too. */
static void show_shop(lol_world *world) {
  const lol_game *game = lol_world_game(world);
  lol_class_info ware;
  for (size_t i = 0; lol_game_class(game, i, &ware); i++) {
    const char *tag = NULL;
    for (size_t j = 0; (tag = lol_game_tag(game, ware.name, j)); j++) {
      if (strcmp(tag, "for_sale") == 0) {
        const char *doc = lol_game_doc(game, ware.name, NULL);
        printf("%s: %s\n", ware.name, doc ? doc : "");
        show_tooltip(world, ware.name);
      }
    }
  }
}

/* ---- Saves and peers ---- */

static void show_losses(const lol_world *world) {
  lol_loss loss;
  for (size_t i = 0; lol_world_loss(world, i, &loss); i++) {
    printf("lost: %s\n", loss.message);
  }
}

/* The bytes of the save are what a real game would send over the network. */
static void join(struct session *session) {
  lol_world *world = session->local.world;
  size_t size = 0;
  void *save = lol_world_save(world, NULL, 0, &size) == LOL_OK ? malloc(size) : NULL;
  stop_machine(&session->peer);
  start_machine(&session->peer, lol_world_game(world));
  if (!save || lol_world_save(world, save, size, &size) != LOL_OK ||
      lol_world_load(session->peer.world, save, size, LOL_LOAD_STRICT) != LOL_OK) {
    stop_machine(&session->peer);
  }
  free(save);
  forget_history(session);
  puts(session->peer.world ? "a peer has joined" : "the world is too large to send");
}

static void load(struct session *session, const char *path) {
  lol_world *world = session->local.world;
  lol_status status = lol_world_load_file(world, path, LOL_LOAD_DROP);
  tell(world, status, true);
  if (status == LOL_OK) {
    show_losses(world);
    stop_machine(&session->peer);
    forget_history(session);
  }
}

/* ---- Mods and hot reload ---- */

static unsigned long checksum_of_files(const lol_build *build) {
  unsigned long sum = 0;
  const char *path = NULL;
  for (size_t i = 0; (path = lol_build_file(build, i)); i++) {
    FILE *file = fopen(path, "rb");
    for (int byte = 0; file && (byte = getc(file)) != EOF;) {
      sum = sum * 31 + (unsigned long)byte;
    }
    if (file) {
      fclose(file);
    }
  }
  return sum;
}

/* A strict reload loses nothing, or else leaves the world as it was. */
static void change_rules(struct session *session, lol_build *build) {
  lol_world *world = session->local.world;
  if (lol_world_reload(world, lol_build_game(build), LOL_LOAD_STRICT) != LOL_OK) {
    printf("%s\nplaying on by the old rules\n", lol_error_message(world));
    return;
  }
  if (session->peer.world && lol_world_reload(session->peer.world, lol_build_game(build), LOL_LOAD_STRICT) != LOL_OK) {
    stop_machine(&session->peer);
  }
  forget_history(session);
  lol_build_destroy(session->playing);
  session->playing = build;
  puts("the rules have changed");
}

static void watch_rules(struct session *session) {
  if (session->watched && checksum_of_files(session->watched) == session->files_seen) {
    return;
  }
  if (session->watched != session->playing) {
    lol_build_destroy(session->watched);
  }
  lol_compile_options options = {.size = sizeof options, .header = &delve_game};
  lol_build *build = session->watched = lol_compile(session->spec, session->mods, session->mod_count, &options);
  session->files_seen = checksum_of_files(build);
  lol_diagnostic diagnostic;
  for (size_t i = 0; lol_build_diagnostic(build, i, &diagnostic); i++) {
    fputs(diagnostic.text, stdout);
  }
  if (!lol_build_game(build)) {
    puts("playing on by the old rules");
  } else if (lol_game_fingerprint(lol_build_game(build)) !=
             lol_game_fingerprint(lol_world_game(session->local.world))) {
    change_rules(session, build);
  }
}

/* ---- Commands ---- */

static void run_command(struct session *session, const char *line) {
  lol_world *world = session->local.world;
  struct order order = {"", ""};
  struct order late = {"", ""};
  if (sscanf(line, "%255s %255s %255s %255s", order.verb, order.noun, late.verb, late.noun) < 1) {
    return;
  }
  if (strcmp(order.verb, "look") == 0) {
    look(world);
  } else if (strcmp(order.verb, "shop") == 0) {
    show_shop(world);
  } else if (strcmp(order.verb, "hash") == 0) {
    printf("hash %016llx\n", (unsigned long long)hash_of(world));
  } else if (strcmp(order.verb, "join") == 0) {
    join(session);
  } else if (strcmp(order.verb, "save") == 0) {
    tell(world, lol_world_save_file(world, order.noun), true);
  } else if (strcmp(order.verb, "load") == 0) {
    load(session, order.noun);
  } else if (strcmp(order.verb, "late") == 0) {
    take_late_order(session, strtol(order.noun, NULL, 10), late);
  } else if (strcmp(order.verb, "help") == 0) {
    puts(help);
  } else {
    take_turn(session, order);
  }
  compare_with_peer(session);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs("usage: delve SPEC [MOD]...\n", stderr);
    return EXIT_FAILURE;
  }
  struct session session = {.spec = argv[1], .mods = (const char *const *)argv + 2, .mod_count = (size_t)argc - 2};
  start_machine(&session.local, &delve_game);
  watch_rules(&session);
  lol_world *world = session.local.world;
  if (start_level(world) != LOL_OK) {
    printf("%s\nplaying by the built-in rules\n", lol_error_message(world));
    stop_machine(&session.local);
    start_machine(&session.local, &delve_game);
    check(session.local.world, start_level(session.local.world));
  }

  char line[4 * WORD_SIZE];
  while (fputs("> ", stdout), fflush(stdout), fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
    watch_rules(&session);
    run_command(&session, line);
  }
  stop_machine(&session.local);
  stop_machine(&session.peer);
  if (session.watched != session.playing) {
    lol_build_destroy(session.watched);
  }
  lol_build_destroy(session.playing);
  return EXIT_SUCCESS;
}
