// Draws the pieces and the blows at one moment on a canvas.

const FIELD_PADDING = 40; // pixels, or a twelfth of a narrow field
const LONGEST_LABEL = 24; // characters
const BLOW_SECONDS = 0.45; // of the viewer's time, as is the next
const FALL_SECONDS = 1.5;
const MOST_NUDGED = 400; // pieces; beyond that, they are left to overlap
const MOST_LABELLED = 16;

/** Moves pieces that overlap a little apart, so that a stack reads as a crowd. Fixed ones stay where they are. */
function nudgeApart(marks) {
  for (let pass = 0; pass < 6; pass++) {
    for (let index = 1; index < marks.length; index++) {
      const a = marks[index];
      for (let other = 0; other < index; other++) {
        const b = marks[other];
        const room = a.radius + b.radius + 2;
        if (Math.abs(a.x - b.x) > room || (a.kind.fixed && b.kind.fixed)) {
          continue;
        }
        // Each piece leans its own way, which parts those that stand on one spot.
        const across = a.x - b.x + Math.cos(a.piece.index * 2.4);
        const down = a.y - b.y + Math.sin(a.piece.index * 2.4);
        const distance = Math.hypot(across, down) || 1;
        const push = Math.max(0, room - distance) / distance / 2;
        for (const [mark, sign] of [
          [a, 1],
          [b, -1],
        ]) {
          mark.x += mark.kind.fixed ? 0 : sign * across * push;
          mark.y += mark.kind.fixed ? 0 : sign * down * push;
        }
      }
    }
  }
}

function healthShare({ piece, state }) {
  return clamp(state.health / (state.fullHealth || piece.mostHealth || 1), 0, 1);
}

function describeHealth(state) {
  if (state.health === undefined) {
    return "";
  }
  const spread = Math.abs(state.fullHealth - state.health) || Infinity;
  return (
    rounded(state.health, spread) + (state.fullHealth === undefined ? "" : ` of ${rounded(state.fullHealth, spread)}`)
  );
}

