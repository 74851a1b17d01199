// The note about one piece on the field: the one under the mouse, or else the one that was last tapped.

const TAP_REACH = 14; // pixels beyond a piece's edge; a finger is less exact than a mouse
const MOUSE_REACH = 4;

function describeCondition(state) {
  if (state.health <= 0) {
    return `fallen, ${describeHealth(state)}`;
  }
  return state.present ? describeHealth(state) : "gone";
}

class Tip {
  constructor(scene, canvas) {
    Object.assign(this, { scene, canvas, marks: [], time: scene.clock.start });
    this.element = html("div", { class: "tip", role: "tooltip", hidden: "" });
    const placeOf = (event) => ({ x: event.offsetX, y: event.offsetY });
    const hover = (pointer) => {
      this.pointer = pointer;
      this.refresh();
    };
    const pointerdown = (press) => {
      const isTap = press.pointerType !== "mouse";
      this.tapped = isTap ? this.markAt(placeOf(press), TAP_REACH)?.piece : undefined;
      hover(isTap ? undefined : placeOf(press));
    };
    const pointermove = (move) => move.pointerType === "mouse" && hover(placeOf(move));
    fill(canvas, { pointerdown, pointermove, pointerleave: () => hover(undefined) }, []);
  }

  /** The nearest piece in reach. Of those that are under the point itself, one that stands comes before the fallen. */
  markAt({ x, y }, reach) {
    const gap = (mark) => Math.hypot(mark.x - x, mark.y - y) - mark.radius;
    const near = this.marks.filter((mark) => gap(mark) <= reach).sort((a, b) => gap(a) - gap(b));
    return near.find((mark) => mark.state.standing && gap(mark) <= 0) ?? near[0];
  }

  /** Takes what the field has just drawn. */
  follow(marks, time) {
    Object.assign(this, { marks, time });
    this.refresh();
  }

  refresh() {
    const pointed = this.pointer && this.markAt(this.pointer, MOUSE_REACH);
    const mark = pointed ?? (this.tapped && this.marks.find(({ piece }) => piece === this.tapped));
    const { element, canvas } = this;
    element.hidden = !mark;
    if (!mark) {
      return;
    }
    const { state, piece, x, y, radius } = mark;
    const facts = [state.kind, state.team, describeCondition(state), state.hidden && "hidden"].filter(Boolean);
    const lines = [nameOf(this.scene, piece.who, this.time), facts.join(" · "), state.items && `holds ${state.items}`];
    element.textContent = lines.filter(Boolean).join("\n");
    const below = y + radius + 8;
    const fitsBelow = below + element.offsetHeight <= canvas.clientHeight;
    element.style.left = `${clamp(x + radius, 0, canvas.clientWidth - element.offsetWidth)}px`;
    element.style.top = `${fitsBelow ? below : Math.max(0, y - radius - 8 - element.offsetHeight)}px`;
  }
}
