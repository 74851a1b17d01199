// The page of `sim`: the sweep, the spread of each report at one point of it, and the runs that failed.

const MOST_TABLE_ROWS = 1000;
const MOST_IN_ONE_LIST = 1000; // points; with more, each param gets a list of its own

/** A bin of one exact value is never drawn wider than the narrowest gap between two. */
function binEdges(bins) {
  if (bins.some((bin) => bin.high > bin.low)) {
    return bins.map((bin) => ({
      ...bin,
      from: bin.low,
      to: bin.high,
      label: `${exact(bin.low)} to ${exact(bin.high)}`,
    }));
  }
  const gaps = bins.slice(1).map((bin, index) => bin.low - bins[index].low);
  const half = Math.min(Math.max(1, (bins.at(-1).low - bins[0].low) / 30), ...gaps) / 2;
  return bins.map((bin) => ({ ...bin, from: bin.low - half, to: bin.low + half, label: exact(bin.low) }));
}

function drawBins(bins, total, x, y) {
  return bins.map((bin) => {
    const width = Math.max(2, x(bin.to) - x(bin.from) - 1.5);
    const top = Math.min(y(bin.count / total), y(0) - (bin.count > 0));
    const box = { class: "mark", x: (x(bin.from) + x(bin.to) - width) / 2, y: top, width, height: y(0) - top, rx: 1.5 };
    return svg(
      "rect",
      box,
      svg("title", {}, `${bin.label}: ${counted(bin.count, "run")}, ${percent(bin.count / total)}`),
    );
  });
}

function histogram(name, report, colour) {
  const bins = binEdges(report.histogram);
  const margin = bins.length < 4 ? bins[0].to - bins[0].from : 0;
  const isWhole = report.histogram.every((bin) => Number.isInteger(bin.low));
  return plot({
    label: `Histogram of ${name}`,
    across: { low: bins[0].from - margin, high: bins.at(-1).to + margin, step: isWhole ? wholeStep : roundStep },
    up: { low: 0, high: extent(bins.map((bin) => bin.count / report.count))[1], format: percent },
    draw: (x, y) => [
      svg("g", { style: tinted(colour) }, drawBins(bins, report.count, x, y)),
      moveCursor(cursorLine(), x(report.mean)),
    ],
  });
}

function numberSpread(name, report, colour) {
  const extreme = ({ value, seed }) => [exact(value), soft(` (seed ${seed})`)];
  const near = report.percentile_error > 0 ? "about " : "";
  const spread = report.percentile_error > 0 ? report.max.value - report.min.value : 0;
  const percentile = (rank) => rounded(report.percentiles[rank], spread);
  const facts = [
    ["mean", describeEstimate({ ...report, value: report.mean }, rounded)],
    ["median", near + percentile(50)],
    ["middle 90%", `${near}${percentile(5)} to ${percentile(95)}`],
    ["least", extreme(report.min)],
    ["most", extreme(report.max)],
  ];
  const items = facts.map(([label, value]) => html("li", {}, soft(label), html("b", {}, value)));
  return [histogram(name, report, colour), html("ul", { class: "legend" }, items)];
}

function shareSpread(name, report, colour) {
  const bar = (share) => [
    html("span", {}, show(share.value)),
    track(share.share, colour, share.low, share.high),
    html("span", { class: "number" }, describeEstimate({ ...share, value: share.share }, percent)),
  ];
  return scrolling(name, html("div", { class: "bars" }, report.shares.map(bar)));
}

function spreadFigures(point) {
  const draw = (name, report, note, colour) =>
    report && figure([name, soft(note)], (report.kind === "number" ? numberSpread : shareSpread)(name, report, colour));
  return Object.entries(point.reports).map(([name, report]) => [
    draw(name, report, ` over ${counted(report.count, "run")}`, seriesColour(0)),
    point.versus && draw(name, point.versus.reports[name], ` with ${describeVersus()}`, seriesColour(1)),
  ]);
}

function differenceTable(differences) {
  const format = (row) => (number, spread) => signed(number, row.value === null ? rounded : percent, spread);
  const columns = [
    { title: "Report", cell: (row) => (row.value === null ? row.report : `${row.report} = ${row.value}`) },
    {
      title: `Change with ${describeVersus()} (95% interval)`,
      number: true,
      cell: (row) => describeEstimate({ ...row, value: row.mean }, format(row)),
    },
    { title: "Verdict", cell: (row) => (row.significant ? html("b", {}, "significant") : soft("could be chance")) },
  ];
  return table("Differences", columns, differences);
}

function replayCommand(side, seed) {
  return `${side.replay} --seed ${seed}`;
}

/** The runs of one side of a point whose seeds are known, each as [what it is, its command]. */
function notableRuns(side, note) {
  const runsOf = ([name, report]) =>
    report.kind === "number"
      ? [
          [`the least ${name}, ${exact(report.min.value)}`, report.min.seed],
          [`the most ${name}, ${exact(report.max.value)}`, report.max.seed],
        ]
      : report.shares.slice(0, MOST_SHARES).map((share) => [`${name} = ${show(share.value)}`, share.seed]);
  return Object.entries(side.reports)
    .flatMap(runsOf)
    .filter(([, seed]) => seed !== null)
    .map(([what, seed]) => [what + note, replayCommand(side, seed)]);
}

