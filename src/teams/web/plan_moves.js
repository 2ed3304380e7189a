// The part of a plan that moves an army or gives an order.
import {encloses, lineFrom, middleOf, placeOutline, unitAt, unitOutline} from './geometry.js';
import {mapWindow} from './map_view.js';
import {chips} from './parts.js';

/** @typedef {import('./plan_draft.js').PlanDraft} PlanDraft */

/** Of several armies, the one that a tap on the map moves. */
let pickedArmy = '';

/** @param {PlanDraft} plan */
function armyOf(plan) {
  return plan.armies.includes(pickedArmy) ? pickedArmy : plan.armies[0];
}

/**
 * @param {PlanDraft} plan
 * @param {string} unit
 */
function pickArmy(plan, unit) {
  pickedArmy = unit;
  plan.team.changed();
}

/**
 * @param {View} view
 * @param {Unit['at'] | undefined} place
 */
export function placeName(view, place) {
  return typeof place === 'string' ? view.board?.places?.[place]?.name ?? place : '';
}

/**
 * The role's own unit, with all those that it could come up against.
 * @param {View} view
 * @param {Drawing} drawing
 * @returns {MapMarks}
 */
export function frontMarks(view, drawing) {
  const units = Object.values(view.units);
  const own = units.find((unit) => unit.role === view.viewer);
  const reached = new Set([own?.at]);
  for (const place of reached) {
    if (typeof place === 'string') view.board?.places?.[place]?.adjacent?.forEach((next) => reached.add(next));
  }
  return {
    shapes: own ? [{kind: 'picked', points: unitOutline(drawing, own.id)}] : [],
    focus: units.filter(({at}) => reached.has(at)).flatMap(({at}) => placeOutline(view, drawing, at)),
  };
}

/**
 * @param {PlanDraft} plan
 * @param {Drawing} drawing
 * @returns {MapMarks}
 */
export function planMarks(plan, drawing) {
  const {view} = plan.team;
  const army = armyOf(plan);
  const outline = (/** @type {Unit['at'] | undefined} */ place) => placeOutline(view, drawing, place);
  if (!army) return frontMarks(view, drawing);
  const open = plan.offeredMoves.filter((move) => move.unit === army);
  const here = outline(view.units[army].at);
  const shapes = open.map((move) => ({kind: 'open', points: outline(move.to)}));
  for (const move of plan.moves) {
    const [from, to] = [unitOutline(drawing, move.unit ?? ''), outline(move.to)];
    shapes.push({kind: 'chosen', points: to});
    if (from.length && to.length) shapes.push({kind: 'path', points: lineFrom(from, middleOf(to))});
  }
  shapes.push({kind: 'picked', points: unitOutline(drawing, army)});
  const tap = (/** @type {Pixel} */ at) => {
    const unit = unitAt(drawing, at, 0);
    if (unit && unit !== army && plan.armies.includes(unit)) return pickArmy(plan, unit);
    const to = open.find((move) => encloses(outline(move.to), at))?.to;
    if (to || encloses(here, at)) plan.move(army, to ?? '');
  };
  return {shapes, tap, focus: [...here, ...open.flatMap((move) => outline(move.to))]};
}

/**
 * @param {PlanDraft} plan
 * @param {boolean} withMap False when the map is already beside it.
 * @returns {{title: string, body: Child} | null}
 */
export function moveStep(plan, withMap) {
  if (!plan.offeredMoves.length) return null;
  const {view, feed: {drawing}} = plan.team;
  const map = withMap && view.board && mapWindow('near', drawing, drawing ? planMarks(plan, drawing) : {shapes: []});
  const army = armyOf(plan);
  if (!army) {
    const orders = plan.offeredMoves.map((move) => ({id: move.order ?? '', label: move.label}));
    return {title: 'Our order', body: [map, chips('Order', orders, plan.draft.order, (order) => plan.edit({order}))]};
  }
  const moveOf = (/** @type {string} */ unit) => plan.moves.find((move) => move.unit === unit);
  const armies = plan.armies.map(
      (id) => ({id, label: view.units[id].name + (moveOf(id) ? ` to ${moveOf(id)?.label}` : '')}));
  const places = plan.offeredMoves.filter((move) => move.unit === army).map(({to = '', label}) => ({id: to, label}));
  const from = placeName(view, view.units[army].at);
  const chosen = moveOf(army);
  return {
    title: chosen ? `Move: ${from ? `${from} ` : ''}to ${chosen.label}` : 'Move: tap where to go',
    body: [
      armies.length > 1 && chips('Which army', armies, army, (unit) => pickArmy(plan, unit)),
      map,
      chips('Where to', [{id: '', label: from ? `Stay in ${from}` : 'Stay'}, ...places], chosen?.to ?? '',
          (to) => plan.move(army, to)),
    ],
  };
}
