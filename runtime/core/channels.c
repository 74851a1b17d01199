/* Keeps the channels of each unit, and the world's count of the units on each. lol_among.h says what they are for. */
#include "lol_holding.h"

void lol_count_channels(lol_world *world, uint64_t before, uint64_t after) {
  uint64_t changed = before ^ after;
  for (size_t channel = 0; changed; changed >>= 1, channel++) {
    if (changed & 1) {
      world->broadcasters[channel] += after >> channel & 1 ? 1 : UINT32_MAX;
    }
  }
}

void lol_set_channels(lol_world *world, lol_object *unit, uint64_t channels) {
  uint64_t before = lol_channels_of(world, unit);
  if (channels == before || !lol_touch(world, unit)) {
    return;
  }
  lol_count_channels(world, before, channels);
  lol_extra_cells(lol_class_of(world, unit), unit)[LOL_CHANNELS_CELL].ref = channels;
  unit->flags &= (uint16_t)~LOL_BROADCASTING;
  for (size_t channel = 0; channels; channels >>= 1, channel++) {
    unit->flags |= channels & 1 ? lol_channel_flag(channel) : 0;
  }
}

void lol_add_channels(lol_world *world, lol_object *item) {
  lol_object *owner = lol_as_item(item)->owner;
  const lol_object *above = lol_as_item(item)->holder;
  while (above && above != owner && (lol_class_of(world, above)->traits & LOL_ACTIVE)) {
    above = lol_as_item(above)->holder;
  }
  if (!owner || above != owner) {
    return;
  }
  uint64_t channels = lol_channels_of(world, owner);
  world->changes.upheavals++;
  for (const lol_object *next = item; next; next = lol_next_active(world, item, next)) {
    channels |= lol_class_of(world, next)->channels;
  }
  lol_set_channels(world, owner, channels);
}

void lol_find_channels(lol_world *world, lol_object *unit, uint64_t at_most) {
  uint64_t channels = lol_class_of(world, unit)->channels;
  size_t walked = 0;
  for (const lol_object *item = unit->first; item && channels != at_most; item = lol_next_equipped(world, unit, item)) {
    channels |= lol_class_of(world, item)->channels;
    walked++;
  }
  world->steps_left -= walked > LOL_FREE_WALK ? (int64_t)(walked / LOL_MEMBERS_A_STEP) : 0;
  lol_set_channels(world, unit, channels);
}
