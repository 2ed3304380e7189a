// Small things that every part of the page shows the same way.
import {h} from './dom.js';

/** @typedef {import('./team.js').Team} Team */

const mostCharacters = 10000;
/** @type {ById<string>} */
const shapes = {square: '■', circle: '●', triangle: '▲', diamond: '◆', hexagon: '⬢'};

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h('section', {}, h('h2', {}, title), children);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h('button', {type: 'button', onclick, ...attributes}, label);
}

/**
 * A row of choices, of which those that are `chosen` are dark.
 * @param {string} label
 * @param {{id: string, label: string, class?: string}[]} choices
 * @param {string | string[]} chosen
 * @param {(id: string) => void} choose
 */
export function chips(label, choices, chosen, choose) {
  return h('div.chips', {role: 'group', 'aria-label': label}, choices.map((choice) => button(
      choice.label, () => choose(choice.id),
      {key: choice.id, class: choice.class, 'aria-pressed': [chosen].flat().includes(choice.id)})));
}

/**
 * The same, or a list that drops down if there are too many for a phone.
 * @param {string} label
 * @param {{id: string, label: string}[]} choices
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
export function chipsOrList(label, choices, chosen, choose) {
  if (choices.length <= 9) return chips(label, choices, chosen, choose);
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => choose(event.target.value);
  return h('select', {'aria-label': label, value: chosen, onchange},
      !choices.some((choice) => choice.id === chosen) && h('option', {value: ''}, label),
      choices.map((choice) => h('option', {key: choice.id, value: choice.id}, choice.label)));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} typed
 * @param {string} placeholder
 */
export function textBox(label, value, typed, placeholder = label) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ event) => typed(event.target.value);
  return h('textarea', {'aria-label': label, placeholder, value, oninput, dir: 'auto', maxlength: mostCharacters});
}

/**
 * The button that sends a form. It waits while that form's last command is on its way.
 * @param {Team} team
 * @param {string} form
 * @param {string} label
 * @param {Command | false} command False while there is nothing to send.
 * @param {string} look
 */
export function sendButton(team, form, label, command, look = 'primary') {
  const waiting = team.outbox.holds(form);
  return button(waiting && look === 'primary' ? 'Sending…' : label, () => command && team.send(form, command),
      {class: look, 'aria-disabled': waiting || !command});
}

/**
 * Why a form's last command was refused.
 * @param {Team} team
 * @param {string} form
 */
export function refusal(team, form) {
  const message = team.outbox.refusals[form];
  return message && h('p.refusal', {role: 'alert'}, message);
}

/**
 * Words with their side's shape and colour, so that colour is never the only sign.
 * @param {Side | undefined} side
 * @param {string} words
 */
export function sideName(side, words) {
  return h('b.side', {colour: side && readable(side.colour), 'data-mark': side && markOf(side)}, words);
}

/** @param {Side} side */
export function markOf(side) {
  return shapes[side.shape] ?? shapes.square;
}

/**
 * @param {View} view
 * @param {string} id
 * @param {string} after
 */
export function roleName(view, id, after = '') {
  const role = view.roles[id];
  return sideName(view.sides[role?.side], (role?.name ?? id) + after);
}

/**
 * The colour, darkened if need be to be read on white, or under white.
 * @param {string} colour
 */
export function readable(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const share = Math.min(1, 100 / (0.3 * red + 0.59 * green + 0.11 * blue));
  return `rgb(${[red, green, blue].map((part) => Math.round(part * share)).join(',')})`;
}

/** @param {string[] | undefined} lines */
export function bullets(lines) {
  return Boolean(lines?.length) && h('ul', {}, lines?.map((line) => h('li', {dir: 'auto'}, line)));
}

/** @param {string} text */
export function sentence(text) {
  return /[.!?…"]$/.test(text) ? text : `${text}.`;
}

/**
 * A whole page with one thing to say.
 * @param {string} title
 * @param {Child[]} children
 */
export function notice(title, ...children) {
  return h('main.notice', {}, h('img', {src: 'icon.svg', alt: '', width: 64, height: 64}), h('h1', {}, title),
      children);
}
