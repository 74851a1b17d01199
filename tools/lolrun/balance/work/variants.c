/* Makes variants, and keeps those that were used last. */
#include "tools/lolrun/balance/work/variants.h"

#include "codegen/os/os.h"
#include "tools/lolrun/balance/work/vary.h"
#include "tools/lolrun/engines/engines.h"

#include <string.h>

/* A checked game takes memory in proportion to its bodies. */
enum { MOST_KEPT = 1024, MOST_BODIES_KEPT = 100 * 1000 };

struct variants {
  const struct study *study;
  struct os_lock *lock;        /* on the list, and on checking anything against a game that threads share */
  struct os_lock *engine_lock; /* on starting a game */
  struct variant *kept[MOST_KEPT];
  size_t count, capacity;
  uint64_t clock;
};

struct variants *variants_create(const struct study *study) {
  struct variants *variants = reallocate(NULL, 1, sizeof(*variants));
  size_t capacity = MOST_BODIES_KEPT / (study->loaded.game.game->bodies.count + 1) + 1;
  *variants = (struct variants){.study = study,
                                .lock = os_lock_create(),
                                .engine_lock = os_lock_create(),
                                .capacity = capacity < MOST_KEPT ? capacity : MOST_KEPT};
  return variants;
}

static void variant_destroy(struct variant *variant) {
  if (variant->game.game && variant->game.game->arena == &variant->arena) {
    engine_forget(&variant->game);
  }
  arena_free(&variant->arena);
  memory_free(variant);
}

void variants_destroy(struct variants *variants) {
  if (variants) {
    for (size_t index = 0; index < variants->count; index++) {
      variant_destroy(variants->kept[index]);
    }
    os_lock_destroy(variants->lock);
    os_lock_destroy(variants->engine_lock);
    memory_free(variants);
  }
}

const struct diagnostic *variant_error(const struct variant *variant) {
  EACH (const struct diagnostic, diagnostic, variant->diagnostics.all) {
    if (diagnostic->is_error) {
      return diagnostic;
    }
  }
  return NULL;
}

static const struct answer *read_answer(struct variant *variant, size_t param_index, const char *text) {
  const struct script_param *param = variant->script->params.at[param_index];
  const char *reason = NULL;
  const struct answer *answer = answer_read(&variant->arena, variant->script, param, text, &reason);
  if (!answer) {
    report_error(&variant->diagnostics, param->place, "%s=%s: %s", param->name, text, reason);
  }
  return answer;
}

static void read_answers(const struct study *study, struct variant *variant) {
  size_t count = variant->script->params.count;
  variant->answers = NEW_ARRAY(&variant->arena, const struct answer *, count);
  variant->axis_answers = NEW_ARRAY(&variant->arena, const struct answer **, count);
  for (size_t index = 0; index < count; index++) {
    const char *text = study->arms.at[variant->arm]->texts[index];
    const struct axis *axis = study->axes[index];
    variant->answers[index] = text ? read_answer(variant, index, text) : NULL;
    if (axis) {
      variant->axis_answers[index] = NEW_ARRAY(&variant->arena, const struct answer *, axis->texts.count);
      EACH (const char, value, axis->texts) {
        variant->axis_answers[index][value_index] = read_answer(variant, index, value);
      }
    }
  }
}

static void start_variant(struct variants *variants, struct variant *variant) {
  struct invocation invocation = *variants->study->task->invocation;
  struct diagnostics told = {.arena = &variant->arena};
  invocation.arena = &variant->arena;
  invocation.diagnostics = &told;
  const struct study *study = variants->study;
  bool is_started = false;
  if (study->number_count > 0) {
    uint32_t first_varied = (uint32_t)(variant->game.files.sources.count - study->number_count);
    is_started = engine_start_tuned(&invocation, study->arms.at[variant->arm]->files, first_varied, &variant->game);
  } else {
    os_lock(variants->engine_lock);
    is_started = start_game(&invocation, PURPOSE_PLAY, &variant->game);
    os_unlock(variants->engine_lock);
  }
  print_diagnostics(&told);
  if (!is_started) {
    report_error(&variant->diagnostics, (struct place){0}, "this version of the game could not be built");
  }
}

