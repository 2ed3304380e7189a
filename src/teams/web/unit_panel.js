// Commanding units one by one. A role has no undo, so a tap on the map only points, and a button acts.
import {unitFacts} from './briefing.js';
import {h} from './dom.js';
import {mapWindow} from './map_view.js';
import {choicesOf, commandFor} from './offers.js';
import {button, chips, chipsOrList, refusal, sendButton, sideName} from './parts.js';
import {placeName} from './plan_moves.js';

/** @typedef {import('./unit_choice.js').UnitChoice} UnitChoice */

const turnStep = 15;

/**
 * @param {UnitChoice} choice
 * @param {Offer} offer
 * @param {string} label
 * @param {Record<string, unknown>} given
 * @param {string} look
 */
function act(choice, offer, label, given = {}, look = '') {
  const more = offer.takes_more && choice.units.length > 1 && {with: choice.units.slice(1)};
  return sendButton(choice.team, 'units', label, commandFor(offer, {...given, ...more}), look);
}

/**
 * @param {UnitChoice} choice
 * @param {Offer} offer
 */
function gridMove(choice, offer) {
  const {view} = choice.team;
  const to = typeof choice.to === 'string' ? choice.to : '';
  const places = choicesOf(offer, 'to').map((id) => ({id, label: placeName(view, id)}));
  return [
    to && act(choice, offer, `Move to ${placeName(view, to)}`, {to}, 'primary'),
    chipsOrList('Tap a lit place, or choose one', places, to, (id) => choice.edit({to: id, target: ''})),
  ];
}

/**
 * @param {UnitChoice} choice
 * @param {Offer} offer
 * @param {Spot} from
 */
function tableMove(choice, offer, from) {
  const {to, end, settingUp} = choice;
  const inches = end ? Math.hypot(end.x - from.x, end.y - from.y) : 0;
  const march = settingUp ? 'Put it here' : `Move ${inches.toFixed(1)} inches, or as far as it can`;
  const [x, y, facing] = choicesOf(offer, 'to')[0].split(',').map(Number);
  return [
    to ? act(choice, offer, inches < 0.05 ? 'Turn' : march, {to, towards: !settingUp}, 'primary') :
      h('p.muted', {}, 'Tap the table where it should go.'),
    h('div.row.even', {},
        button('↺ Left', () => choice.turn(-turnStep), {'aria-label': 'Turn left'}),
        button('Right ↻', () => choice.turn(turnStep), {'aria-label': 'Turn right'}),
        !settingUp && button('Full move', () => choice.edit({to: {x, y, facing}, target: ''}))),
  ];
}

/**
 * A button for each way to take the offer up.
 * @param {UnitChoice} choice
 * @param {Offer} offer
 */
function deeds(choice, offer) {
  const {view} = choice.team;
  const other = offer.fields.find(({name, type}) => type === 'unit' && name !== 'unit');
  const count = offer.fields.find(({type}) => type === 'number');
  if (count) {
    return h('details', {}, h('summary', {}, offer.label),
        h('div.deeds', {}, count.choices?.map((number) => act(choice, offer, number, {[count.name]: number}))));
  }
  if (!other) return act(choice, offer, offer.label);
  const aimedAt = other.name === 'target' ? choice.target?.id : undefined;
  return other.choices?.filter((id) => !aimedAt || id === aimedAt).map((id) =>
    act(choice, offer, `${offer.label}: ${view.units[id].name}`, {[other.name]: id}, aimedAt ? 'primary' : ''));
}

/**
 * @param {UnitChoice} choice
 * @param {Unit} unit
 */
function orders(choice, unit) {
  const {view} = choice.team;
  const {move, from, target, picked} = choice;
  const barred = target && !choice.targets.includes(target.id) &&
    (view.barred?.[unit.id]?.find((bar) => bar.target === target.id)?.why ?? 'It cannot be attacked from here now.');
  const takesMore = choice.able.length > 1 && choice.offers.some((offer) => offer.takes_more);
  return h('div.card.orders', {},
      button('×', () => choice.edit({units: [], adding: false, target: ''}),
          {'class': 'close', 'aria-label': 'Put it down'}),
      h('p', {}, sideName(view.sides[unit.side], `${choice.units.map((id) => view.units[id].name).join(', ')} `),
          choice.units.length === 1 && h('span.muted', {}, unitFacts(view, unit))),
      target && h('p', {}, sideName(view.sides[target.side], `${target.name} `),
          h('span.muted', {}, barred || unitFacts(view, target))),
      move && !target && (from ? tableMove(choice, move, from) : gridMove(choice, move)),
      refusal(choice.team, 'units'),
      h('div.deeds', {}, choice.offers.filter((offer) => offer !== move).map((offer) => deeds(choice, offer)),
          takesMore && button(picked.adding ? 'Tap the others to add them' : 'Add more units',
              () => choice.edit({adding: !picked.adding}), {'aria-pressed': picked.adding})));
}

/**
 * @param {UnitChoice} choice
 * @param {boolean} withMap False when the map is already beside it.
 */
export function unitPanel(choice, withMap) {
  const {view, feed: {drawing}} = choice.team;
  const units = choice.able.map(
      (id) => ({id, label: view.units[id].name, class: view.started?.includes(id) ? 'started' : ''}));
  const {target} = choice;
  const pick = (/** @type {string} */ id) => {
    choice.pick(id);
    if (!choice.picked.adding) document.querySelector('.map.units, .orders')?.scrollIntoView({block: 'nearest'});
  };
  return h('section', {},
      withMap && mapWindow('units', drawing, drawing ? choice.marks(drawing) : {shapes: []}),
      choice.unit ? orders(choice, choice.unit) : refusal(choice.team, 'units'),
      !choice.unit && target && h('p.card', {}, sideName(view.sides[target.side], `${target.name} `),
          h('span.muted', {}, unitFacts(view, target))),
      units.length > 0 && [
        h('h2', {}, 'Tap a unit, on the map or here'),
        chips('Our units', units, choice.units, pick),
      ]);
}
