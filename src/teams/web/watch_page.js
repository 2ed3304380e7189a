// The page that only watches, for a video call or a second room. It has what the projector has.
import {banner, trouble, turnWords} from './banner.js';
import {h} from './dom.js';
import {floorCard} from './floor.js';
import {readable, section} from './parts.js';
import {inEffect, mapAndTracks, orderOfPlay, tracks, waysToWin} from './standings.js';
import {entryList, latestEntries, resultCard} from './story.js';

/** @param {import('./team.js').Team} team */
export function watchPage(team) {
  const {view} = team;
  const called = view.sides[view.called ?? ''];
  const entries = latestEntries(view, 20);
  const argued = !view.floor && entries[0]?.kind === 'argument' && entries.shift();
  return h('div.team.watch', {class: view.board ? 'wide' : '', colour: called && readable(called.colour)},
      h('header', {}, h('h1', {}, view.call ?? view.title), `${view.title} · ${turnWords(view)}`),
      trouble(team) ? banner(team) : h('p.banner', {role: 'status'}, view.prompt),
      view.board && mapAndTracks(view, team.feed.drawing, {shapes: []}),
      h('main', {tabindex: 0}, h('div.stack', {},
          h('div', {role: 'status'}, view.floor && floorCard(view, view.floor),
              argued && resultCard(view, argued, argued.heading ?? '')),
          !view.board && tracks(view),
          inEffect(view),
          orderOfPlay(view),
          entries.length > 0 && section('The story so far', entryList(view, entries)),
          waysToWin(view))));
}
