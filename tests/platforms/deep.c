/* Endless recursion must meet the default limit on depth before it meets the end of the stack. */
#include "deep.h"

#include <stdio.h>

int main(void) {
  lol_world *world = lol_world_create(&deep_game, NULL);
  lol_member_info rule;
  for (size_t i = 0; lol_game_member(&deep_game, NULL, i, &rule); i++) {
    if (lol_world_call(world, rule.name, NULL, 0, NULL) == LOL_OK || lol_error_reason(world) != LOL_REASON_DEPTH) {
      printf("%s: %s\n", rule.name, lol_error_message(world));
      return 1;
    }
  }
  lol_world_destroy(world);
  return 0;
}
