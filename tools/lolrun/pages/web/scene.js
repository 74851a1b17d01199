// Works out from the events what there is to watch: a clock, the pieces and their states, and the blows.

const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

/** A game calls the roll if its pieces answer at least this share of the rounds between their first and last. */
const ROLL_CALL_SHARE = 0.95;

function minutesAndSeconds(time) {
  const seconds = Math.floor(time);
  const pad = (part) => String(part).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${pad(minutes % 60)}` : minutes}:${pad(seconds % 60)}`;
}

function secondsClock(start, end) {
  const long = end >= 120;
  return {
    start,
    end,
    unit: "second",
    format: long ? minutesAndSeconds : (time) => `${time.toFixed(end < 10 ? 2 : 1)} s`,
    tick: long ? minutesAndSeconds : (time) => `${exact(time)} s`,
    step: (rough) => (long && TIME_STEPS.find((step) => step >= rough)) || roundStep(rough),
  };
}

/**
 * Sets each event's `at`. The replay goes by the game's clock unless that hardly moves, or goes back after an undone
 * block; it then goes by steps, one a beat.
 */
function chooseClock(events) {
  const moves = events.filter((event, index) => index > 0 && event.now !== events[index - 1].now).length;
  const goesBack = events.some((event, index) => index > 0 && event.now < events[index - 1].now);
  const last = events.at(-1);
  if (!goesBack && moves > 0 && (moves >= 30 || moves * 8 >= last.beat)) {
    return secondsClock(events[0].now, last.now);
  }
  for (const event of events) {
    event.at = event.beat - 1;
  }
  const format = (step) => exact(Math.floor(step));
  return { start: 0, end: last?.at ?? 0, unit: "step", format, tick: format, step: wholeStep };
}

const itemsInWords = new Map();

/** A list of what is held, with repeats counted: "sword, 2 × herb, bag (rope)". */
function describeItems(held) {
  return entry(itemsInWords, held, () => {
    const counts = new Map();
    held.forEach((item, index) => {
      if (!Array.isArray(item)) {
        const contents = Array.isArray(held[index + 1]) ? ` (${describeItems(held[index + 1])})` : "";
        const words = typeof item === "number" ? `${exact(item)} more` : item + contents;
        counts.set(words, (counts.get(words) ?? 0) + 1);
      }
    });
    return [...counts].map(([words, count]) => (count > 1 ? `${count} × ${words}` : words)).join(", ");
  });
}

/** Anything that an event has named as `who`. It is on the field from its first placement. */
class Piece {
  constructor(who, index) {
    this.who = who;
    this.index = index;
    this.states = [];
    this.places = [];
    this.mostHealth = 0;
  }

  /** Its state at a time, or its first if that is still to come. */
  stateAt(time) {
    return this.states[Math.max(0, countUntil(this.states, time) - 1)];
  }

  /** A piece waits where it is, and then takes at most `glide` to reach its next place. */
  placeAt(time, glide) {
    const index = countUntil(this.places, time);
    const [from, to] = [this.places[index - 1], this.places[index]];
    if (!from || !to || to.appears) {
      return from;
    }
    const part = Math.max(0, 1 - (to.at - time) / Math.min(glide, to.at - from.at));
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  }

  /** A blow's other values may be about either side, so only its team is taken as the striker's. */
  update(event) {
    const before = this.states.at(-1) ?? { kind: this.who?.class ?? "piece", present: true, standing: true };
    const given = (name) => (event.shape.isBlow && !event.shape.isPlacement ? undefined : event.get(name));
    const number = (name) => (typeof given(name) === "number" ? given(name) : undefined);
    const state = {
      at: event.at,
      team: event.shape.has("team") ? show(event.get("team")) : before.team,
      kind: given("kind") === undefined ? before.kind : show(given("kind")),
      name: given("name") === undefined ? before.name : show(given("name")),
      health: number("health") ?? before.health,
      fullHealth: number("max_health") ?? before.fullHealth,
      size: number("size") ?? before.size,
      items: event.get(HELD) ? describeItems(event.get(HELD)) : before.items,
      hidden: given("hidden") === undefined ? before.hidden : given("hidden") === true,
      present: given("gone") !== true && (before.present || event.shape.isPlacement),
    };
    this.lastNamed = event.at;
    state.standing = state.present && !(state.health <= 0);
    state.fellAt = state.standing ? undefined : (before.fellAt ?? event.at);
    this.mostHealth = Math.max(this.mostHealth, state.health ?? 0);
    if (this.states.length === 0 || Object.keys(state).some((key) => key !== "at" && state[key] !== before[key])) {
      this.states.push(state);
    }
    if (event.shape.isPlacement) {
      this.places.push({ at: event.at, x: event.get("x"), y: event.get("y"), appears: !before.standing });
    }
  }

