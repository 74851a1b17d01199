/* Plays a random spec as a host would, and prints all that a host can see of it. random_specs.py compares the results.

       random_player SPEC.yaml WAY [PASS...] <TURNS     on the VM, without those passes
       random_player LIBRARY.so WAY <TURNS              as compiled C

   Each turn is a line with a name and a number. `advance` moves the clock, and any other name is a rule that takes the
   stage and that number. What the game prints comes as it is; every other line starts with its kind and a colon. */
#include "codegen/bytecode/bytecode.h"
#include "codegen/os/os.h"
#include "codegen/pipeline.h"
#include "tools/common/passes.h"

#include "lol_engine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TURNS = 1000, MOST_STEPS = 100000, MOST_SHARES = 2000, LINE_SIZE = 64 };

enum way {
  HEARD,    /* with listeners for what is printed and emitted */
  UNHEARD,  /* with neither */
  TRACED,   /* compiled for a tracer, and with one */
  RESTLESS, /* between turns it saves and loads, copies, rolls back and tries things out */
  STARVED,  /* each turn is first tried with few steps */
  WAY_COUNT
};

static const char *const way_names[WAY_COUNT] = {"heard", "unheard", "traced", "restless", "starved"};

struct turn {
  char name[LINE_SIZE];
  int64_t number;
};

struct player {
  enum way way;
  const lol_game *game;
  lol_world *world, *spare;
  struct turn turns[MOST_TURNS];
  size_t turn_count;
  struct buffer told; /* by the turn at hand */
  uint64_t dice;
};

static uint64_t roll(struct player *player, uint64_t sides) {
  player->dice = player->dice * UINT64_C(6364136223846793005) + 1;
  return (player->dice >> 33) % sides;
}

static void must(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "a call that cannot fail did: %s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

/* ---- Telling what happens ---- */

static void tell_value(struct buffer *told, lol_world *world, lol_value value) {
  switch (value.kind) {
  case LOL_NUMBER:
    buffer_format(told, " %s", lol_number_format(value.as.number).text);
    break;
  case LOL_BOOL:
    buffer_format(told, " %d", value.as.boolean);
    break;
  case LOL_TEXT:
    buffer_format(told, " %s", value.as.text);
    break;
  case LOL_ENUM:
    buffer_format(told, " %s", value.as.enum_value.name);
    break;
  case LOL_OBJECT:
    buffer_format(told, " #%" PRIu64, lol_object_id(world, value.as.object));
    break;
  case LOL_CLASS:
    buffer_format(told, " %s", value.as.class_name ? value.as.class_name : "none");
    break;
  case LOL_LIST:
    buffer_format(told, " [%zu]", value.as.list.count);
    break;
  case LOL_MAP:
    buffer_format(told, " {%zu}", value.as.map.count);
    break;
  }
}

static void tell_event(void *context, lol_world *world, const lol_event *event) {
  struct buffer *told = context;
  buffer_format(told, "event: %s at %s", lol_event_name(event), lol_number_format(lol_world_now(world)).text);
  for (size_t index = 0; index < lol_event_count(event); index++) {
    tell_value(told, world, lol_event_get(world, event, lol_event_key(event, index)));
  }
  buffer_add(told, "\n");
}

static void tell_line(void *context, const char *line, size_t length) {
  buffer_format(context, "%.*s\n", (int)length, line);
}

static void ignore_trace(void *context, lol_world *world, const lol_trace *trace) {
  (void)context;
  (void)world;
  (void)trace;
}

static void tell_error(struct buffer *told, const lol_world *world, const char *kind) {
  buffer_format(told, "%s: %s\nplace:", kind, lol_error_message(world));
  for (size_t index = 0; lol_error_place(world, index).file; index++) {
    lol_place place = lol_error_place(world, index);
    buffer_format(told, " %" PRIu32 ":%" PRIu32, place.line, place.column);
  }
  buffer_add(told, "\n");
}

/* ---- One turn ---- */

static lol_status play(lol_world *world, const struct turn *turn) {
  if (strcmp(turn->name, "advance") == 0) {
    return lol_world_advance(world, lol_world_now(world) + turn->number % 8 * LOL_ONE / 4);
  }
  lol_argument arguments[] = {{0}, {NULL, lol_value_int(turn->number)}};
  must(world, lol_root_get(world, "stage", &arguments[0].value));
  return lol_world_call(world, turn->name, arguments, COUNT_OF(arguments), NULL);
}

static bool ran_out_of_steps(const lol_world *world, lol_status status) {
  return status != LOL_OK && lol_error_reason(world) == LOL_REASON_STEPS;
}

/* A turn that runs out of steps must leave no trace, so it is played again with enough. */
static lol_status play_starved(struct player *player, const struct turn *turn) {
  lol_world *world = player->world;
  must(world, lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 1 + roll(player, UINT64_C(4) << roll(player, 10))));
  lol_status status = play(world, turn);
  must(world, lol_world_set_option(world, LOL_OPTION_MAX_STEPS, MOST_STEPS));
  if (!ran_out_of_steps(world, status)) {
    return status;
  }
  buffer_truncate(&player->told, 0);
  tell_error(&player->told, world, "starved");
  return play(world, turn);
}

