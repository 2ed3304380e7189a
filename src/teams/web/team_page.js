// A role's page: tabs on a phone, and the map beside them on a laptop.
import {banner, turnWords} from './banner.js';
import {briefingTab, unitList} from './briefing.js';
import {h} from './dom.js';
import {mapWindow} from './map_view.js';
import {notesTab, unreadNotes} from './notes.js';
import {markOf, readable} from './parts.js';
import {inEffect, mapAndTracks, orderOfPlay, tracks, waysToWin} from './standings.js';
import {newsTab} from './story.js';
import {pressingNews, turnMarks, turnTab} from './turn_tab.js';

/** @typedef {import('./team.js').Team} Team */

export const wideScreen = matchMedia('(min-width: 860px)');

/**
 * @param {Team} team
 * @param {boolean} wide
 */
function mapTab(team, wide) {
  const {view} = team;
  return [
    !wide && [view.board && mapWindow('whole', team.feed.drawing, {shapes: []}), tracks(view)],
    inEffect(view),
    waysToWin(view),
    orderOfPlay(view),
    unitList(view, 'On the map', Object.values(view.units).filter((unit) => unit.status === 'in-play')),
  ];
}

/** @param {Team} team */
export function teamPage(team) {
  const {view, role, feed: {drawing}} = team;
  const side = view.sides[role.side];
  const wide = wideScreen.matches && Boolean(view.board);
  /** @type {ById<[string, () => Child]>} */
  const tabs = {
    turn: ['Our turn', () => turnTab(team, !wide)],
    map: [wide || !view.board ? 'Standings' : 'Map', () => mapTab(team, wide)],
    news: ['News', () => newsTab(team)],
    notes: ['Notes', () => notesTab(team)],
    briefing: ['Who we are', () => briefingTab(team)],
  };
  const content = tabs[team.tab][1]();
  const unread = unreadNotes(team);
  const open = (/** @type {string} */ tab) => {
    team.tab = tab;
    team.changed();
  };
  return h('div.team', {class: wide ? 'wide' : '', colour: readable(side.colour)},
      h('header', {}, h('h1', {'data-mark': markOf(side)}, role.name), turnWords(view)),
      banner(team),
      wide && mapAndTracks(view, drawing, drawing && team.tab === 'turn' ? turnMarks(team, drawing) : {shapes: []}),
      h('main', {'key': team.tab, 'data-news': team.tab === 'turn' && pressingNews(team)}, h('div.stack', {}, content)),
      h('nav', {}, Object.entries(tabs).map(([id, [label]]) => h(
          'button', {'type': 'button', 'aria-current': id === team.tab, 'onclick': () => open(id)},
          label, id === 'notes' && unread > 0 && h('b.count', {'aria-label': `${unread} new`}, String(unread))))));
}
