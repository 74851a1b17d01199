// Axes and curves, drawn in SVG at the size that they get on the page.

const PLOT_HEIGHT = 190;
const PLOT_MARGIN = { left: 48, right: 12, top: 8, bottom: 22 };
const PLOT_CHARACTER = 6.5; // pixels across, about
const shortNumbers = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** The smallest of 1, 2 and 5 times a power of ten that is at least `rough`. */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
}

/** Large numbers are shortened, unless their four figures could not tell one tick from the next. */
function axisLabel(number, step) {
  return Math.abs(number) >= 1e5 && step * 1000 >= Math.abs(number) ? shortNumbers.format(number) : exact(number);
}

function widestLabel(scale) {
  return extent([0, ...scale.ticks.map((tick) => scale.format(tick).length)])[1] * PLOT_CHARACTER;
}

/** An axis is {low, high, format, step, padded}: `step` rounds the gap between ticks, and `padded` ends on ticks. */
function makeScale(axis, from, to, tickRoom) {
  let { low, high } = axis;
  if (!(high > low)) {
    const spread = Math.max(1, Math.abs(low) / 100);
    [low, high] = [low === 0 ? 0 : low - spread, high + spread];
  }
  const step = (axis.step ?? roundStep)((high - low) / Math.max(1, Math.abs(to - from) / tickRoom));
  if (axis.padded) {
    // A value a hair past a tick stays in the margin, rather than adding a whole step to the axis.
    [low, high] = [Math.floor(low / step + 0.03) * step, Math.ceil(high / step - 0.03) * step];
  }
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  const scale = (value) => from + ((value - low) / (high - low)) * (to - from);
  scale.invert = (pixel) => low + ((pixel - from) / (to - from)) * (high - low);
  scale.ticks = Array.from({ length: count }, (_, index) => (first + index) * step + 0);
  scale.format = (tick) => (axis.format ?? axisLabel)(tick, step);
  return scale;
}

function wholeStep(rough) {
  return Math.max(1, roundStep(rough));
}

function drawAxes(x, y, left, right) {
  const across = y.ticks.map((tick) => [
    svg("line", { class: "rule", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
    svg("text", { x: left - 7, y: y(tick) + 4, "text-anchor": "end" }, y.format(tick)),
  ]);
  const along = x.ticks.map((tick) =>
    svg("text", { x: x(tick), y: PLOT_HEIGHT - 5, "text-anchor": "middle" }, x.format(tick)),
  );
  return [across, along];
}

/** A plot that redraws when its width changes. `draw(x, y)` gives its marks; `pick` hears of a click's x value. */
function plot({ label, across, up, draw, pick }) {
  const picture = svg("svg", { height: PLOT_HEIGHT, role: "img", "aria-label": label });
  const frame = html("div", { class: "plot" }, picture);
  const observer = new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width === 0) {
      return;
    }
    const y = makeScale({ padded: true, ...up }, PLOT_HEIGHT - PLOT_MARGIN.bottom, PLOT_MARGIN.top, 28);
    const [left, right] = [Math.max(PLOT_MARGIN.left, widestLabel(y) + 8), width - PLOT_MARGIN.right];
    const x = makeScale(across, left, right, Math.max(50, widestLabel(makeScale(across, left, right, 50)) + 12));
    setChildren(picture, drawAxes(x, y, left, right), draw(x, y));
    picture.onclick = (click) => pick?.(x.invert(click.clientX - frame.getBoundingClientRect().left));
  });
  observer.observe(frame);
  return frame;
}

function pathThrough(points) {
  return points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

function cursorLine() {
  return svg("line", { class: "cursor", y1: PLOT_MARGIN.top, y2: PLOT_HEIGHT - PLOT_MARGIN.bottom });
}

function moveCursor(line, pixel) {
  return fill(line, { x1: pixel, x2: pixel }, []);
}

/** Each item is {colour, label}; the label may be any children. */
function legend(items) {
  return html(
    "ul",
    { class: "legend" },
    items.map(({ colour, label }) => html("li", {}, swatch(colour), label)),
  );
}

function figure(caption, ...children) {
  return html("figure", {}, html("figcaption", {}, caption), children);
}

/** A bar that is `share` full, with a whisker from `low` to `high` if they are known. */
function track(share, colour, low, high) {
  const width = (part) => `${clamp(part, 0, 1) * 100}%`;
  const known = Number.isFinite(low) && Number.isFinite(high);
  return html(
    "div",
    { class: "track", style: tinted(colour) },
    html("div", { class: "fill", style: `width: ${width(share)}` }),
    known && html("div", { class: "whisker", style: `left: ${width(low)}; width: ${width(high - low)}` }),
  );
}
