/* Warns of a new member that looks like a misspelt override: nothing uses it, and it nearly has the name of one that
   is inherited, comes from a mixin, or was there before a patch. */
#include "codegen/base/unicode.h"
#include "codegen/check/reading.h"
#include "codegen/declare/declarer.h"

#include <ctype.h>

enum {
  SHORTEST_NAME = 4,             /* hp and mp are not slips for each other */
  SHORTEST_WITH_TWO_SLIPS = 8,   /* nor are mana and bane */
  LONGEST_LABEL = 3,             /* a word that tells siblings apart, as in min_health and max_health */
  MOST_COMPARISONS = 1000 * 1000 /* of names, in one spec; the advice is not worth a long wait */
};

static void mark_uses(void *is_used, struct node *node) {
  if (node->member) {
    ((bool *)is_used)[node->member->id] = true;
  }
  if (node->kind == NODE_READING) {
    mark_uses(is_used, node->reading->body->code);
  }
  node_visit_children(node, mark_uses, is_used);
}

static bool *find_uses(struct arena *arena, const struct game *game) {
  bool *is_used = NEW_ARRAY(arena, bool, game->members.count);
  EACH (struct body, body, game->bodies) {
    mark_uses(is_used, body->code);
  }
  EACH (struct member, member, game->members) {
    is_used[member->id] |=
        map_get(&game->modifiers_by_name, member->name) || map_get(&game->triggers_by_name, member->name);
  }
  return is_used;
}

/* Whether two names differ as the members of a series do: tier_1 and tier_2, pos_x and pos_y, min_hp and max_hp. */
static bool are_siblings(const char *a, const char *b, size_t distance) {
  size_t first = 0;
  while (a[first] == b[first]) {
    first++;
  }
  if (isdigit((unsigned char)a[first]) || isdigit((unsigned char)b[first])) {
    return true;
  }
  while (first > 0 && a[first - 1] != '_') {
    first--;
  }
  size_t length = strcspn(a + first, "_");
  return length == strcspn(b + first, "_") && length <= LONGEST_LABEL && (length == 1 || distance > 1) &&
         strcmp(a + first + length, b + first + length) == 0;
}

/* The index of the last file that writes any of it. */
static uint32_t last_writer(const struct yaml *value) {
  uint32_t last = value->place.source ? value->place.source->index : 0;
  EACH (struct yaml_entry, entry, value->entries) {
    uint32_t index = last_writer(entry->value);
    last = index > last ? index : last;
  }
  return last;
}

/* Who writes both names means two members. A mod has not written what the class had before it. */
static bool is_written_beside(const struct declarer *declarer, const struct draft *draft, const struct member *member,
                              const struct member *meant) {
  static const char *const sections[] = {[LOL_FIELD] = "fields", [LOL_STAT] = "stats", [LOL_ACTION] = "actions"};
  const struct yaml *written = document_find(document_find(draft->map, sections[meant->kind]), meant->name);
  uint32_t file = member->place.source->index;
  return written && (file < declarer->first_of_mods || last_writer(written) >= file);
}

/* Of two members of one class, whether the first comes from a mixin or from before the mod that adds the second. */
static bool was_there_before(const struct declarer *declarer, const struct member *other, const struct member *member) {
  const struct source *source = member->place.source;
  return (other->place.source->mixin && !source->mixin) ||
         (source->index >= declarer->first_of_mods && other->place.source->index < source->index);
}

static bool is_slip(const struct suggestion *nearest) {
  size_t length = strlen(nearest->wanted);
  return nearest->best && length >= SHORTEST_NAME &&
         nearest->distance <= (length < SHORTEST_WITH_TWO_SLIPS ? 1U : 2U) &&
         !are_siblings(nearest->wanted, nearest->best, nearest->distance);
}

static void check_member_name(struct declarer *declarer, const struct draft *draft, const struct member *member,
                              size_t *comparisons) {
  struct suggestion nearest = {.wanted = member->name};
  const struct member *twin = NULL; /* whose accents are composed another way */
  for (const struct class *above = draft->class; above; above = above->parent) {
    *comparisons += above->members.count;
    EACH (struct member, other, above->members) {
      if (above != draft->class || was_there_before(declarer, other, member)) {
        suggestion_consider(&nearest, other->name);
        twin = !text_is_ascii(other->name) && names_match(other->name, member->name) ? other : twin;
      }
    }
  }
  if (!twin && !is_slip(&nearest)) {
    return;
  }
  const struct member *meant = twin ? twin : class_member(draft->class, nearest.best);
  if (!is_written_beside(declarer, draft, member, meant)) {
    report_warning(declarer->diagnostics, member->place,
                   "'%s' is a new member that nothing in the spec uses, and does not override '%s' of %s", member->name,
                   meant->name, meant->class->name);
    if (twin) {
      report_hint(declarer->diagnostics, "their accents are composed in different ways: copy the name from there");
    } else {
      report_suggestion(declarer->diagnostics, &nearest);
    }
  }
}

void warn_of_misspelt_overrides(struct declarer *declarer) {
  if (declarer->diagnostics->error_count > 0) {
    return; /* the uses in code that had an error are lost */
  }
  const bool *is_used = find_uses(declarer->arena, declarer->game);
  size_t comparisons = 0;
  EACH (struct draft, draft, declarer->drafts) {
    EACH (struct member, member, draft->class->members) {
      if (!is_used[member->id] && comparisons < MOST_COMPARISONS) {
        check_member_name(declarer, draft, member, &comparisons);
      }
    }
  }
}