class Field {
  constructor(scene, look) {
    Object.assign(this, { scene, look, marks: [], time: scene.clock.start, speed: 1 });
    this.canvas = html("canvas", {
      role: "img",
      "aria-label": "The field. The table of pieces below tells the same in words.",
    });
    this.context = this.canvas.getContext("2d");
    this.tip = new Tip(scene, this.canvas);
    this.element = html("div", { class: "field" }, this.canvas, this.tip.element);
    const { start, end } = scene.clock;
    this.crowd = Math.max(1, ...[start, (start + end) / 2, end].map((time) => this.standingAt(time).length));
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.element);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.fit());
  }

  standingAt(time) {
    return this.scene.placed.filter((piece) => piece.places[0].at <= time && piece.stateAt(time).standing);
  }

  fit() {
    const { bounds } = this.scene;
    const width = this.element.clientWidth;
    const padding = Math.min(FIELD_PADDING, width / 12);
    const across = Math.max(1, width - 2 * padding);
    const tallest = Math.max(320, innerHeight - 360);
    const height = Math.round(clamp((across * bounds.height) / bounds.width + 2 * FIELD_PADDING, 300, tallest));
    this.scale = Math.min(across / bounds.width, (height - 2 * FIELD_PADDING) / bounds.height);
    this.left = (width - bounds.width * this.scale) / 2 - bounds.left * this.scale;
    this.top = (height - bounds.height * this.scale) / 2 - bounds.top * this.scale;
    this.usualRadius = clamp(Math.sqrt((width * height) / this.crowd) / 10, 3, 17);
    Object.assign(this, { width, height, style: getComputedStyle(this.element), colours: new Map() });
    this.family = this.style.fontFamily;
    this.canvas.style.height = `${height}px`;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.draw(this.time, this.speed);
  }

  colour(name) {
    return entry(this.colours, name, () => this.style.getPropertyValue(name));
  }

  /** Where and how a piece is drawn now; undefined before it is placed. */
  markOf(piece) {
    const place = piece?.placeAt(this.time, this.scene.glide);
    if (!place) {
      return undefined;
    }
    const state = piece.stateAt(this.time);
    const kind = this.look.kinds.get(state.kind);
    // Small sizes are drawn a little larger than life, so that their outlines can be told apart.
    const radius =
      state.size > 0 ? Math.min(200, Math.hypot(state.size * this.scale, this.usualRadius / 2)) : this.usualRadius;
    const colour = this.colour(this.look.pieceColour(state));
    return {
      piece,
      state,
      kind,
      radius,
      colour,
      x: this.left + place.x * this.scale,
      y: this.top + place.y * this.scale,
    };
  }

  draw(time, speed) {
    Object.assign(this, { time, speed });
    if (!this.width) {
      return;
    }
    const shown = ({ present, fellAt }) => present || time - fellAt < FALL_SECONDS * speed;
    const all = this.scene.placed.flatMap((piece) => (shown(piece.stateAt(time)) && this.markOf(piece)) || []);
    this.marks = all.filter((mark) => mark.state.standing).sort((a, b) => b.kind.fixed - a.kind.fixed);
    if (this.marks.length <= MOST_NUDGED) {
      nudgeApart(this.marks);
    }
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(this.context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
    this.drawGround();
    all.filter((mark) => !mark.state.standing).forEach((mark) => this.drawFallen(mark));
    this.marks.forEach((mark) => this.drawPiece(mark));
    const amounts = this.drawBlows();
    this.drawNotes(all, amounts);
    this.tip.follow(all, time);
  }

  /** Bars, then names, then amounts take the room that is left. What finds none is left out. */
  drawNotes(all, amounts) {
    this.notes = new Room();
    this.bodies = new Room();
    const upperFirst = [...this.marks].reverse();
    const avoided = all.length <= MOST_NUDGED ? all : [];
    const bodyOf = ({ x, y, radius }) => ({ x, y, width: radius * 1.6, height: radius * 1.6 });
    for (const mark of avoided) {
      (mark.state.standing && this.hasLetter(mark.radius) ? this.notes : this.bodies).take(bodyOf(mark));
    }
    upperFirst.forEach((mark) => this.drawHealth(mark));
    // Only in a crowd may words hide a piece that stands.
    if (this.marks.length <= MOST_LABELLED) {
      this.marks.forEach((mark) => this.notes.take(bodyOf(mark)));
    }
    // A label just above a piece would read as that piece's, so those of others keep away from there.
    avoided.forEach(({ x, y, radius }) => this.bodies.take({ x, y: y - radius - 10, width: radius, height: 20 }));
    this.drawNames(upperFirst);
    for (const { to, amount, age, colour } of amounts.filter((each) => each.amount !== 0)) {
      this.context.globalAlpha = 1 - age * age;
      this.label(rounded(amount), to, -1, colour, 700, 13);
    }
  }

  /** Takes the first of the boxes that is clear, or else the first that covers only small pieces. */
  takeRoom(boxes) {
    const inside = boxes.map((box) => ({
      ...box,
      x: clamp(box.x, box.width / 2, this.width - box.width / 2),
      y: clamp(box.y, box.height / 2, this.height - box.height / 2),
    }));
    const free = inside.filter((box) => this.notes.isFree(box));
    const box = free.find((each) => this.bodies.isFree(each)) ?? free[0];
    if (box) {
      this.notes.take(box);
    }
    return box;
  }

  hasLetter(radius) {
    return radius >= 9 && this.look.kinds.size > 1;
  }

  line(colour, width, ...points) {
    const { context } = this;
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.beginPath();
    points.forEach(([x, y]) => context.lineTo(x, y));
    context.stroke();
  }

  /** Writes beside a piece: below it for choice if `side` is 1, and above it if -1. */
  label(text, mark, side, colour, weight, size) {
    const { context } = this;
    const letters = [...text];
    const shown = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : text;
    context.font = `${weight} ${size}px ${this.family}`;
    const box = this.takeRoom(placesAround(mark, context.measureText(shown).width + 4, size + 2, side));
    if (box) {
      Object.assign(context, { fillStyle: colour, strokeStyle: this.colour("--ground"), lineWidth: 3 });
      context.strokeText(shown, box.x, box.y);
      context.fillText(shown, box.x, box.y);
    }
  }

  drawGround() {
    const { context, width, height } = this;
    context.globalAlpha = 1;
    context.fillStyle = this.colour("--ground");
    context.fillRect(0, 0, width, height);
    const gap = roundStep(36 / this.scale) * this.scale;
    for (let x = this.left % gap; x < width; x += gap) {
      this.line(this.colour("--grid"), 1, [x, 0], [x, height]);
    }
    for (let y = this.top % gap; y < height; y += gap) {
      this.line(this.colour("--grid"), 1, [0, y], [width, y]);
    }
  }

  /** One that is felled leaves a cross; one that is gone leaves a cross that fades. */
  drawFallen({ x, y, radius, colour, state }) {
    const fresh = Math.max(0, 1 - (this.time - state.fellAt) / (FALL_SECONDS * this.speed));
    const arm = radius * 0.55;
    this.context.globalAlpha = state.present ? 0.35 + 0.55 * fresh : 0.9 * fresh;
    this.line(colour, 2, [x - arm, y - arm], [x + arm, y + arm]);
    this.line(colour, 2, [x - arm, y + arm], [x + arm, y - arm]);
  }

  drawPiece({ x, y, radius, colour, kind, state }) {
    const { context } = this;
    context.globalAlpha = state.hidden ? 0.35 : 1;
    context.save();
    context.translate(x, y);
    context.scale(radius, radius);
    Object.assign(context, { fillStyle: colour, strokeStyle: this.colour("--ground"), lineWidth: 3 / radius });
    context.stroke(kind.path);
    context.fill(kind.path);
    context.restore();
    if (this.hasLetter(radius)) {
      context.font = `700 ${Math.round(radius * 1.05)}px ${this.family}`;
      context.fillStyle = this.colour("--on-accent");
      context.fillText(kind.letter, x, y + radius * 0.08);
    }
  }

  /** In a crowd, only the wounded have a bar. */
  drawHealth(mark) {
    const share = healthShare(mark);
    if (mark.state.health === undefined || (share === 1 && this.marks.length > MOST_LABELLED)) {
      return;
    }
    const half = Math.max(5, mark.radius * 0.9);
    const thickness = clamp(mark.radius / 3.5, 2, 5);
    const size = { x: mark.x, width: 2 * half + thickness + 1, height: thickness + 1 };
    const rise = mark.radius * 1.3 + 4;
    const box = this.takeRoom([-rise, rise, -rise - size.height].map((down) => ({ ...size, y: mark.y + down })));
    if (!box) {
      return;
    }
    const { x, y } = box;
    const colour = this.colour(share > 0.5 ? "--good" : share > 0.25 ? "--warn" : "--bad");
    this.context.globalAlpha = 0.3;
    this.line(this.colour("--ink"), thickness, [x - half, y], [x + half, y]);
    this.context.globalAlpha = 1;
    this.line(colour, thickness, [x - half, y], [x - half + 2 * half * share, y]);
  }

  /** In a crowd, only pieces with a rare name get a label. */
  drawNames(marks) {
    const few = marks.length <= MOST_LABELLED;
    const named = marks.filter(({ state }) => few || this.look.rareNames.has(state.name));
    const size = few && this.width > 500 ? 13 : 11;
    this.context.globalAlpha = 1;
    for (const mark of named.slice(0, 4 * MOST_LABELLED)) {
      this.label(nameOf(this.scene, mark.piece.who, this.time), mark, 1, this.colour("--ink"), 600, size);
    }
  }

  /** Gives the amounts to write. In a crowd there are none, and only each piece's latest blow is drawn. */
  drawBlows() {
    const { blows, pieces } = this.scene;
    const span = BLOW_SECONDS * this.speed;
    const last = countUntil(blows, this.time);
    const recent = blows.slice(Math.max(countUntil(blows, this.time - span), last - MOST_NUDGED), last);
    const drawn = new Map(this.marks.map((mark) => [mark.piece.who, mark]));
    const find = (who) => drawn.get(who) ?? this.markOf(pieces.get(who));
    const totals = new Map();
    const latest = new Map(recent.map((blow) => [blow.get("who"), blow]));
    for (const blow of this.marks.length > MOST_LABELLED ? latest.values() : recent) {
      const [from, to] = [find(blow.get("who")), find(blow.get("target"))];
      const age = (this.time - blow.at) / span;
      if (from && to) {
        this.drawBlow(from, to, age);
        const amount = (totals.get(to.piece)?.amount ?? 0) + (blow.number("amount") ?? 0);
        totals.set(to.piece, { to, amount, age, colour: from.colour });
      }
    }
    return this.marks.length <= MOST_LABELLED ? [...totals.values()] : [];
  }

  /** The stroke bends to one side, so that a blow and its answer do not cover each other. */
  drawBlow(from, to, age) {
    const { context } = this;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const rim = (mark, sign) => [
      mark.x + sign * Math.cos(angle) * mark.radius,
      mark.y + sign * Math.sin(angle) * mark.radius,
    ];
    const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 6, y: (from.y + to.y) / 2 - (to.x - from.x) / 6 };
    context.globalAlpha = 0.85 * (1 - age);
    Object.assign(context, { strokeStyle: from.colour, lineWidth: clamp(from.radius / 6, 1.2, 3) });
    context.beginPath();
    context.moveTo(...rim(from, 1));
    context.quadraticCurveTo(bend.x, bend.y, ...rim(to, -1));
    context.stroke();
    context.beginPath();
    context.arc(to.x, to.y, to.radius * 1.2 + 2 + age * 4, angle + Math.PI - 0.8, angle + Math.PI + 0.8);
    context.stroke();
  }
}
