// Charts of the events' numbers over time.

const TREND_SAMPLES = 500;
const TRENDS_AT_FIRST = 3;
const NOT_MEASURES = ["who", "target", "team", "side"];
const DULL_MEASURES = ["x", "y", "size", "max_health", "max_hp"];
const GROUPINGS = ["team", "who", "nothing"];

// A measure has a title and gives readings: {at, who, team, value}. Each replaces the last one of its `who` (or, with
// none, of its team), unless the measure is a running total, where it adds to it.

function pieceMeasure(scene, title, valueOf) {
  const readingsOf = (piece) =>
    piece.states.map((state) => {
      const at = Math.max(state.at, piece.places[0]?.at ?? -Infinity);
      return { at, who: piece.who, team: state.team, value: state.standing ? valueOf(state) : 0 };
    });
  const pieces = scene.placed.length > 0 ? scene.placed : [...scene.pieces.values()];
  return { title, readings: () => pieces.flatMap(readingsOf) };
}

/** A piece that has left the field no longer counts towards its team's sum. */
function eventMeasure(scene, name, column, isTotal) {
  const readings = () => {
    const events = scene.events.filter((event) => event.shape.name === name && event.shape.hasNumber(column));
    const given = events.map((event) => ({
      at: event.at,
      who: event.get("who"),
      team: teamOf(scene, event),
      value: event.get(column),
    }));
    const leaving = (piece) =>
      piece.states.filter((state) => !state.present).map(({ at, team }) => ({ at, team, who: piece.who }));
    return isTotal ? given : given.concat(scene.placed.flatMap(leaving));
  };
  return { title: `${name}: ${isTotal ? "total " : ""}${column}`, isTotal, readings };
}

/** The measures that are likely to tell something, and the rest. */
function findMeasures(scene) {
  const telling = new Map();
  const dull = new Map();
  if (scene.placed.some((piece) => !piece.states.at(-1).standing || piece.places[0].at > scene.clock.start)) {
    telling.set(
      "standing",
      pieceMeasure(scene, "pieces standing", () => 1),
    );
  }
  if ([...scene.pieces.values()].some((piece) => piece.mostHealth > 0)) {
    telling.set(
      "health",
      pieceMeasure(scene, "health", (state) => state.health ?? 0),
    );
  }
  for (const shape of scene.shapes.filter((each) => each.kept > 0 && !isFieldSize(each))) {
    shape.columns.forEach(([column, isNumber], place) => {
      const isOwnHealth = shape.has("who") && !shape.isBlow && place === shape.places.get("health");
      if (isNumber && !NOT_MEASURES.includes(column) && !isOwnHealth) {
        const measure = eventMeasure(scene, shape.name, column, shape.isBlow && place === shape.places.get("amount"));
        const isDull =
          DULL_MEASURES.includes(column) || shape.kept === 1 || (measure.isTotal && shape.kept < shape.emitted);
        (isDull ? dull : telling).set(measure.title, measure);
      }
    });
  }
  return { telling: [...telling.values()], dull: [...dull.values()].filter((measure) => !telling.has(measure.title)) };
}

/** One line a group, each with the sum of its subjects' values as that changes. */
function traceLines(measure, grouping) {
  const lines = new Map();
  const subjects = new Map();
  const change = (line, at, amount) => line.points.push({ at, value: (line.points.at(-1)?.value ?? 0) + amount });
  for (const { at, who, team, value } of measure.readings().sort((a, b) => a.at - b.at)) {
    const before = subjects.get(who ?? team);
    if (before && !measure.isTotal) {
      change(before.line, at, -before.value);
      subjects.delete(who ?? team);
    }
    if (value !== undefined) {
      const key = { team, who: who ?? team, nothing: undefined }[grouping];
      const line = entry(lines, key, () => ({ key, team, at, points: [] }));
      change(line, at, value);
      subjects.set(who ?? team, { line, value });
    }
  }
  return [...lines.values()];
}

/** A sum of six-place numbers has six places; rounding takes off what doubles added. */
function valueAt(line, time) {
  const value = line.points[countUntil(line.points, time) - 1]?.value;
  return value === undefined ? undefined : Math.round(value * 1e6) / 1e6 + 0;
}

