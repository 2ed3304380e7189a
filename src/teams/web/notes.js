// Notes that a team has had, and those that it writes.
import {h} from './dom.js';
import {chips, refusal, roleName, section, sendButton, textBox} from './parts.js';

/** @typedef {import('./team.js').Team} Team */

/**
 * @param {View} view
 * @param {Note} note
 */
export function noteCard(view, {from, turn, text}) {
  return h('p.card', {class: from ? '' : 'private'},
      from ? roleName(view, from, `, turn ${turn}: `) : h('b.secret', {}, `Turn ${turn}. `), h('bdi', {}, text));
}

/** @param {Team} team */
export function unreadNotes({view, store}) {
  return view.notes.slice(store.get('notes read') ?? 0).filter((note) => note.from !== view.viewer).length;
}

/**
 * The team's own words that the umpire has not passed on.
 * @param {Team} team
 * @param {string} verb
 */
export function sentWords(team, verb) {
  return team.sent(verb).map((item) => item.state === 'returned' ?
    h('div.card.returned', {role: 'alert'}, h('b', {}, 'The umpire sent this back.'),
        h('p.muted', {dir: 'auto'}, item.own_text ?? ''), h('p', {dir: 'auto'}, item.text ?? '')) :
    h('p.muted', {}, h('b.good', {}, '✓ Waiting for the umpire: '), h('bdi', {}, item.text ?? '')));
}

/**
 * @param {Team} team
 * @param {'direct' | 'message'} verb
 * @param {{title: string, box: string, send: string, readers: Role[]}} words
 */
function noteForm(team, verb, {title, box, send, readers}) {
  /** @type {{to: string[], text: string}} */
  const draft = team.store.get(verb) ?? {to: [], text: ''};
  const to = draft.to.filter((id) => readers.some((role) => role.id === id));
  const toggle = (/** @type {string} */ id) =>
    team.keep(verb, {...draft, to: to.includes(id) ? to.filter((other) => other !== id) : [...to, id]});
  const text = draft.text.trim();
  const addressed = to.length > 0 || verb === 'direct';
  // A note is good in any go.
  const command = addressed && Boolean(text) && {do: verb, text, audience: to.length ? to : undefined, go: undefined};
  return section(title,
      readers.length > 0 && h('div.which', {}, h('span.muted', {}, 'To'),
          chips('To', readers.map(({id, name}) => ({id, label: name})), to, toggle)),
      textBox(box, draft.text, (typed) => team.keep(verb, {...draft, text: typed})),
      refusal(team, verb),
      text && !addressed && h('p.muted', {}, 'Choose who it is for.'),
      sendButton(team, verb, send, command),
      sentWords(team, verb));
}

/** @param {Team} team */
export function notesTab(team) {
  const {view} = team;
  if (team.store.get('notes read') !== view.notes.length) team.store.set('notes read', view.notes.length);
  const others = Object.values(view.roles).filter((role) => role.id !== view.viewer);
  return [
    section('Notes for us', view.notes.map((note) => noteCard(view, note)).reverse(),
        !view.notes.length && h('p.muted', {}, 'None yet. Secrets and notes from other teams arrive here.')),
    team.offer('direct') && noteForm(team, 'direct',
        {title: 'Directions to our side', box: 'What our side should do', send: 'Send directions', readers: []}),
    !view.over && others.length > 0 && noteForm(team, 'message',
        {title: 'Write to another team', box: 'Our note', send: 'Send the note', readers: others}),
  ];
}