/* ---- Between turns, when restless. None of these may change how the game goes on. ---- */

static void swap_worlds(struct player *player) {
  lol_world *world = player->world;
  player->world = player->spare;
  player->spare = world;
}

static void add_save(lol_world *world, struct buffer *out) {
  size_t size = 0;
  must(world, lol_world_save(world, NULL, 0, &size));
  void *save = reallocate(NULL, size, 1);
  must(world, lol_world_save(world, save, size, &size));
  buffer_add_bytes(out, save, size);
  memory_free(save);
}

static void load_a_save(struct player *player) {
  struct buffer save = {0};
  add_save(player->world, &save);
  must(player->spare, lol_world_load(player->spare, save.bytes, save.length, LOL_LOAD_STRICT));
  buffer_free(&save);
  swap_worlds(player);
}

static void move_to_a_copy(struct player *player) {
  must(player->spare, lol_world_copy(player->spare, player->world));
  swap_worlds(player);
}

static void stray(struct player *player) {
  for (uint64_t count = 1 + roll(player, 2); count > 0; count--) {
    play(player->world, &player->turns[roll(player, player->turn_count)]);
  }
}

static void roll_back(struct player *player) {
  must(player->spare, lol_world_copy(player->spare, player->world));
  stray(player);
  must(player->world, lol_world_copy(player->world, player->spare));
}

static void try_out(struct player *player) {
  must(player->world, lol_world_begin_trial(player->world));
  stray(player);
  must(player->world, lol_world_end_trial(player->world));
}

static void reload(struct player *player) {
  must(player->world, lol_world_reload(player->world, player->game, LOL_LOAD_STRICT));
}

/* An explanation lists the shares afresh, so it also checks what the unit has cached. */
static void explain_stat(lol_world *world, lol_handle unit, const char *stat) {
  static lol_share shares[MOST_SHARES];
  size_t count = 0;
  lol_value value;
  if (lol_object_get(world, unit, stat, &value) != LOL_OK ||
      lol_object_explain(world, unit, stat, NULL, 0, shares, MOST_SHARES, &count) != LOL_OK || count > MOST_SHARES) {
    return;
  }
  if (value.as.number != (count ? shares[count - 1].total : 0)) {
    printf("fault: the shares of %s do not add up to %s\n", stat, lol_number_format(value.as.number).text);
  }
}

static void explain_a_unit(struct player *player) {
  lol_list units;
  lol_value unit;
  must(player->world, lol_world_objects(player->world, "being", &units));
  if (units.count == 0) {
    return;
  }
  must(player->world, lol_list_get(player->world, units, roll(player, units.count), &unit));
  lol_member_info member;
  for (size_t index = 0; lol_game_member(player->game, "being", index, &member); index++) {
    if (member.kind == LOL_STAT && member.type.kind == LOL_NUMBER && member.type.list_depth == 0) {
      explain_stat(player->world, unit.as.object, member.name);
    }
  }
}

static void fidget(struct player *player) {
  static void (*const habits[])(struct player *) = {load_a_save, move_to_a_copy, roll_back,
                                                    try_out,     reload,         explain_a_unit};
  uint64_t choice = roll(player, COUNT_OF(habits) + 2);
  if (choice < COUNT_OF(habits)) {
    habits[choice](player);
  }
}