function replayChooser(point) {
  const runs = notableRuns(point, "");
  if (point.versus) {
    runs.push(...notableRuns(point.versus, `, with ${describeVersus()}`));
  }
  point.weights?.forEach((weight) => runs.push(...notableRuns(weight, `, with ${describeWeight(weight)}`)));
  const command = html("code", { id: "replay" }, runs[0]?.[1]);
  const choose = (index) => setChildren(command, runs[index][1]);
  const names = runs.map(([what]) => what);
  return runs.length > 0 && html("div", { class: "row" }, picker("Replay the run with", names, 0, choose), command);
}

/** The lists that choose a point. Gives them, and a function that sets them to a point. */
function pointPickers(showPoint) {
  if (data.points.length <= MOST_IN_ONE_LIST) {
    const names = data.points.map((point) => describeSettings(point.params));
    const list = picker("Settings", names, 0, (index) => showPoint(data.points[index]));
    return { lists: [list], setTo: (point) => (list.control.selectedIndex = data.points.indexOf(point)) };
  }
  const placeIn = (point, { name, values }) => values.map(show).indexOf(show(point.params[name]));
  const choose = () => {
    const wanted = data.varied.map(({ values }, axis) => values[lists[axis].control.selectedIndex]);
    const names = data.varied.map(({ name }) => name);
    showPoint(data.points.find((point) => settingKey(point, ...names) === JSON.stringify(wanted)));
  };
  const lists = data.varied.map(({ name, values }) => picker(name, values.map(show), 0, choose));
  const setTo = (point) =>
    lists.forEach((list, axis) => (list.control.selectedIndex = placeIn(point, data.varied[axis])));
  return { lists, setTo };
}

/** Gives the card, and a function that turns it to another point and, unless told to stay, scrolls to it. */
function spreadCard() {
  const holder = html("div", { class: "stack" });
  const showPoint = (point) => {
    const figures = point ? spreadFigures(point) : [];
    setChildren(
      holder,
      point?.versus && differenceTable(point.versus.differences),
      point?.weights && weightFigures(point),
      html("div", { class: "figures" }, figures),
      figures.length > 0 ? replayChooser(point) : soft("No run gave a report."),
    );
  };
  const { lists, setTo } = pointPickers(showPoint);
  const element = card("Spread", data.points.length > 1 && html("div", { class: "row" }, lists), holder);
  const choose = (point, stay) => {
    setTo(point);
    showPoint(point);
    if (!stay) {
      element.scrollIntoView({ block: "nearest" });
    }
  };
  choose(data.points[data.points.length >> 1], true);
  return { element, choose };
}

function pointsCard(reportNames) {
  const quantities = reportNames.flatMap((name) => quantitiesOf(data.points, name));
  const estimate =
    ({ read, format }) =>
    (point) =>
      read(point) && describeEstimate(read(point), format);
  const columns = [
    ...data.varied.map(({ name }) => ({ title: name, cell: (point) => show(point.params[name]) })),
    { title: "runs", number: true, cell: (point) => exact(point.runs) },
    ...quantities.map((quantity) => ({ title: quantity.title, number: true, cell: estimate(quantity) })),
  ];
  const more = data.points.length - MOST_TABLE_ROWS;
  const rest = more > 0 && soft(`and ${exact(more)} more; --csv writes them all`);
  const element = card("Every point", table("Every point", columns, data.points.slice(0, MOST_TABLE_ROWS)), rest);
  element.classList.toggle("unhurried", data.points.length > 100);
  return element;
}

/** Each failure is {params, seed, message, replay}. */
function failureCard(count, failures) {
  const columns = [
    { title: "Settings", cell: (failure) => describeSettings(failure.params) },
    { title: "Seed", number: true, cell: (failure) => String(failure.seed) },
    { title: "Error", cell: (failure) => html("pre", {}, failure.message) },
    { title: "Replay", cell: (failure) => html("code", {}, failure.replay) },
  ];
  return (
    count > 0 &&
    errorCard(`${counted(count, "run")} failed`, table("Failures", columns, failures.slice(0, MOST_TABLE_ROWS)))
  );
}

function simSections() {
  const failuresOf = (side, params) =>
    side?.failures.map((failure) => ({ ...failure, params, replay: replayCommand(side, failure.seed) })) ?? [];
  const failures = data.points.flatMap((point) => [
    ...failuresOf(point, point.params),
    ...failuresOf(point.versus, { ...point.params, ...data.versus }),
    ...(point.weights ?? []).flatMap((weight) => failuresOf(weight, { ...point.params, raised: weight.name })),
  ]);
  const notices = [
    data.until?.reached === false && notice(`The intervals did not get as tight as ±${data.until.error}.`),
    data.skipped > 0 && notice(`Settings that the script refuses were skipped: ${exact(data.skipped)}.`),
    data.cut_reports.map((name) => notice(`${name} has too many keys, and only the first are counted.`)),
    failureCard(data.failed, failures),
  ];
  if (data.points.length === 0) {
    return notices;
  }
  const reportNames = [...new Set(data.points.flatMap((point) => Object.keys(point.reports)))];
  const spread = spreadCard();
  const swept = data.points.length > 1;
  return [notices, swept && sweepCard(reportNames, spread.choose), spread.element, swept && pointsCard(reportNames)];
}