/** The line as steps, at no more than TREND_SAMPLES moments. */
function sampleLine(line, { start, end }) {
  let times = [...new Set(line.points.map((point) => point.at)), end];
  if (times.length > TREND_SAMPLES) {
    const evenly = Array.from({ length: TREND_SAMPLES }, (_, index) => start + ((end - start) * index) / TREND_SAMPLES);
    times = [line.at, ...evenly.filter((time) => time > line.at), end];
  }
  const values = times.map((time) => valueAt(line, time));
  return times.flatMap((time, index) => [
    [time, values[Math.max(0, index - 1)]],
    [time, values[index]],
  ]);
}

/** The lines that reach furthest from zero, as many as there are colours. */
function chooseLines(scene, look, all) {
  const reach = new Map(all.map((line) => [line, extent(line.points.map((point) => Math.abs(point.value)))[1]]));
  const largest = new Set([...all].sort((a, b) => reach.get(b) - reach.get(a)).slice(0, SERIES_COLOURS));
  return all
    .filter((line) => largest.has(line))
    .map((line, index) => {
      const isTeam = look.teams.has(line.key) && line.key === line.team;
      const others = all.length > 1 ? "others" : "all";
      return {
        ...line,
        label: line.key === undefined ? others : nameOf(scene, line.key, line.at),
        colour: isTeam || (line.key === undefined && all.length > 1) ? look.teamColour(line.key) : seriesColour(index),
        samples: sampleLine(line, scene.clock),
        readout: html("b"),
      };
    });
}

/** Gives the chart's element, and a function that moves it to the present moment. */
function trendChart(scene, look, moment, measure, grouping) {
  const all = traceLines(measure, grouping);
  const lines = chooseLines(scene, look, all);
  const values = lines.flatMap((line) => line.samples.map(([, value]) => value));
  const [low, high] = extent([0, ...values]);
  const { clock } = scene;
  const cursor = cursorLine();
  let across;
  const update = () => {
    moveCursor(cursor, across?.(moment.time) ?? 0);
    for (const line of lines) {
      const value = valueAt(line, moment.time);
      line.readout.textContent = value === undefined ? "–" : rounded(value, 0.1);
    }
  };
  const draw = (x, y) => {
    across = x;
    update();
    const path = (line) => pathThrough(line.samples.map(([time, value]) => [x(time), y(value)]));
    return [lines.map((line) => svg("path", { class: "curve", style: tinted(line.colour), d: path(line) })), cursor];
  };
  const chart = plot({
    label: `${measure.title} over time`,
    across: { low: clock.start, high: clock.end, format: clock.tick, step: clock.step },
    up: { low, high, step: values.every(Number.isInteger) ? wholeStep : roundStep },
    draw,
    pick: (time) => moment.seek(time),
  });
  const caption = [
    measure.title,
    all.length > lines.length && soft(` · the ${lines.length} largest of ${exact(all.length)}`),
  ];
  const key = legend(lines.map(({ colour, label, readout }) => ({ colour, label: [label, readout] })));
  return { element: figure(caption, chart, key), update };
}

function trends(scene, look, moment) {
  const { telling, dull } = findMeasures(scene);
  const measures = [...telling, ...dull];
  if (measures.length === 0 || scene.clock.end === scene.clock.start) {
    return undefined;
  }
  const chosen = new Set(measures.slice(0, clamp(telling.length, 1, TRENDS_AT_FIRST)));
  const holder = html("div", { class: "figures" });
  let grouping = look.teams.size > 0 && scene.pieces.size !== look.teams.size ? "team" : "who";
  if (look.teams.size === 0 && scene.pieces.size > SERIES_COLOURS) {
    grouping = "nothing";
  }
  let charts = [];
  const redraw = () => {
    charts = measures.filter((each) => chosen.has(each)).map((each) => trendChart(scene, look, moment, each, grouping));
    setChildren(
      holder,
      charts.map((chart) => chart.element),
    );
  };
  const regroup = (index) => {
    grouping = GROUPINGS[index];
    redraw();
  };
  redraw();
  moment.watch(() => charts.forEach((chart) => chart.update()));
  const chips = (some) =>
    html(
      "div",
      { class: "chips" },
      some.map((each) => toggle(each.title, chosen, each, redraw)),
    );
  const more = dull.length > 0 && html("details", {}, html("summary", {}, "More numbers"), chips(dull));
  const groups = picker("Split by", GROUPINGS, GROUPINGS.indexOf(grouping), regroup);
  return card("Over time", html("div", { class: "row spread" }, chips(telling), groups), holder, more);
}