  remove(at) {
    const before = this.states.at(-1);
    this.states.push({ ...before, at, present: false, standing: false, fellAt: before.fellAt ?? at });
  }
}

/** Splits placements into rounds, each of which names a piece at most once. */
function countRounds(placements) {
  const starts = [placements[0].at];
  const answers = new Map();
  for (const event of placements) {
    const answer = entry(answers, event.get("who"), () => ({ first: starts.length - 1, last: -1, count: 0 }));
    if (answer.last === starts.length - 1) {
      starts.push(event.at);
    }
    answer.last = starts.length - 1;
    answer.count++;
  }
  return { starts, answers };
}

/** In a game that places every piece on every frame and never says that one is gone, silence is the only sign. */
function removeTheSilent(pieces, placements) {
  const { starts, answers } = countRounds(placements);
  let possible = 0;
  let given = 0;
  for (const answer of answers.values()) {
    possible += answer.last - answer.first;
    given += answer.count - 1;
  }
  if (given === 0 || given < possible * ROLL_CALL_SHARE) {
    return;
  }
  for (const [who, answer] of answers) {
    const piece = pieces.get(who);
    const missed = starts[answer.last + 1];
    if (piece.lastNamed <= missed && piece.states.at(-1).present) {
      piece.remove(missed);
    }
  }
}

/** A game tells of its dead if it says that one is gone, or if health runs out and only moves are ever placed. */
function tellsOfItsDead(events, pieces) {
  const standsStill = ({ places }) =>
    places.some((to, index) => to.x === places[index - 1]?.x && to.y === places[index - 1].y);
  const anyFelled = pieces.some((piece) => piece.states.some((state) => state.health <= 0));
  return events.some((event) => event.get("gone") === true) || (anyFelled && !pieces.some(standsStill));
}

/** Half as long again as pieces usually take between two places. */
function usualGlide(pieces) {
  const gaps = pieces.flatMap(({ places }) =>
    places.slice(1).flatMap((to, index) => {
      const from = places[index];
      return to.at > from.at && (to.x !== from.x || to.y !== from.y) ? [to.at - from.at] : [];
    }),
  );
  return gaps.length > 0 ? Float64Array.from(gaps).sort()[gaps.length >> 1] * 1.5 : 1;
}

/** What the game declared, grown to take in every place. */
function fieldBounds(pieces, declared) {
  const places = pieces.flatMap((piece) => piece.places);
  const span = (name, size) => extent([...places.map((place) => place[name]), ...(size > 0 ? [0, size] : [])]);
  const [left, right] = span("x", declared?.number("width"));
  const [top, bottom] = span("y", declared?.number("height"));
  const least = Math.max(right - left, bottom - top) / 8 || 1;
  const width = Math.max(right - left, least);
  const height = Math.max(bottom - top, least);
  return { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height };
}

function isFieldSize(shape) {
  return shape.name === "field" && shape.hasNumber("width") && shape.hasNumber("height");
}

function buildScene({ shapes, events }) {
  const clock = chooseClock(events);
  const pieces = new Map();
  const placements = new Map();
  for (const event of events) {
    const who = event.get("who") ?? null;
    if (who !== null) {
      entry(pieces, who, () => new Piece(who, pieces.size)).update(event);
    }
    if (who !== null && event.shape.isPlacement) {
      entry(placements, event.shape.name, () => []).push(event);
    }
  }
  if (!tellsOfItsDead(events, [...pieces.values()])) {
    placements.forEach((named) => removeTheSilent(pieces, named));
  }
  const placed = [...pieces.values()].filter((piece) => piece.places.length > 0);
  return {
    shapes,
    events,
    clock,
    pieces,
    placed,
    blows: events.filter((event) => event.shape.isBlow),
    glide: usualGlide(placed),
    bounds: fieldBounds(
      placed,
      events.findLast((event) => isFieldSize(event.shape)),
    ),
  };
}

/** The team that an event is about, or undefined. */
function teamOf(scene, event) {
  return event.shape.has("team") ? show(event.get("team")) : scene.pieces.get(event.get("who"))?.stateAt(event.at).team;
}

/** A value in words: a piece goes by its name, or else by its kind and number. */
function nameOf(scene, value, time) {
  const state = scene.pieces.get(value)?.stateAt(time);
  if (state?.name) {
    return state.name;
  }
  return value?.class === undefined ? show(value) : `${state?.kind ?? value.class} ${value.id}`;
}
