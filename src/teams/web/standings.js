// How the game stands: its tracks, the ways to win, and the order of play.
import {h} from './dom.js';
import {mapWindow} from './map_view.js';
import {readable, roleName, section, sideName} from './parts.js';

/** @param {View} view */
export function tracks(view) {
  const all = Object.values(view.track_details ?? {});
  const owners = [...new Set(all.map((track) => track.side ?? ''))];
  return all.length > 0 && section('Tracks', h('div.tracks', {}, owners.map((owner) => {
    const side = view.sides[owner];
    return h('div.card', {colour: side && readable(side.colour)},
        side && sideName(side, side.name),
        all.filter((track) => (track.side ?? '') === owner).map(({name, value, min, max, mark, secret}) => {
          const full = mark || max;
          return h('div.track', {},
              h('span', {class: secret ? 'secret' : ''}, name + (secret ? ' (secret)' : '')),
              h('b', {}, `${value} of ${full}`),
              h('progress', {'max': full - Math.min(min, 0), 'value': value - Math.min(min, 0), 'aria-hidden': true}));
        }));
  })));
}

/**
 * The map with the tracks, which go wherever it leaves more room.
 * @param {View} view
 * @param {Drawing | null} drawing
 * @param {MapMarks} marks
 */
export function mapAndTracks(view, drawing, marks) {
  const tall = drawing && drawing.height > drawing.width * 0.75;
  return h('aside', {'aria-label': 'The map', 'class': tall && 'tall'},
      mapWindow('whole', drawing, {...marks, focus: undefined}), tracks(view));
}

/** @param {View} view */
export function waysToWin(view) {
  return view.victory && section('How to win', view.victory.map(({side, title, needs}) => h('div.card', {},
      sideName(view.sides[side], title),
      needs.map(({text, met}) => h('p', {class: met ? 'good' : ''}, met ? `✓ ${text}` : text)))));
}

/** @param {View} view */
export function orderOfPlay(view) {
  const isUp = (/** @type {string} */ role) => view.active.length === 1 && view.active[0] === role;
  return view.standings && section('Order of play', h('ol.order', {}, view.standings.map(({role, done, left}) =>
    h('li', {'key': role, 'aria-current': isUp(role)}, roleName(view, role),
        h('span.muted', {}, view.roles[role].ready ? 'ready' : left ?? (done ? '✓' : ''))))));
}

/** @param {View} view */
export function inEffect(view) {
  // A unit's own bonus is on its counter.
  const terms = (view.in_effect ?? []).filter(({kind}) => kind !== 'bonus');
  const lines = [...terms.map(({words, secret}) => ({text: words, secret})), ...[...view.facts].reverse()];
  return lines.length > 0 && section('In effect', h('ul.card', {}, lines.map(({text, secret}) =>
    h('li', {class: secret ? 'secret' : '', dir: 'auto'}, secret ? `Secret: ${text}` : text))));
}
