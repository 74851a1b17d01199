// A heat map of one quantity over two params. It is always shown whole: as a table of numbers where they have room, and
// otherwise as a picture that tells the number under the pointer.

const MOST_HEAT_ROWS = 30; // in a table
const HEAT_CHARACTER = 7; // pixels across, about
const HEAT_LINE = 18;
const HEAT_PICTURE_HEIGHT = 520; // at most
const NARROW_FIGURE = 290;
const HEAT_STOPS = [
  [250, 243, 200],
  [150, 210, 175],
  [55, 160, 180],
  [40, 90, 165],
  [28, 36, 100],
];

function heatColour(part) {
  const place = part * (HEAT_STOPS.length - 1);
  const index = Math.min(Math.floor(place), HEAT_STOPS.length - 2);
  const [from, to] = HEAT_STOPS.slice(index);
  return from.map((channel, at) => Math.round(channel + (to[at] - channel) * (place - index)));
}

function longest(texts) {
  return extent([0, ...texts.map((text) => text.length)])[1];
}

/** The rows of cells, each {point, part, text()} or undefined where there is no result, with the labels of both axes. */
function heatGrid(points, [down, across], quantity) {
  const known = points.filter((point) => quantity.read(point));
  const [low, high] = quantity.isShare ? [0, 1] : extent(known.map((point) => quantity.read(point).value));
  const placesOf = ({ values }) => new Map(values.map((value, index) => [JSON.stringify(value), index]));
  const [rowOf, columnOf] = [down, across].map(placesOf);
  const rows = down.values.map(() => across.values.map(() => undefined));
  for (const point of known) {
    const estimate = quantity.read(point);
    rows[rowOf.get(JSON.stringify(point.params[down.name]))][columnOf.get(JSON.stringify(point.params[across.name]))] =
      {
        point,
        part: high > low ? (estimate.value - low) / (high - low) : 0.5,
        text: () => estimateText(estimate, quantity.format),
      };
  }
  const ends = [low, high].map((end) => quantity.format(end, high - low));
  const range = known.length > 0 && `From ${ends[0]} (palest) to ${ends[1]} (darkest)`;
  return { rows, range, rowLabels: down.values.map(show), columnLabels: across.values.map(show) };
}

function describeCell(cell) {
  return cell ? `${describeSettings(cell.point.params)}: ${cell.text()}` : "No result";
}

/** The pixels that the table would need across; too many if it has too many rows. */
function heatTableWidth({ rows, rowLabels, columnLabels }) {
  if (rows.length > MOST_HEAT_ROWS) {
    return Infinity;
  }
  const columnWidth = (label, column) => longest([label, ...rows.map((row) => row[column]?.text() ?? "")]);
  const characters = [longest(rowLabels) + 1, ...columnLabels.map(columnWidth)];
  return characters.reduce((sum, count) => sum + count * HEAT_CHARACTER + 8, 0);
}

function heatTable(label, { rows, rowLabels, columnLabels }, choose) {
  const drawCell = (cell) => {
    const title = describeCell(cell);
    if (!cell) {
      return html("td", { title }, "·");
    }
    const style = `background: rgb(${heatColour(cell.part)}); color: ${cell.part > 0.6 ? "#fff" : "#10141c"}`;
    const click = () => choose(cell.point);
    return html("td", {}, html("button", { style, title, "aria-label": title, click }, cell.text()));
  };
  const heads = columnLabels.map((text) => html("th", { scope: "col" }, text));
  const drawRow = (row, index) => html("tr", {}, html("th", { scope: "row" }, rowLabels[index]), row.map(drawCell));
  const head = html("thead", {}, html("tr", {}, html("td"), heads));
  return scrolling(label, html("table", { class: "heat" }, head, html("tbody", {}, rows.map(drawRow))));
}

