// What has happened, as this viewer heard it.
import {h} from './dom.js';
import {bullets, button, readable, section, sentence, sideName} from './parts.js';

const entriesAtATime = 60;
let entriesShown = entriesAtATime;

/** @param {Entry} entry */
function verdict({kind, outcome, verdict: words}) {
  const tone = outcome === 'success' ? 'good' : 'bad';
  return words && h('b.verdict', {class: kind === 'argument' ? tone : ''}, words);
}

/** @param {Entry} entry */
function dice({rolls = []}) {
  const faces = rolls.map(({face}) => String(face));
  return faces.length > 0 && h('span.dice', {role: 'img', 'aria-label': `Rolled ${faces.join(', ')}`},
      faces.map((face) => h('span.die', {}, face)));
}

/** @param {Entry} entry */
function aftermath({consequences = [], commentary}) {
  return [
    consequences.map(({text, secret}) => h('p', {class: secret ? 'secret' : '', dir: 'auto'}, sentence(text))),
    commentary && h('p.muted', {}, `Umpire: ${commentary}`),
  ];
}

/**
 * An argument and its die, large.
 * @param {View} view
 * @param {Entry} entry
 * @param {string} title
 * @param {Child} [corner]
 */
export function resultCard(view, entry, title, corner) {
  const side = view.sides[entry.side ?? ''];
  return h('div.card.result', {colour: side && readable(side.colour)},
      corner,
      h('p.muted', {}, title + (entry.secret ? ', in secret' : '')),
      h('p.claim', {dir: 'auto'}, entry.body ?? ''),
      h('div.roll', {}, dice(entry), h('div', {}, h('p', {}, entry.working ?? ''), verdict(entry))),
      aftermath(entry));
}

/**
 * @param {View} view
 * @param {Entry} entry
 */
export function entryCard(view, entry) {
  const heading = [entry.ruling && 'Ruling', entry.heading].filter(Boolean).join(': ');
  return h('div.entry', {class: entry.secret ? 'private' : ''},
      h('p', {},
          entry.secret && h('b.secret', {}, 'Secret. '),
          heading && sideName(view.sides[entry.side ?? ''], heading + (entry.body ? ': ' : '')),
          entry.body && h('bdi', {}, sentence(entry.body))),
      bullets([...entry.reasons ?? [], ...(entry.against ?? []).map((reason) => `Against: ${reason}`)]),
      entry.judgement && h('p.muted', {dir: 'auto'}, `The umpire's rating: ${entry.judgement}`),
      (entry.working || entry.verdict || entry.rolls) && h('p', {},
          dice(entry), entry.working && h('span.muted', {}, `${sentence(entry.working)} `), verdict(entry)),
      aftermath(entry));
}

/**
 * The newest come first.
 * @param {View} view
 * @param {number} most
 */
export function latestEntries(view, most) {
  return view.story.filter((entry) => entry.kind !== 'turn').slice(-most).reverse();
}

/**
 * @param {View} view
 * @param {Entry[]} entries
 */
export function entryList(view, entries) {
  // An entry has no id. Its words keep it in its element, and so translated, while newer ones arrive.
  const keyOf = (/** @type {Entry} */ {text}, /** @type {number} */ index) =>
    `${entries.slice(index).filter((older) => older.text === text).length} ${text}`;
  return h('div.card.entries', {},
      entries.map((entry, index) => h('div', {key: keyOf(entry, index)}, entryCard(view, entry))));
}

/** @param {import('./team.js').Team} team */
export function newsTab({view, changed}) {
  const entries = latestEntries(view, entriesShown);
  const turns = [...new Set(entries.map((entry) => entry.turn))];
  const showMore = () => {
    entriesShown += entriesAtATime;
    changed();
  };
  return [
    !entries.length && section('News', h('p.muted', {}, 'Nothing has happened yet.')),
    turns.map((turn) => h('section', {key: turn}, h('h2', {}, `Turn ${turn}`),
        entryList(view, entries.filter((entry) => entry.turn === turn)))),
    entries.length === entriesShown && button('Show earlier news', showMore, {class: 'wide'}),
  ];
}
