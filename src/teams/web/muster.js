// Buying an army with points.
import {h} from './dom.js';
import {button, chips, refusal, section, sendButton} from './parts.js';

/** @typedef {{counts: ById<number>, light: number}} Purchase A count is of men, or of guns with their crews. */

/**
 * @param {Arm[]} arms
 * @param {Army | undefined} army
 * @returns {Purchase}
 */
function purchaseOf(arms, army) {
  const countOf = (/** @type {Arm} */ {id, crew}) =>
    (army?.regiments ?? []).reduce((men, regiment) => men + (regiment.arm === id ? regiment.men : 0), 0) / crew;
  return {counts: Object.fromEntries(arms.map((arm) => [arm.id, countOf(arm)])), light: army?.light ?? 1};
}

/**
 * @param {Arm} arm
 * @param {number} count
 * @param {(count: number) => void} set
 */
function stepper({id, name, points, crew, regiment}, count, set) {
  const step = Math.max(1, Math.floor(regiment / crew));
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) =>
    set(Number(event.target.value.replace(/\D/g, '')));
  return h('div.stepper', {key: id},
      h('p', {}, h('b', {}, name), h('span.muted', {}, `${points} ${points === 1 ? 'point' : 'points'} each`)),
      button('−', () => set(Math.max(0, count - step)), {'aria-label': `Fewer: ${name}`}),
      h('input', {'aria-label': name, inputmode: 'numeric', maxlength: 5, placeholder: '0', oninput,
        value: count ? String(count) : ''}),
      button('+', () => set(count + step), {'aria-label': `More: ${name}`}));
}

/** @param {import('./team.js').Team} team */
export function musterPanel(team) {
  const {recruiting} = team.view;
  if (!recruiting || !team.offer('muster')) return null;
  const arms = Object.values(recruiting.arms);
  const mustered = recruiting.armies?.[team.role.side];
  /** @type {Purchase} */
  const purchase = team.store.get('muster') ?? purchaseOf(arms, mustered);
  if (mustered && !team.store.get('muster')) {
    return button('Buy a different army', () => team.keep('muster', purchase), {class: 'quiet'});
  }
  const costOf = (/** @type {Purchase} */ {counts}) => arms.reduce((sum, arm) => sum + counts[arm.id] * arm.points, 0);
  const {counts} = purchase;
  const cost = costOf(purchase);
  const readyMade = (recruiting.ready ?? []).map((army) => ({id: army.name ?? '', ...purchaseOf(arms, army)}))
      .filter((army) => costOf(army) <= recruiting.points).map((army) => ({...army, label: army.id}));
  const regiments = arms.filter((arm) => arm.brigaded)
      .reduce((sum, arm) => sum + Math.ceil(counts[arm.id] * arm.crew / arm.regiment), 0);
  const fits = cost <= recruiting.points;
  const brigades = fits && recruiting.echelons ? Math.ceil(regiments / recruiting.echelons[0].holds) : 0;
  const light = Math.min(purchase.light, brigades);
  const lightChoices = Array.from({length: brigades + 1}, (_, n) => ({id: String(n), label: n ? String(n) : 'None'}));
  return section('Buy our army, in secret',
      readyMade.length > 0 && chips('Ready armies', readyMade,
          readyMade.find((army) => JSON.stringify(army.counts) === JSON.stringify(counts))?.id ?? '',
          (id) => team.keep('muster', readyMade.find((army) => army.id === id))),
      h('div.card', {}, arms.map((arm) => stepper(arm, counts[arm.id],
          (count) => team.keep('muster', {...purchase, counts: {...counts, [arm.id]: count}})))),
      brigades > 0 && h('div.which', {}, h('span.muted', {}, 'Light brigade'),
          chips('Light brigade', lightChoices, String(light), (n) => team.keep('muster', {...purchase, light: +n}))),
      h('p.centre', {class: fits ? '' : 'bad', role: 'status'},
          `${cost} of ${recruiting.points} points${fits ? '' : ': that is too many'}`),
      refusal(team, 'muster'),
      // It goes as numbers, since anyone can read what a ready army holds.
      sendButton(team, 'muster', 'Muster this army', cost > 0 && fits && {do: 'muster', army: {...counts, light}}),
      mustered && button('Keep the army that we have', () => team.keep('muster', null), {class: 'quiet'}));
}
