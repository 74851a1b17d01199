// Reads the stream of events. Its format is described in reel.h.

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGITS = new Map([...ALPHABET].map((character, digit) => [character.charCodeAt(0), digit]));
const BASE = 32;
const GROUP = 6;

/** The column that lolrun adds to an event with a `who`, as holdings.h describes. */
const HELD = "who.items";

/** The names that a value may go by, the usual one first. */
const OTHER_NAMES = { team: ["side"], health: ["hp"], max_health: ["max_hp"], amount: ["damage"] };

class Shape {
  constructor({ name, emitted, sampled, columns }) {
    Object.assign(this, { name, emitted, sampled, columns, kept: 0 });
    this.places = new Map(columns.map(([column], place) => [column, place]));
    for (const [usual, others] of Object.entries(OTHER_NAMES)) {
      const used = [usual, ...others].find((column) => this.places.has(column));
      if (used) {
        this.places.set(usual, this.places.get(used));
      }
    }
    this.ownColumns = columns.filter(([column]) => column !== HELD);
    this.isPlacement = this.has("who") && this.hasNumber("x") && this.hasNumber("y");
    this.isBlow = this.has("who") && this.has("target");
  }

  has(name) {
    return this.places.has(name);
  }

  hasNumber(name) {
    return this.has(name) && this.columns[this.places.get(name)][1];
  }
}

/** Equal values are the same JavaScript object, so they can be the keys of a Map. `at` is its place on the replay. */
class GameEvent {
  constructor(shape, beat, now, values) {
    this.shape = shape;
    this.beat = beat;
    this.now = now;
    this.at = now;
    this.values = values;
  }

  get(name) {
    const place = this.shape.places.get(name);
    return place === undefined ? undefined : this.values[place];
  }

  number(name) {
    const value = this.get(name);
    return typeof value === "number" ? value : undefined;
  }
}

class StreamReader {
  constructor(stream) {
    this.stream = stream;
    this.place = 0;
  }

  digit() {
    return DIGITS.get(this.stream.charCodeAt(this.place++));
  }

  count() {
    let count = 0;
    for (let weight = 1, digit = BASE; digit >= BASE; weight *= BASE) {
      digit = this.digit();
      count += (digit % BASE) * weight;
    }
    return count;
  }

  number() {
    const form = this.digit();
    return ((form % 2 ? -1 : 1) * this.count() * 10 ** (form >> 1)) / 1e6;
  }

  values(series, words) {
    let mask = 0;
    return series.shape.columns.map(([, isNumber], column) => {
      mask = column % GROUP === 0 ? this.digit() : mask >> 1;
      if (mask & 1) {
        return isNumber ? this.number() : words[this.count()];
      }
      return series.values ? series.values[column] : isNumber ? 0 : words[0];
    });
  }
}

function readReel({ shapes: described, words, stream }) {
  const shapes = described.map((shape) => new Shape(shape));
  const reader = new StreamReader(stream);
  const allSeries = [];
  const events = [];
  let beat = 0;
  let now = 0;
  while (reader.place < stream.length) {
    const series = (allSeries[reader.count()] ??= { shape: shapes[reader.count()], values: null });
    const beats = reader.count();
    if (beats > 0) {
      beat += beats;
      now = reader.number();
    }
    series.values = reader.values(series, words);
    series.shape.kept++;
    events.push(new GameEvent(series.shape, beat, now, series.values));
  }
  return { shapes, events };
}
