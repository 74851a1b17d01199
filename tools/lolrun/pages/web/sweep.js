// How each result of `sim` changes over the varied params: a curve, bars or a heat map.

const MOST_SHARES = 12;

/** The values of a report's shares over all points, the commonest first if there are too many to show. */
function shareValues(points, name) {
  const totals = new Map();
  for (const { value, count } of points.flatMap((point) => point.reports[name]?.shares ?? [])) {
    totals.set(value, (totals.get(value) ?? 0) + count);
  }
  const values = [...totals.keys()];
  if (values.every((value) => typeof value === "boolean")) {
    return [true];
  }
  return values.length > MOST_SHARES
    ? values.sort((a, b) => totals.get(b) - totals.get(a)).slice(0, MOST_SHARES)
    : values;
}

/** A quantity is one number of each point: a report's mean, or the share of one of its values. */
function quantitiesOf(points, name) {
  const reportOf = (side) => (side && Object.hasOwn(side.reports, name) ? side.reports[name] : undefined);
  if (points.some((point) => reportOf(point)?.kind === "number")) {
    const estimateOf = ({ mean, low, high }) => ({ value: mean, low, high });
    const read = (side) => reportOf(side) && estimateOf(reportOf(side));
    return [{ report: name, title: `mean ${name}`, label: "mean", format: rounded, read }];
  }
  return shareValues(points, name).map((value) => ({
    report: name,
    title: value === true ? name : `${name} = ${value}`,
    label: show(value),
    isShare: true,
    format: percent,
    read: (side) => {
      const found = reportOf(side)?.shares.find((share) => share.value === value);
      return reportOf(side) && { ...found, value: found?.share ?? 0 };
    },
  }));
}

/** An estimate is shown as finely as its interval is narrow, and whole if it has none. */
function spreadOf({ low, high }) {
  return high - low || 0;
}

function estimateText(estimate, format) {
  return format(estimate.value, spreadOf(estimate));
}

function describeEstimate(estimate, format) {
  const spread = spreadOf(estimate);
  const interval = spread > 0 && soft(` (${format(estimate.low, spread)} to ${format(estimate.high, spread)})`);
  return [estimateText(estimate, format), interval];
}

