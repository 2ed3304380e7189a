// A window on the map's picture, which can be dragged, pinched and tapped. It draws only the marks over it.
import {h, ready} from './dom.js';
import {boxRound} from './geometry.js';
import {button} from './parts.js';

const closestZoom = 4;
const longestTap = 8;
const buttonsHeight = 44;

/** @param {string} tag */
function svgElement(tag) {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}

class MapView {
  constructor() {
    this.svg = /** @type {SVGSVGElement} */ (svgElement('svg'));
    this.image = this.svg.appendChild(svgElement('image'));
    this.overlay = this.svg.appendChild(svgElement('g'));
    this.svg.setAttribute('role', 'img');
    /** @type {Drawing | null} */
    this.drawing = null;
    /** @type {MapMarks} */
    this.marks = {shapes: []};
    this.fixed = false;
    /** The middle of the window, and the screen's pixels to one of the drawing's. */
    this.camera = {x: 0, y: 0, zoom: 0};
    /** The player has moved the camera since the focus last changed. */
    this.steered = false;
    /** @type {Map<number, Pixel>} */
    this.fingers = new Map();
    this.dragged = 0;

    this.svg.addEventListener('pointerdown', (event) => {
      if (!this.fingers.size) this.dragged = 0;
      this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
      this.svg.setPointerCapture(event.pointerId);
    });
    this.svg.addEventListener('pointermove', (event) => this.drag(event));
    this.svg.addEventListener('pointercancel', (event) => this.fingers.delete(event.pointerId));
    this.svg.addEventListener('pointerup', (event) => this.fingers.delete(event.pointerId));
    this.svg.addEventListener('click', (event) => {
      if (this.dragged < longestTap) this.marks.tap?.(this.pixelAt([event.clientX, event.clientY]));
    });
    this.svg.addEventListener('wheel', (event) => {
      if (this.fixed) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 400), [event.clientX, event.clientY]);
    }, {passive: false});
    new ResizeObserver(() => this.aim()).observe(this.svg);
  }

  /**
   * @param {Drawing} drawing
   * @param {MapMarks} marks
   */
  update(drawing, marks) {
    if (drawing !== this.drawing) {
      this.image.setAttribute('href', drawing.picture);
      this.image.setAttribute('width', String(drawing.width));
      this.image.setAttribute('height', String(drawing.height));
      this.svg.setAttribute('aria-label', `The map. ${drawing.pieces.map((piece) => piece.words).join('. ')}`);
    }
    if (JSON.stringify(marks.shapes) !== JSON.stringify(this.marks.shapes)) {
      this.overlay.textContent = '';
      for (const {kind, points} of marks.shapes) {
        const shape = this.overlay.appendChild(svgElement('polygon'));
        shape.setAttribute('class', kind);
        shape.setAttribute('points', points.join(' '));
      }
    }
    if (marks.focus && String(marks.focus) !== String(this.marks.focus)) this.steered = false;
    this.drawing = drawing;
    this.marks = marks;
    this.aim();
  }

  /** Fits the focus, unless the player has steered, and keeps the window on the picture. */
  aim() {
    const {width, height} = this.svg.getBoundingClientRect();
    if (!this.drawing || !width || !height) return;
    const whole = Math.min(width / this.drawing.width, height / this.drawing.height);
    if (!this.steered) {
      const {focus} = this.marks;
      const box = boxRound(focus?.length ? focus : [[0, 0], [this.drawing.width, this.drawing.height]]);
      // The zoom buttons must not cover what is to be tapped.
      const foot = this.fixed || !focus?.length ? 0 : buttonsHeight;
      const fit = Math.min(width / (box.width + 8), (height - foot) / (box.height + 8));
      this.camera = {x: box.x, y: box.y + foot / 2 / fit, zoom: fit};
    }
    const zoom = Math.max(whole, Math.min(closestZoom, this.camera.zoom));
    /** @type {(middle: number, seen: number, all: number) => number} */
    const within = (middle, seen, all) => seen >= all ? all / 2 : Math.max(seen / 2, Math.min(all - seen / 2, middle));
    const below = this.fixed || height / zoom >= this.drawing.height - 1 ? 0 : buttonsHeight / zoom;
    const x = within(this.camera.x, width / zoom, this.drawing.width);
    const y = within(this.camera.y, height / zoom, this.drawing.height + below);
    this.camera = {x, y, zoom};
    const [across, down] = [width / zoom, height / zoom];
    this.svg.setAttribute('viewBox', `${x - across / 2} ${y - down / 2} ${across} ${down}`);
  }

  /** @param {Pixel} point On the screen. */
  pixelAt([x, y]) {
    const box = this.svg.getBoundingClientRect();
    return [this.camera.x + (x - box.left - box.width / 2) / this.camera.zoom,
      this.camera.y + (y - box.top - box.height / 2) / this.camera.zoom];
  }

  /**
   * @param {number} times
   * @param {Pixel} [about] The point of the screen that stays still.
   */
  zoomBy(times, about) {
    const [x, y] = about ? this.pixelAt(about) : [this.camera.x, this.camera.y];
    const zoom = Math.min(closestZoom, this.camera.zoom * times);
    const share = this.camera.zoom / zoom;
    this.camera = {x: x + (this.camera.x - x) * share, y: y + (this.camera.y - y) * share, zoom};
    this.steered = true;
    this.aim();
  }

  /** @param {PointerEvent} event */
  drag({pointerId, clientX: x, clientY: y}) {
    const was = this.fingers.get(pointerId);
    if (!was || this.fixed) return;
    this.fingers.set(pointerId, [x, y]);
    this.dragged += Math.hypot(x - was[0], y - was[1]);
    if (this.dragged < longestTap) return;
    const other = [...this.fingers].find(([id]) => id !== pointerId)?.[1];
    const gapTo = (/** @type {Pixel} */ point) => other ? Math.hypot(point[0] - other[0], point[1] - other[1]) || 1 : 1;
    this.camera.x -= (x - was[0]) / this.camera.zoom / this.fingers.size;
    this.camera.y -= (y - was[1]) / this.camera.zoom / this.fingers.size;
    this.zoomBy(gapTo([x, y]) / gapTo(was), other && [(x + other[0]) / 2, (y + other[1]) / 2]);
  }
}

/** @type {ById<MapView>} */
const windows = {};

/**
 * @param {'whole' | 'units' | 'near' | 'retreat'} name Each keeps its own camera. The last two do not move, so that
 *     a finger on them scrolls the page.
 * @param {Drawing | null} drawing
 * @param {MapMarks} marks
 */
export function mapWindow(name, drawing, marks) {
  if (!drawing) return h('div.map', {class: name}, h('p.muted', {}, 'Drawing the map…'));
  const map = windows[name] = windows[name] ?? new MapView();
  map.fixed = name === 'near' || name === 'retreat';
  map.update(drawing, marks);
  return h('div.map', {class: name}, null, ready(map.svg), !map.fixed && h('div.zoom', {},
      button('+', () => map.zoomBy(1.6), {'aria-label': 'Zoom in'}),
      button('−', () => map.zoomBy(1 / 1.6), {'aria-label': 'Zoom out'})));
}