/** As many labels as have room, each at the middle of its row or column. */
function heatLabels(labels, side, length, room) {
  const every = wholeStep((labels.length * room) / length);
  const place = (text, index) =>
    index % every === 0 && html("span", { style: `${side}: ${((index + 0.5) / labels.length) * 100}%` }, text);
  return html("div", { class: `heat-labels ${side}`, "aria-hidden": true }, labels.map(place));
}

/** One pixel for each cell, which the browser stretches. */
function heatCanvas(rows) {
  const image = new ImageData(rows[0].length, rows.length);
  rows.flat().forEach((cell, index) => cell && image.data.set([...heatColour(cell.part), 255], index * 4));
  const canvas = html("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

function heatPicture(label, { rows, rowLabels, columnLabels }, width, choose) {
  const height = Math.min(rows.length * 26, HEAT_PICTURE_HEIGHT);
  const margin = Math.min(longest(rowLabels) * HEAT_CHARACTER + 8, width / 3);
  const readout = html(
    "p",
    { class: "soft", role: "status" },
    "Point at a cell, tap it, or use the arrow keys, for its value.",
  );
  const marker = html("div", { class: "heat-marker", hidden: "" });
  let [row, column] = [0, 0];
  const moveTo = (down, across) => {
    [row, column] = [clamp(down, 0, rows.length - 1), clamp(across, 0, columnLabels.length - 1)];
    const [tall, wide] = [100 / rows.length, 100 / columnLabels.length];
    marker.style.cssText = `top: ${row * tall}%; height: ${tall}%; left: ${column * wide}%; width: ${wide}%`;
    marker.hidden = false;
    readout.textContent = describeCell(rows[row][column]);
  };
  const pointermove = ({ clientX, clientY }) => {
    const box = cells.getBoundingClientRect();
    const [down, across] = [(clientY - box.top) / box.height, (clientX - box.left) / box.width];
    moveTo(Math.floor(down * rows.length), Math.floor(across * columnLabels.length));
  };
  const open = (stay) => rows[row][column] && choose(rows[row][column].point, stay);
  const click = (press) => {
    pointermove(press);
    open(true);
  };
  const keydown = (press) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[press.key];
    if (step) {
      press.preventDefault();
      moveTo(row + step[0], column + step[1]);
    } else if (press.key === "Enter") {
      open(false);
    }
  };
  const attributes = { class: "heat-cells", tabindex: 0, role: "group", "aria-label": label };
  const cells = html("div", { ...attributes, pointermove, click, keydown }, heatCanvas(rows), marker);
  const picture = html(
    "div",
    { class: "heat-picture", style: `grid-template: ${HEAT_LINE}px ${height}px / ${margin}px 1fr` },
    html("div"),
    heatLabels(columnLabels, "left", width - margin, longest(columnLabels) * HEAT_CHARACTER + 10),
    heatLabels(rowLabels, "top", height, HEAT_LINE),
    cells,
  );
  return [readout, picture];
}

/** `choose(point, stay)` opens a point; with `stay`, the page is not scrolled to it. */
function heatMap(points, axes, quantity, choose) {
  const grid = heatGrid(points, axes, quantity);
  const needed = heatTableWidth(grid);
  const holder = html("div", { class: "stack" });
  let drawnFor;
  const draw = (width) => {
    const form = needed <= Math.max(width, NARROW_FIGURE) ? "table" : width;
    if (width > 0 && form !== drawnFor) {
      drawnFor = form;
      const { title } = quantity;
      setChildren(holder, form === "table" ? heatTable(title, grid, choose) : heatPicture(title, grid, width, choose));
    }
  };
  draw(document.body.clientWidth - 82);
  new ResizeObserver(() => requestAnimationFrame(() => draw(holder.clientWidth))).observe(holder);
  const caption = [quantity.title, soft(` by ${axes[0].name} (down) and ${axes[1].name} (across)`)];
  const element = figure(caption, holder, grid.range && soft(grid.range));
  element.classList.toggle("wide", needed > NARROW_FIGURE);
  return element;
}