/* ---- The whole game ---- */

static void take_turn(struct player *player, const struct turn *turn) {
  if (player->way == RESTLESS) {
    fidget(player);
  }
  lol_world *world = player->world;
  buffer_truncate(&player->told, 0);
  bool starves = player->way == STARVED && strcmp(turn->name, "advance") != 0;
  lol_status status = starves ? play_starved(player, turn) : play(world, turn);
  if (status != LOL_OK) {
    tell_error(&player->told, world, status == LOL_ERROR_LIMIT ? "endless" : "error");
  }
  int64_t steps_left = world->steps_left;
  uint64_t hash = 0;
  must(world, lol_world_hash(world, &hash));
  printf("turn: %s %" PRId64 "\n%ssteps: %" PRId64 " left\nhash: %" PRIx64 "\n", turn->name, turn->number,
         buffer_text(&player->told), steps_left, hash);
}

static lol_world *create_world(struct player *player) {
  lol_options options = lol_default_options();
  options.max_steps = MOST_STEPS;
  options.on_print = player->way == UNHEARD ? NULL : tell_line;
  options.on_event = player->way == UNHEARD ? NULL : tell_event;
  options.context = &player->told;
  lol_world *world = lol_world_create(player->game, &options);
  world->tracer = player->way == TRACED ? ignore_trace : NULL;
  return world;
}

static void play_game(struct player *player) {
  player->world = create_world(player);
  player->spare = create_world(player);
  lol_value stage;
  must(player->world, lol_object_create(player->world, "scenery", NULL, 0, &stage.as.object));
  must(player->world, lol_root_set(player->world, "stage", lol_value_object(stage.as.object)));
  for (size_t index = 0; index < player->turn_count; index++) {
    take_turn(player, &player->turns[index]);
  }
  struct buffer save = {0};
  add_save(player->world, &save);
  printf("save: ");
  for (size_t index = 0; index < save.length; index++) {
    printf("%02x", (unsigned char)save.bytes[index]);
  }
  printf("\n");
  buffer_free(&save);
  buffer_free(&player->told);
  lol_world_destroy(player->world);
  lol_world_destroy(player->spare);
}

static const lol_game *open_game(struct diagnostics *diagnostics, const char *path, char **dropped, bool traces) {
  if (strcmp(path + strlen(path) - strlen(".so"), ".so") == 0) {
    const char *problem = NULL;
    const lol_game *game = os_load_symbol(path, "dice_game", &problem);
    if (!game) {
      report_error(diagnostics, (struct place){0}, "%s", problem);
    }
    return game;
  }
  struct lowering_options options = {.passes = ALL_PASSES, .traces = traces};
  for (; *dropped; dropped++) {
    drop_pass(diagnostics, *dropped, &options.passes);
  }
  struct checked_spec spec;
  if (!pipeline_check(diagnostics->arena, diagnostics, &(struct spec_request){.path = path}, &spec)) {
    return NULL;
  }
  return bytecode_game(diagnostics->arena, spec.game, spec.analysis, options);
}

static void read_turns(struct player *player) {
  for (struct turn *turn = player->turns; turn < player->turns + MOST_TURNS && fgets(turn->name, LINE_SIZE, stdin);
       turn++) {
    char *end = turn->name + strcspn(turn->name, " ");
    turn->number = strtoll(end, NULL, 10);
    *end = '\0';
    player->turn_count++;
  }
}

int main(int count, char **words) {
  static struct player player;
  while (count > 2 && player.way < WAY_COUNT && strcmp(words[2], way_names[player.way]) != 0) {
    player.way++;
  }
  if (count <= 2 || player.way == WAY_COUNT) {
    fputs("usage: random_player GAME WAY [PASS...] <TURNS\n", stderr);
    return EXIT_FAILURE;
  }
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  player.game = open_game(&diagnostics, words[1], words + 3, player.way == TRACED);
  diagnostics_flush(&diagnostics, stderr);
  if (player.game) {
    read_turns(&player);
    play_game(&player);
  }
  arena_free(&arena);
  return player.game ? EXIT_SUCCESS : EXIT_FAILURE;
}
