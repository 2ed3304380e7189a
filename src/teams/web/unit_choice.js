// The units that a player has picked on a grid or a table, and where or at whom they are pointed.
import {
  bearing, encloses, footprint, lineFrom, middleOf, placeOutline, toPixel, toSpot, unitAt, unitOutline,
} from './geometry.js';
import {choicesOf, playableOffers} from './offers.js';

/** @typedef {{go?: string, units: string[], adding: boolean, to: string | Spot | null, target: string}} Picked */

/** @type {Picked} */
const nothing = {units: [], adding: false, to: null, target: ''};
const inchesInSight = 13;

export class UnitChoice {
  /** @param {import('./team.js').Team} team */
  constructor(team) {
    const {view} = team;
    this.team = team;
    const all = playableOffers(view);
    /** Those that can do something. */
    this.able = [...new Set(all.flatMap((offer) => offer.counter ?? []))];
    const kept = team.store.get('units');
    /** @type {Picked} */
    this.picked = kept && kept.go === view.go ? kept : nothing;
    this.units = this.picked.units.filter((id) => this.able.includes(id));
    /** @type {Unit | undefined} */
    this.unit = view.units[this.units[0]];
    this.offers = all.filter((offer) => this.unit && offer.counter === this.unit.id);
    this.move = this.offers.find((offer) => offer.do === 'move');
    this.targets = this.offers.flatMap((offer) => choicesOf(offer, 'target'));
    const {to} = this.picked;
    this.to = this.move && (typeof to !== 'string' || choicesOf(this.move, 'to').includes(to)) ? to : null;
    /** @type {Unit | undefined} */
    this.target = view.units[this.picked.target];
  }

  /** @param {Partial<Picked>} change */
  edit(change) {
    this.team.keep('units', {...this.picked, units: this.units, go: this.team.view.go, ...change});
  }

  /** @param {string} id */
  pick(id) {
    const has = this.units.includes(id);
    if (this.picked.adding && this.unit) {
      this.edit({units: has ? this.units.filter((other) => other !== id) : [...this.units, id]});
    } else {
      this.edit({...nothing, units: has ? [] : [id]});
    }
  }

  /** Where the first unit stands, on a table. */
  get from() {
    return typeof this.unit?.at === 'object' ? this.unit.at : null;
  }

  /** Where it would end. A column faces the way that it goes, unless it is turned. */
  get end() {
    const {from, to} = this;
    if (!from || typeof to === 'string') return null;
    const follows = to && !this.settingUp && /column|^limbered/.test(this.unit?.formation ?? '');
    return {...from, ...(follows && {facing: bearing(from, to)}), ...to};
  }

  /** Before the battle, a unit is put down anywhere in its zone, and does not march there. */
  get settingUp() {
    return ['curtain', 'set-up'].includes(this.team.view.phase);
  }

  /** @param {number} degrees */
  turn(degrees) {
    const {end} = this;
    if (end) this.edit({to: {...end, facing: ((end.facing ?? 0) + degrees + 360) % 360}, target: ''});
  }

  /**
   * @param {Drawing} drawing
   * @param {Pixel} at
   */
  tap(drawing, at) {
    const {view} = this.team;
    const place = choicesOf(this.move, 'to').find((to) => encloses(placeOutline(view, drawing, to), at));
    const id = unitAt(drawing, at, view.board?.kind === 'table' && !this.move ? drawing.scale : 0) ?? '';
    const isEnemy = id && view.units[id] && view.units[id].side !== this.team.role.side;
    if (place && !this.targets.includes(id)) this.edit({to: place, target: ''});
    else if (this.able.includes(id)) this.pick(id);
    else if (isEnemy && this.unit) this.edit({target: id, to: null});
    else if (this.move && this.from) this.edit({to: toSpot(drawing, at), target: ''});
    else this.edit({...nothing, target: id});
  }

  /**
   * @param {Drawing} drawing
   * @returns {MapMarks}
   */
  marks(drawing) {
    const {view} = this.team;
    const {from, end, to, unit} = this;
    /** @type {(kind: string) => (id: string) => MapMarks['shapes'][0]} */
    const ring = (kind) => (id) => ({kind, points: unitOutline(drawing, id)});
    const open = choicesOf(this.move, 'to').map(
        (place) => ({kind: place === to ? 'chosen' : 'open', points: placeOutline(view, drawing, place)}));
    const targets = this.targets.map(ring('target'));
    const shapes = [...open, ...targets, ...unit ? this.units.map(ring('picked')) : this.able.map(ring('able'))];
    const own = unit ? unitOutline(drawing, unit.id) : [];
    const aim = unitOutline(drawing, this.target?.id ?? '');
    if (own.length && aim.length) {
      shapes.push({kind: 'shot', points: [lineFrom(own, middleOf(aim))[0], lineFrom(aim, middleOf(own))[0]]});
    }
    if (from && end && to) {
      shapes.push({kind: 'path', points: [toPixel(drawing, [from.x, from.y]), toPixel(drawing, [end.x, end.y])]});
      for (const each of this.units.map((id) => view.units[id])) {
        if (!each.at || typeof each.at === 'string') continue;
        const facing = (each.at.facing ?? 0) + (end.facing ?? 0) - (from.facing ?? 0);
        const spot = {x: each.at.x + end.x - from.x, y: each.at.y + end.y - from.y, facing};
        shapes.push({kind: 'chosen', points: footprint(drawing, each, spot)});
      }
    }
    const round = from ?
      [-inchesInSight, inchesInSight].map((off) => toPixel(drawing, [from.x + off, from.y + off])) :
      own.flatMap(([x, y]) => [-1.5, 1.5].map((off) => [x + off * drawing.cell, y + off * drawing.cell]));
    const focus = unit ? [...round, ...[...open, ...targets].flatMap(({points}) => points)] : this.army(drawing);
    return {shapes, focus, tap: (at) => this.tap(drawing, at)};
  }

  /**
   * The ground round the side's own units.
   * @param {Drawing} drawing
   */
  army(drawing) {
    const {view, role} = this.team;
    const margin = view.board?.kind === 'table' ? drawing.scale * 8 : drawing.cell;
    return drawing.pieces.filter(({unit = ''}) => view.units[unit]?.side === role.side)
        .map(({outline}) => middleOf(outline))
        .flatMap(([x, y]) => [[x - margin, y - margin], [x + margin, y + margin]]);
  }
}