static void make_game(struct variants *variants, struct variant *variant) {
  const struct study *study = variants->study;
  const struct arm *arm = study->arms.at[variant->arm];
  struct arena *arena = &variant->arena;
  struct tunings tunings = {0};
  for (size_t index = 0; index < arm->tunings.all.count; index++) {
    PUSH(arena, tunings.all, arm->tunings.all.at[index]);
  }
  for (size_t index = 0; index < study->number_count; index++) {
    const struct axis *axis = study->space.axes.at[index];
    const char *formula = axis_formula(arena, axis, variant->digits[index]);
    PUSH(arena, tunings.all, (struct tuning){&flag_vary, axis->number, formula});
  }
  if (!tune_game(arena, &variant->diagnostics, arm->files, tunings, &variant->game)) {
    return;
  }
  variant->script =
      load_script(study->task->invocation, &variant->diagnostics, variant->game.game, study->loaded.source);
  if (variant->script) {
    read_answers(study, variant);
  }
  if (variant->diagnostics.error_count == 0) {
    start_variant(variants, variant);
  }
}

static struct variant *make_variant(struct variants *variants, size_t arm, const uint64_t *digits) {
  const struct study *study = variants->study;
  struct variant *variant = reallocate(NULL, 1, sizeof(*variant));
  *variant = (struct variant){.diagnostics.arena = &variant->arena, .arm = arm};
  variant->digits = NEW_ARRAY(&variant->arena, uint64_t, study->number_count);
  for (size_t index = 0; index < study->number_count; index++) {
    variant->digits[index] = digits[index];
  }
  if (study->number_count > 0 || study->arms.at[arm]->changes_game) {
    make_game(variants, variant);
    return variant;
  }
  variant->game = study->loaded.game;
  variant->script = study->loaded.script;
  os_lock(variants->lock);
  read_answers(study, variant);
  os_unlock(variants->lock);
  return variant;
}

bool variant_fits(const struct variants *variants, const struct variant *variant, const uint64_t *digits) {
  size_t index = 0;
  while (index < variants->study->number_count && variant->digits[index] == digits[index]) {
    index++;
  }
  return index == variants->study->number_count;
}

static void let_go(struct variant *variant) {
  if (--variant->holders == 0) {
    variant_destroy(variant);
  }
}

/* The list is one of a variant's holders. */
static void keep(struct variants *variants, struct variant *variant) {
  size_t place = variants->count;
  if (variants->count == variants->capacity) {
    place = 0;
    for (size_t index = 1; index < variants->count; index++) {
      place = variants->kept[index]->last_use < variants->kept[place]->last_use ? index : place;
    }
    let_go(variants->kept[place]);
  } else {
    variants->count++;
  }
  variants->kept[place] = variant;
  variant->holders++;
}

static struct variant *find_kept(const struct variants *variants, size_t arm, const uint64_t *digits) {
  for (size_t index = 0; index < variants->count; index++) {
    if (variants->kept[index]->arm == arm && variant_fits(variants, variants->kept[index], digits)) {
      return variants->kept[index];
    }
  }
  return NULL;
}

struct variant *variant_acquire(struct variants *variants, size_t arm, const uint64_t *digits) {
  os_lock(variants->lock);
  struct variant *variant = find_kept(variants, arm, digits);
  if (!variant) {
    os_unlock(variants->lock);
    struct variant *made = make_variant(variants, arm, digits);
    os_lock(variants->lock);
    variant = find_kept(variants, arm, digits);
    if (variant) {
      variant_destroy(made);
    } else {
      variant = made;
      keep(variants, variant);
    }
  }
  variant->holders++;
  variant->last_use = ++variants->clock;
  os_unlock(variants->lock);
  return variant;
}

void variant_release(struct variants *variants, struct variant *variant) {
  os_lock(variants->lock);
  let_go(variant);
  os_unlock(variants->lock);
}

const struct script *variant_aside(struct variants *variants, struct variant *variant, size_t index) {
  os_lock(variants->lock);
  while (variant->asides.count <= index) {
    struct diagnostics unheard = {.arena = &variant->arena};
    const struct source *source = variants->study->asides.at[variant->asides.count];
    const struct script *script = load_script(variants->study->task->invocation, &unheard, variant->game.game, source);
    PUSH(&variant->arena, variant->asides, script);
  }
  const struct script *script = variant->asides.at[index];
  os_unlock(variants->lock);
  return script;
}

const struct answer *variant_answer(struct variants *variants, const struct variant *variant, struct arena *arena,
                                    size_t param_index, const char *text) {
  const char *reason = NULL;
  os_lock(variants->lock);
  const struct answer *answer =
      answer_read(arena, variant->script, variant->script->params.at[param_index], text, &reason);
  os_unlock(variants->lock);
  return answer;
}
