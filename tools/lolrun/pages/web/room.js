// Finds room on the field for bars and labels, so that none is drawn over another.

const ROOM_CELL = 32; // pixels

/** The boxes that are taken, filed by the squares of a grid. A box is its centre `x`, `y`, a `width` and a `height`. */
class Room {
  constructor() {
    this.cells = new Map();
  }

  static cellsOf({ x, y, width, height }) {
    const cell = (place) => Math.floor(place / ROOM_CELL);
    const cells = [];
    for (let column = cell(x - width / 2); column <= cell(x + width / 2); column++) {
      for (let row = cell(y - height / 2); row <= cell(y + height / 2); row++) {
        cells.push(column * 4096 + row);
      }
    }
    return cells;
  }

  isFree(box) {
    const covers = (other) =>
      Math.abs(other.x - box.x) * 2 < other.width + box.width &&
      Math.abs(other.y - box.y) * 2 < other.height + box.height;
    return !Room.cellsOf(box).some((cell) => this.cells.get(cell)?.some(covers));
  }

  take(box) {
    Room.cellsOf(box).forEach((cell) => entry(this.cells, cell, () => []).push(box));
  }
}

/** Places for a box of this size around a piece: below or above it first, then beside it, then further out. */
function placesAround({ x, y, radius }, width, height, side) {
  const [across, down] = [radius * 1.4 + 3 + width / 2, radius * 1.4 + 3 + height / 2];
  const offsets = [
    [0, side * down],
    [0, side * (down + 7)],
    [across, 0],
    [-across, 0],
    [0, -side * (down + 7)],
    [0, side * (down + height + 7)],
  ];
  return offsets.map(([right, below]) => ({ x: x + right, y: y + below, width, height }));
}
