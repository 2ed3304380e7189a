// Who a team is, what it wants, and what it has.
import {h} from './dom.js';
import {bullets, section, sideName} from './parts.js';
import {placeName} from './plan_moves.js';

/**
 * "in S · strength 5 · Entrenched +1".
 * @param {View} view
 * @param {Unit} unit
 */
export function unitFacts(view, unit) {
  const carrier = view.units[unit.carrier ?? ''];
  const carried = Object.values(view.units).filter((other) => other.carrier === unit.id).map((other) => other.name);
  /** @type {ById<string>} */
  const statuses = {waiting: 'not yet in play', out: 'out of the game'};
  return [
    carrier ? `${carrier.conceals ? 'on' : 'with'} ${carrier.name}` : statuses[unit.status],
    placeName(view, unit.at),
    unit.conceals && carried.length && `hides ${carried.join(', ')}`,
    ...(unit.stat_details ?? []).map(
        ({name, value, as_of: turn}) => `${name} ${value}${turn ? ` in turn ${turn}` : ''}`),
    ...[unit.formation, ...unit.conditions].map((word) => word?.replace(/-/g, ' ')),
    ...unit.modifiers.map(({label = '', add}) => `${label} ${add > 0 ? '+' : ''}${add}`),
  ].filter(Boolean).join(' · ');
}

/**
 * The map in words.
 * @param {View} view
 * @param {string} title
 * @param {Unit[]} units
 */
export function unitList(view, title, units) {
  return units.length > 0 && section(title, h('div.card', {}, units.map((unit) => h('p', {key: unit.id},
      sideName(view.sides[unit.side], `${unit.name} `), h('span.muted', {}, unitFacts(view, unit))))));
}

/** @param {import('./team.js').Team} team */
export function briefingTab({view, role}) {
  const side = view.sides[role.side];
  const objectives = (view.objectives ?? []).filter(({by}) => by === role.id);
  const chits = view.chits?.[role.id];
  // On a table, the reminders are about the console's mouse and keys.
  const rules = view.board?.kind === 'table' ? undefined : view.reminders;
  return [
    h('div.card.briefing', {},
        h('p.claim', {}, role.name),
        h('p.muted', {}, [role.commands, side.name !== role.name && side.name, role.team].filter(Boolean).join(' · ')),
        role.briefing?.map((paragraph) => h('p', {}, paragraph))),
    objectives.length > 0 && section('What we want', h('div.card', {},
        bullets(objectives.map(({text, umpire}) => umpire ? `${text} (${umpire})` : text)))),
    view.triggers && section('Our secrets that are waiting',
        view.triggers.map(({claim, trigger}) => h('p.card.private', {dir: 'auto'}, `${claim} (${trigger})`))),
    Boolean(chits) && h('p.card', {}, `Fail chits: ${chits}`),
    unitList(view, 'Our side', Object.values(view.units).filter((unit) => unit.side === role.side)),
    rules && section('Rules to remember', h('div.card', {}, bullets(rules))),
    section(view.title, h('p.muted', {}, view.summary ?? '')),
  ];
}
