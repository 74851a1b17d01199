// The moment that the page shows, and the controls around the field that move it.

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const WATCHING_SECONDS = 90; // a replay starts at the lowest speed that fits it into this
const MOST_IN_TABLE = 500;
const MOST_IN_LEGEND = 24;

class Moment {
  constructor(clock, time) {
    const slowest = Math.max(clock.unit === "step" ? 2 : 1, (clock.end - clock.start) / WATCHING_SECONDS);
    const speed = SPEEDS.find((each) => each >= slowest) ?? roundStep(slowest);
    Object.assign(this, { clock, speed, playing: false, watchers: [], time: clamp(time, clock.start, clock.end) });
  }

  watch(watcher) {
    this.watchers.push(watcher);
  }

  seek(time) {
    this.time = clamp(time, this.clock.start, this.clock.end);
    this.watchers.forEach((watcher) => watcher());
  }

  /** A step is what one second of playing covers; a long one is a tenth of the run. */
  step(direction, isLong) {
    this.seek(this.time + direction * (isLong ? (this.clock.end - this.clock.start) / 10 : this.speed));
  }

  setSpeed(speed) {
    this.speed = speed;
    this.seek(this.time);
  }

  togglePlaying() {
    this.playing = !this.playing;
    cancelAnimationFrame(this.request);
    this.seek(this.playing && this.time >= this.clock.end ? this.clock.start : this.time);
    if (this.playing) {
      this.request = requestAnimationFrame((stamp) => this.advance(stamp, stamp));
    }
  }

  /** A long gap between frames means that the tab was hidden, and is not played. */
  advance(previous, stamp) {
    const time = this.time + (Math.min(stamp - previous, 500) / 1000) * this.speed;
    this.playing = time < this.clock.end;
    this.seek(time);
    if (this.playing) {
      this.request = requestAnimationFrame((next) => this.advance(stamp, next));
    }
  }
}

/** The keys work wherever the focus is, so it is Enter that presses a button or opens a list. */
function listenForKeys(moment) {
  const directions = new Map([
    ["ArrowLeft", -1],
    ["ArrowRight", 1],
  ]);
  const isOurs = (press) =>
    (press.key === " " || directions.has(press.key)) && !press.ctrlKey && !press.metaKey && !press.altKey;
  addEventListener("keydown", (press) => {
    if (!isOurs(press)) {
      return;
    }
    press.preventDefault();
    if (directions.has(press.key)) {
      moment.step(directions.get(press.key), press.shiftKey);
    } else if (!press.repeat) {
      moment.togglePlaying();
    }
  });
  // Firefox presses the button in focus when the space bar comes up.
  addEventListener("keyup", (press) => isOurs(press) && press.preventDefault());
}

function stepButton(moment, direction, label, sign) {
  const click = () => moment.step(direction, false);
  return html("button", { class: "button step", "aria-label": label, title: label, click }, sign);
}

function playerControls(moment, ticks) {
  const { start, end, format, unit } = moment.clock;
  const play = html("button", { class: "button primary", id: "play", click: () => moment.togglePlaying() });
  const input = () => moment.seek(slider.valueAsNumber);
  const slider = html("input", { type: "range", min: start, max: end, step: "any", "aria-label": "Time", input });
  const now = html("span", { id: "now" });
  const speeds = [...new Set([...SPEEDS, moment.speed])];
  const names = speeds.map((speed) => (unit === "step" ? `${counted(speed, "step")} a second` : `${exact(speed)}×`));
  moment.watch(() => {
    play.textContent = moment.playing ? "Pause" : "Play";
    slider.value = moment.time;
    slider.setAttribute("aria-valuetext", format(moment.time));
    now.textContent = format(moment.time);
  });
  listenForKeys(moment);
  return html(
    "div",
    { class: "controls" },
    stepButton(moment, -1, "Step back", "←"),
    play,
    stepButton(moment, 1, "Step forward", "→"),
    html("div", { class: "scrubber" }, slider, ticks),
    html("span", { class: "clock" }, unit === "step" && "step ", now, soft(` / ${format(end)}`)),
    picker("Speed", names, speeds.indexOf(moment.speed), (index) => moment.setSpeed(speeds[index])),
  );
}

function teamScores(look, field, moment) {
  const teams = [...look.teams].slice(0, MOST_IN_LEGEND).map(([name, colour]) => ({ name, colour, score: soft() }));
  moment.watch(() => {
    const states = field.standingAt(moment.time).map((piece) => piece.stateAt(moment.time));
    for (const { name, score } of teams) {
      score.textContent = `${exact(states.filter((state) => state.team === name).length)} standing`;
    }
  });
  const scores = legend(teams.map(({ name, colour, score }) => ({ colour, label: [html("b", {}, name), score] })));
  scores.classList.add("teams");
  return teams.length > 0 && scores;
}

function kindLegend(look) {
  const item = ([name, { outline, colour }]) => {
    const shape = svg("path", { d: outline, style: `fill: var(${look.teams.size > 0 ? "--soft" : colour})` });
    return html("li", {}, svg("svg", { width: 15, height: 15, viewBox: "-1.4 -1.4 2.8 2.8" }, shape), name);
  };
  return html(
    "ul",
    { class: "legend soft", "aria-label": "Kinds" },
    [...look.kinds].slice(0, MOST_IN_LEGEND).map(item),
  );
}

/** The field in words. It is only kept up to date while it is open and the replay is paused. */
function pieceTable(scene, field, moment) {
  const holder = html("div");
  const state = (piece) => piece.stateAt(moment.time);
  const place = (piece) => piece.placeAt(moment.time, scene.glide);
  const columns = [
    { title: "Piece", cell: (piece) => nameOf(scene, piece.who, moment.time) },
    { title: "Kind", cell: (piece) => state(piece).kind },
    { title: "Team", cell: (piece) => state(piece).team },
    { title: "Health", number: true, cell: (piece) => describeHealth(state(piece)) },
    { title: "x", number: true, cell: (piece) => rounded(place(piece).x) },
    { title: "y", number: true, cell: (piece) => rounded(place(piece).y) },
  ];
  if (scene.placed.some((piece) => piece.states.some(({ items }) => items))) {
    columns.push({ title: "Items", cell: (piece) => state(piece).items });
  }
  const refresh = () => {
    if (details.open && !moment.playing) {
      const pieces = field.standingAt(moment.time);
      const more = pieces.length > MOST_IN_TABLE && soft(`and ${exact(pieces.length - MOST_IN_TABLE)} more`);
      setChildren(holder, table("Pieces", columns, pieces.slice(0, MOST_IN_TABLE)), more);
    }
  };
  const summary = html("summary", {}, "The pieces at this moment");
  const details = html("details", { id: "pieces", toggle: refresh }, summary, holder);
  moment.watch(refresh);
  return details;
}

function player(scene, look, moment, ticks) {
  const field = new Field(scene, look);
  moment.watch(() => field.draw(moment.time, moment.speed));
  return html(
    "section",
    { class: "card", "aria-label": "Field" },
    teamScores(look, field, moment),
    field.element,
    playerControls(moment, ticks),
    kindLegend(look),
    pieceTable(scene, field, moment),
  );
}