function describeSettings(settings) {
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${show(value)}`)
    .join(", ");
}

/** The files of --vs-mod and --vs-spec come first in the label. */
function describeVersus() {
  const typed = Object.entries(data.versus).map(([name, value]) => `${name}=${value}`);
  return data.versus_label === typed.join(", ") ? describeSettings(data.versus) : data.versus_label;
}

/** A line for each quantity, and another for each arm of --vs or --weigh. */
function sweepLines(points, quantities) {
  const sides = [{ note: "", of: (point) => point }];
  if (data.versus) {
    sides.push({ note: ` with ${describeVersus()}`, of: (point) => point.versus });
  }
  data.weighed.forEach((weight, index) =>
    sides.push({ note: ` with ${describeWeight(weight)}`, of: (point) => point.weights[index] }),
  );
  const lines = sides.flatMap(({ note, of }) =>
    quantities.map((quantity) => ({
      label: quantity.label + note,
      estimates: points.flatMap((point) => (quantity.read(of(point)) ? { ...quantity.read(of(point)), point } : [])),
    })),
  );
  return lines.map((line, index) => ({ ...line, colour: seriesColour(index) }));
}

function drawCurve(line, name, format, x, y) {
  const estimates = [...line.estimates].sort((a, b) => a.point.params[name] - b.point.params[name]);
  const through = (part) =>
    estimates.filter((each) => Number.isFinite(each[part])).map((each) => [x(each.point.params[name]), y(each[part])]);
  const dot = ([cx, cy], index) => {
    const { point } = estimates[index];
    return svg(
      "circle",
      { class: "mark", cx, cy, r: 3 },
      svg("title", {}, `${describeSettings(point.params)}: ${estimateText(estimates[index], format)}`),
    );
  };
  return svg(
    "g",
    { style: tinted(line.colour) },
    svg("path", { class: "band", d: pathThrough([...through("low"), ...through("high").reverse()]) }),
    svg("path", { class: "curve", d: pathThrough(through("value")) }),
    estimates.length <= 40 && through("value").map(dot),
  );
}

function sweepCurve(points, name, quantities, choose) {
  const { isShare, format, report } = quantities[0];
  const lines = sweepLines(points, quantities);
  const settings = points.map((point) => point.params[name]);
  const [first, last] = extent(settings);
  const ends = lines.flatMap((line) => line.estimates.flatMap(({ value, low, high }) => [low ?? value, high ?? value]));
  const [low, high] = isShare || ends.length === 0 ? [0, 1] : extent(ends);
  const distance = (point, setting) => Math.abs(point.params[name] - setting);
  const chart = plot({
    label: `${report} by ${name}`,
    across: { low: first, high: last, step: settings.every(Number.isInteger) ? wholeStep : roundStep },
    up: { low, high, format: isShare ? percent : undefined },
    draw: (x, y) => lines.map((line) => drawCurve(line, name, format, x, y)),
    pick: (setting) => choose(points.reduce((a, b) => (distance(b, setting) < distance(a, setting) ? b : a))),
  });
  return figure([report, soft(` by ${name}, with 95% intervals`)], chart, legend(lines));
}

function sweepBars(points, name, quantities) {
  const { isShare, format, report } = quantities[0];
  const lines = sweepLines(points, quantities);
  const ends = lines.flatMap((line) => line.estimates.flatMap(({ value, low, high }) => [low ?? value, high ?? value]));
  const [least, most] = isShare ? [0, 1] : extent([0, ...ends]);
  const part = (value) => (Number.isFinite(value) ? (value - least) / (most - least || 1) : undefined);
  const byPoint = new Map(points.map((point) => [point, []]));
  lines.forEach(({ estimates, colour }) =>
    estimates.forEach((each) => byPoint.get(each.point).push({ ...each, colour })),
  );
  const bar = (estimate, index) => [
    html("span", {}, index === 0 && show(estimate.point.params[name])),
    track(part(estimate.value), estimate.colour, part(estimate.low), part(estimate.high)),
    html("span", { class: "number" }, estimateText(estimate, format)),
  ];
  const bars = html(
    "div",
    { class: "bars" },
    [...byPoint.values()].map((estimates) => estimates.map(bar)),
  );
  return figure([report, soft(` by ${name}, with 95% intervals`)], scrolling(report, bars), legend(lines));
}

function settingKey(point, ...names) {
  return JSON.stringify(names.map((name) => point.params[name]));
}

function sweepFigures(points, axes, quantities, choose) {
  if (axes.length > 1) {
    return quantities.map((quantity) => heatMap(points, axes, quantity, choose));
  }
  const [{ name, values }] = axes;
  const isNumeric = values.every((value) => typeof value === "number");
  return isNumeric ? sweepCurve(points, name, quantities, choose) : sweepBars(points, name, quantities);
}

/** Two params with the same values get them in the same order, so that like meets like on the diagonal. */
function alignAxes(axes) {
  const [down, across] = axes;
  const same =
    down.values.length === across?.values.length && down.values.every((value) => across.values.includes(value));
  return same ? [down, { ...across, values: down.values }] : axes;
}

/** The first two varied params are the axes. Each further one gets a list to pick its value from. */
function sweepCard(reportNames, choose) {
  const varied = data.varied.filter((param) => param.values.length > 1);
  const axes = alignAxes(varied.slice(0, 2));
  const others = varied.slice(2);
  const picked = { params: { ...data.points[0].params } };
  const holder = html("div", { class: "figures" });
  const redraw = () => {
    const names = others.map((param) => param.name);
    const points = data.points.filter((point) => settingKey(point, ...names) === settingKey(picked, ...names));
    const groups = reportNames.map((name) => quantitiesOf(points, name)).filter((quantities) => quantities.length > 0);
    const figures = groups.map((quantities) => sweepFigures(points, axes, quantities, choose));
    setChildren(holder, figures, figures.length === 0 && soft("No run with these settings gave a report."));
  };
  const pickers = others.map(({ name, values }) => {
    const first = values.map(show).indexOf(show(picked.params[name]));
    return picker(name, values.map(show), first, (index) => {
      picked.params[name] = values[index];
      redraw();
    });
  });
  redraw();
  return card("Over the sweep", pickers.length > 0 && html("div", { class: "row" }, pickers), holder);
}
