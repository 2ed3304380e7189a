// Where the things in a view fall on its drawing.

/**
 * @param {Drawing} drawing
 * @param {Pixel} point In the board's own unit.
 */
export function toPixel({origin, scale}, [x, y]) {
  return [origin[0] + x * scale, origin[1] + y * scale];
}

/**
 * @param {Drawing} drawing
 * @param {Pixel} pixel
 * @returns {Spot} To a tenth of an inch.
 */
export function toSpot({origin, scale}, [x, y]) {
  return {x: Math.round((x - origin[0]) / scale * 10) / 10, y: Math.round((y - origin[1]) / scale * 10) / 10};
}

/** @param {Pixel[]} points */
export function boxRound(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top};
}

/** @param {Pixel[]} points */
export function middleOf(points) {
  const {x, y} = boxRound(points);
  return [x, y];
}

/**
 * @param {Pixel[]} ring
 * @param {Pixel} point
 */
export function encloses(ring, [x, y]) {
  let inside = false;
  ring.forEach(([x1, y1], index) => {
    const [x2, y2] = ring[(index + 1) % ring.length];
    if ((y1 > y) !== (y2 > y) && x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)) inside = !inside;
  });
  return inside;
}

/**
 * From the edge of a counter, so that its name can still be read.
 * @param {Pixel[]} counter
 * @param {Pixel} to
 */
export function lineFrom(counter, to) {
  const [x, y] = middleOf(counter);
  const steps = Array.from({length: 50}, (_, step) => [x + (to[0] - x) * step / 50, y + (to[1] - y) * step / 50]);
  return [steps.find((point) => !encloses(counter, point)) ?? to, to];
}

/**
 * Empty for a place that has no outline.
 * @param {View} view
 * @param {Drawing} drawing
 * @param {Unit['at'] | undefined} place
 */
export function placeOutline(view, drawing, place) {
  const outline = typeof place === 'string' ? view.board?.places?.[place]?.outline : [];
  return (outline ?? []).map((point) => toPixel(drawing, point));
}

/**
 * @param {Drawing} drawing
 * @param {string} unit
 */
export function unitOutline(drawing, unit) {
  return drawing.pieces.find((piece) => piece.unit === unit)?.outline ?? [];
}

/**
 * The unit under a finger, or the one whose label is, or one that it only just missed.
 * @param {Drawing} drawing
 * @param {Pixel} at
 * @param {number} slack
 */
export function unitAt(drawing, at, slack) {
  const pieces = drawing.pieces.filter((piece) => piece.unit).reverse();
  const near = [[slack, 0], [-slack, 0], [0, slack], [0, -slack]].map(([x, y]) => [at[0] + x, at[1] + y]);
  return (pieces.find((piece) => encloses(piece.outline, at)) ??
    pieces.find((piece) => piece.label && encloses(piece.label, at)) ??
    pieces.find((piece) => near.some((point) => encloses(piece.outline, point))))?.unit;
}

/**
 * The ground that a unit would cover, with a point at its front.
 * @param {Drawing} drawing
 * @param {Unit} unit
 * @param {Spot} spot
 */
export function footprint(drawing, {front = 1, depth = 1}, {x, y, facing = 0}) {
  const [sin, cos] = [Math.sin(facing * Math.PI / 180), Math.cos(facing * Math.PI / 180)];
  const [side, ahead] = [front / 2, -depth / 2];
  const tip = Math.min(0.6, side);
  return [[-side, ahead], [-tip, ahead], [0, ahead - tip], [tip, ahead], [side, ahead], [side, -ahead], [-side, -ahead]]
      .map(([across, down]) => toPixel(drawing, [x + across * cos - down * sin, y + across * sin + down * cos]));
}

/**
 * In degrees, clockwise from the top edge.
 * @param {Spot} from
 * @param {Spot} to
 */
export function bearing(from, to) {
  return Math.round(Math.atan2(to.x - from.x, from.y - to.y) * 180 / Math.PI + 360) % 360;
}
