/* Gathers errors and warnings, and finds the names to suggest in them. */
#include "codegen/base/diagnostics.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_SUGGESTION = 64 };

static size_t kept_count(const struct diagnostics *diagnostics, bool is_error) {
  size_t count = 0;
  EACH (struct diagnostic, kept, diagnostics->all) {
    count += kept->is_error == is_error;
  }
  return count;
}

bool diagnostics_full(const struct diagnostics *diagnostics) {
  return kept_count(diagnostics, true) >= MAX_DIAGNOSTICS;
}

static bool is_repeat(const struct diagnostics *diagnostics, const struct diagnostic *fresh) {
  EACH (struct diagnostic, kept, diagnostics->all) {
    const struct source *a = kept->place.source;
    const struct source *b = fresh->place.source;
    bool is_same_file = a == b || (a && b && a->mixin && b->mixin && a->text == b->text);
    if (is_same_file && kept->place.offset == fresh->place.offset && kept->is_error == fresh->is_error &&
        kept->cause_length == fresh->cause_length && strncmp(kept->message, fresh->message, kept->cause_length) == 0) {
      return true;
    }
  }
  return false;
}

LOL_PRINTF(4, 0)
static void report(struct diagnostics *diagnostics, bool is_error, struct place place, const char *format,
                   va_list arguments) {
  diagnostics->error_count += is_error;
  diagnostics->last = NULL;
  if (kept_count(diagnostics, is_error) >= MAX_DIAGNOSTICS) {
    diagnostics->left_out++;
    return;
  }
  struct buffer message = {0};
  buffer_format_list(&message, format, arguments);
  if (place.source && place.source->locate) {
    place.source->locate(place.source->layout, place.offset, place.length, &message);
  }
  struct diagnostic fresh = {.is_error = is_error, .place = place, .cause_length = message.length};
  if (place.source && place.source->mixin) {
    buffer_format(&message, " (in the mixin %s, which %s takes)", place.source->mixin, place.source->taker);
  }
  fresh.message = buffer_text(&message);
  if (!is_repeat(diagnostics, &fresh)) {
    fresh.message = buffer_finish(&message, diagnostics->arena);
    diagnostics->last = NEW(diagnostics->arena, struct diagnostic);
    *diagnostics->last = fresh;
    PUSH(diagnostics->arena, diagnostics->all, diagnostics->last);
  }
  buffer_free(&message);
}

void report_error(struct diagnostics *diagnostics, struct place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(diagnostics, true, place, format, arguments);
  va_end(arguments);
}

void report_warning(struct diagnostics *diagnostics, struct place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(diagnostics, false, place, format, arguments);
  va_end(arguments);
}

LOL_PRINTF(3, 0)
static void remark(struct diagnostics *diagnostics, struct place place, const char *format, va_list arguments) {
  if (diagnostics->last) {
    const char *text = arena_format_list(diagnostics->arena, format, arguments);
    PUSH(diagnostics->arena, diagnostics->last->remarks, (struct remark){place, text});
  }
}

void report_hint(struct diagnostics *diagnostics, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  remark(diagnostics, (struct place){0}, format, arguments);
  va_end(arguments);
}

void report_note(struct diagnostics *diagnostics, struct place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  remark(diagnostics, place, format, arguments);
  va_end(arguments);
}

static size_t smaller(size_t a, size_t b) {
  return a < b ? a : b;
}

static bool same_letter(char a, char b) {
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many bytes must be added, dropped, changed or swapped with a neighbour. Letter case is free. It stops
   counting once they are more than `allowed`. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length, size_t allowed) {
  for (; a_length > 0 && b_length > 0 && *a == *b; a_length--, b_length--) {
    a++;
    b++;
  }
  unsigned char costs[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];
  for (size_t i = 0; i <= a_length; i++) {
    size_t least = SIZE_MAX;
    for (size_t j = 0; j <= b_length; j++) {
      size_t cost = i + j;
      if (i > 0 && j > 0) {
        cost = smaller(costs[i - 1][j], costs[i][j - 1]) + 1;
        cost = smaller(cost, costs[i - 1][j - 1] + (size_t)!same_letter(a[i - 1], b[j - 1]));
      }
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
        cost = smaller(cost, costs[i - 2][j - 2] + (size_t)1);
      }
      costs[i][j] = (unsigned char)cost;
      least = smaller(least, cost);
    }
    if (least > allowed) {
      return least;
    }
  }
  return costs[a_length][b_length];
}

void suggestion_consider(struct suggestion *suggestion, const char *candidate) {
  check_time();
  size_t wanted_length = strnlen(suggestion->wanted, LONGEST_SUGGESTION + 1);
  size_t length = strnlen(candidate, LONGEST_SUGGESTION + 1);
  size_t longer = length > wanted_length ? length : wanted_length;
  size_t allowed = smaller((longer + 1) / 3, 3);
  if (longer > LONGEST_SUGGESTION || longer - smaller(length, wanted_length) > allowed ||
      strcmp(candidate, suggestion->wanted) == 0) {
    return;
  }
  size_t distance = edit_distance(suggestion->wanted, wanted_length, candidate, length, allowed);
  if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
    suggestion->best = candidate;
    suggestion->distance = distance;
  }
}

void report_fix(struct diagnostics *diagnostics, struct place place, const char *text) {
  if (diagnostics->last) {
    diagnostics->last->fix = (struct fix){place, arena_copy(diagnostics->arena, text, strlen(text))};
  }
}

static bool place_holds(struct place place, const char *text) {
  return place.source && place.length == strlen(text) &&
         memcmp(place.source->text + place.offset, text, place.length) == 0;
}

bool report_suggestion(struct diagnostics *diagnostics, const struct suggestion *suggestion) {
  if (!suggestion->best) {
    return false;
  }
  report_hint(diagnostics, "did you mean '%s'?", suggestion->best);
  if (diagnostics->last && place_holds(diagnostics->last->place, suggestion->wanted)) {
    report_fix(diagnostics, diagnostics->last->place, suggestion->best);
  }
  return true;
}
