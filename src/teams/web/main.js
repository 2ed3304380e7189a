// Chooses the page from the link and from how the connection stands.
import {h, show} from './dom.js';
import {showJoinPage} from './join_page.js';
import {notice} from './parts.js';
import {deviceStore} from './storage.js';
import {Team} from './team.js';
import {teamPage, wideScreen} from './team_page.js';
import {watchPage} from './watch_page.js';

/** @param {Team} team */
function removedPage({feed, store}) {
  const say = (/** @type {string} */ title, /** @type {string} */ words) =>
    notice(title, h('p', {}, words), h('a.primary', {href: './'}, 'Join with the room code'));
  if (feed.view) return say('This device has left the game', 'Its link has ended. Ask the umpire for a new one.');
  if (store.get('name')) return say('This device was not let in', 'Ask the umpire, and try again.');
  return say('This link does not work', 'It may be old, or for another game. Ask the umpire for a new one.');
}

/** @param {Team} team */
function pageFor(team) {
  const {state, view} = team.feed;
  if (state === 'removed') return removedPage(team);
  if (view) return team.role ? teamPage(team) : watchPage(team);
  if (state === 'knocking') {
    return notice('Waiting to be let in', h('p', {}, 'Tell the umpire your team, and the name of this device:'),
        h('p.code', {translate: 'no'}, team.store.get('name') ?? 'the newest'));
  }
  return state === 'lost' ?
    notice('No connection', h('p', {role: 'status'}, 'The umpire\'s computer is not answering. Trying again…')) :
    notice('Sandtable', h('p', {role: 'status'}, 'Finding the game…'));
}

/**
 * Whoever types the short address again is offered the role that they had.
 * @param {Team} team
 */
function remember({feed: {state, view}, token}) {
  const name = view?.roles[view.viewer]?.name;
  const isLast = deviceStore.get('last')?.token === token;
  if (state === 'removed' && isLast) deviceStore.set('last', null);
  if (state === 'live' && name && !isLast) deviceStore.set('last', {token, name});
}

/** @param {string} token */
function play(token) {
  let title = '';
  const team = new Team(token, draw);
  function draw() {
    const {view} = team.feed;
    const wanted = view ? [team.role?.name, view.title].filter(Boolean).join(' · ') : 'Sandtable';
    if (wanted !== title) document.title = title = wanted;
    remember(team);
    show(pageFor(team));
  }
  wideScreen.onchange = draw;
  draw();
  team.feed.follow();
  team.outbox.deliver();
  return team;
}

addEventListener('hashchange', () => location.reload());
// Anything else could not go in a header, and is no token.
const [token] = location.hash.slice(1).match(/^[\w-]*/) ?? [];
// The browser tests ask it whether the page has caught up.
export const team = token ? play(token) : null;
if (!team) showJoinPage();
