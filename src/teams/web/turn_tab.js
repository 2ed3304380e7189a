// What a team should see and do now, the most pressing first.
import {h} from './dom.js';
import {floorPanel} from './floor.js';
import {mapWindow} from './map_view.js';
import {musterPanel} from './muster.js';
import {noteCard} from './notes.js';
import {bullets, button, section} from './parts.js';
import {PlanDraft} from './plan_draft.js';
import {isOpen, planPanel} from './plan_form.js';
import {frontMarks, planMarks} from './plan_moves.js';
import {ending, retreatMarks, retreatPanel, sideActions} from './side_actions.js';
import {inEffect} from './standings.js';
import {entryList, latestEntries, resultCard} from './story.js';
import {UnitChoice} from './unit_choice.js';
import {unitPanel} from './unit_panel.js';

/** @typedef {import('./team.js').Team} Team */

/**
 * Under these rules a role moves its units itself, and an argument is an extra.
 * @param {Team} team
 */
function commandsUnits(team) {
  return Boolean(team.offer('argue')?.aside || team.view.offers.some((offer) => offer.counter));
}

/**
 * What the map beside the tabs shows, on a wide screen.
 * @param {Team} team
 * @param {Drawing} drawing
 * @returns {MapMarks}
 */
export function turnMarks(team, drawing) {
  const retreat = team.offer('retreat');
  if (retreat) return retreatMarks(team, retreat, drawing);
  if (commandsUnits(team)) return new UnitChoice(team).marks(drawing);
  const plan = new PlanDraft(team, 'plan');
  return isOpen(plan) ? planMarks(plan, drawing) : {shapes: []};
}

/** @param {Entry} entry */
function markOf({turn, text}) {
  return `${turn} ${text}`;
}

/**
 * It stays until it is put away, or the next plan is sent.
 * @param {Team} team
 */
function lastResult(team) {
  const {view} = team;
  const entry = view.story.filter(({kind, by}) => kind === 'argument' && by === view.viewer).pop();
  const fresh = entry && entry.turn >= view.turn - 1 && !team.sent('submit').length;
  return fresh && team.store.get('result read') !== markOf(entry) && entry;
}

/**
 * It changes when something comes to the top of this tab that the team must not miss.
 * @param {Team} team
 */
export function pressingNews(team) {
  const result = lastResult(team);
  const plans = commandsUnits(team) ? [] : team.sent('submit').map(({state}) => state);
  return [result && markOf(result), Boolean(team.offer('retreat')), ...plans].join();
}

/** @param {Team} team */
function newNotes({view, store}) {
  const notes = view.notes.filter(({turn, from}, index) => from !== view.viewer &&
    (turn === view.turn || (turn === view.turn - 1 && index >= (store.get('notes read') ?? 0)))).slice(-3);
  return notes.length > 0 && section('Just for us', notes.map((note) => noteCard(view, note)).reverse());
}

/**
 * @param {Team} team
 * @param {boolean} withMap False when the map is already beside it.
 */
export function turnTab(team, withMap) {
  const {view, feed: {drawing}} = team;
  const byUnits = commandsUnits(team);
  const plan = new PlanDraft(team, 'plan');
  const outcome = new PlanDraft(team, 'outcome');
  const mustersFirst = view.recruiting && team.offer('muster') && !view.recruiting.armies?.[team.role.side];
  const buying = mustersFirst || (team.offer('muster') && team.store.get('muster'));
  const watchesFront = withMap && view.resolving && !isOpen(plan);
  const result = lastResult(team);
  const latest = latestEntries(view, 4).filter((entry) => entry !== result);
  const battles = byUnits || !isOpen(plan) ? [] : latest.filter(({kind}) => kind === 'battle');
  return [
    view.over && h('div.card.over', {}, h('p.claim', {}, view.call ?? 'The game is over'), h('p', {}, view.prompt)),
    result && h('div', {role: 'status'}, resultCard(view, result, 'Our argument', button(
        '×', () => team.keep('result read', markOf(result)), {'class': 'close', 'aria-label': 'Put this away'}))),
    floorPanel(team),
    retreatPanel(team, withMap),
    battles.length > 0 && section('Just now', entryList(view, battles)),
    (isOpen(outcome) || outcome.sent.length > 0) && planPanel(outcome, false),
    newNotes(team),
    byUnits && !buying && unitPanel(new UnitChoice(team), withMap),
    watchesFront && drawing && mapWindow('near', drawing, frontMarks(view, drawing)),
    sideActions(team),
    byUnits && ending(team),
    byUnits && view.checklist && section('Remember', h('div.card', {}, bullets(view.checklist.map(({text}) => text)))),
    musterPanel(team),
    // The next move's buttons would be taken for the retreat's.
    !mustersFirst && !team.offer('retreat') && planPanel(plan, withMap),
    !byUnits && ending(team),
    inEffect(view),
    (byUnits || !isOpen(plan)) && latest.length > 0 && section('Just now', entryList(view, latest)),
  ];
}
