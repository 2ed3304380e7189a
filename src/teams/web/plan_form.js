// Writing a plan, and what has become of those that were sent.
import {h} from './dom.js';
import {bullets, button, chips, chipsOrList, refusal, section, sendButton, textBox} from './parts.js';
import {blankDraft, draftOf} from './plan_draft.js';
import {moveStep, placeName} from './plan_moves.js';

/** @typedef {import('./plan_draft.js').PlanDraft} PlanDraft */

const usualMostReasons = 6;

/**
 * False while the form is put away: a plan is in, none is needed, or there is nothing to choose from yet.
 * @param {PlanDraft} plan
 */
export function isOpen(plan) {
  const {view} = plan.team;
  if (view.over) return false;
  if (plan.begun) return true;
  if (plan.sent.length) return false;
  if (plan.form === 'outcome') return view.argues_outcome === plan.team.role.side;
  return !isOptional(plan) && !isUnderSeal(plan) &&
    !(view.resolving && !plan.offeredMoves.length && !plan.templates.length);
}

/** @param {PlanDraft} plan */
function isOptional(plan) {
  return Boolean(plan.team.offer('argue')?.aside);
}

/** @param {PlanDraft} plan */
function isUnderSeal({team: {view}}) {
  return Boolean(view.sealed && view.standings?.find(({role}) => role === view.viewer)?.done);
}

/** @param {PlanDraft} plan */
function claimStep(plan) {
  const {draft, template} = plan;
  // Words of the team's own are kept when it tries another template.
  const claim = draft.claim?.trim() && draft.claim !== plan.filled?.claim ? draft.claim : null;
  const choices = (template?.drafts ?? []).map(({choice = ''}) => ({id: choice, label: choice}));
  const asked = plan.report?.kind === 'rename' ? 'The new name' : 'What they are told';
  return [
    plan.templates.length > 0 && chips('What kind of thing', plan.templates, template?.id ?? '',
        (id) => plan.edit({template: id === template?.id ? '' : id, choice: '', claim})),
    draft.template && !template && h('p.muted', {}, 'The kind that we chose is not open now. Choose another.'),
    choices.length > 1 && h('div.which', {}, h('span.muted', {}, 'Which?'),
        chipsOrList('Which', choices, plan.filled?.choice ?? '', (choice) => plan.edit({choice, claim}))),
    textBox('What happens', plan.claim, (text) => plan.edit({claim: text}), 'Say what happens…'),
    plan.report && h('label', {}, h('span.muted', {}, asked),
        textBox(asked, draft.text, (text) => plan.edit({text}), plan.report.text)),
  ];
}

/** @param {PlanDraft} plan */
function reasonsStep(plan) {
  const reasons = [...plan.draft.reasons];
  const most = plan.team.view.most_reasons ?? usualMostReasons;
  if (reasons.length < most && reasons[reasons.length - 1] !== '') reasons.push('');
  return reasons.map((reason, index) => textBox(
      `Reason ${index + 1}`, reason, (text) => plan.edit({reasons: Object.assign([...reasons], {[index]: text})}),
      index ? 'Another reason is…' : 'Because…'));
}

/**
 * @param {PlanDraft} plan
 * @param {boolean} withMap
 */
function form(plan, withMap) {
  const {team} = plan;
  const move = moveStep(plan, withMap);
  const steps = [move, ...plan.mayArgue ? [
    {title: plan.form === 'outcome' ? 'How does the battle end?' : 'What happens?', body: claimStep(plan)},
    {title: 'Why?', body: reasonsStep(plan)},
  ] : []];
  const replaces = plan.sent.some((item) => item.state === 'waiting' && (item.slot ?? 1) === plan.slot);
  const mayClose = team.store.get(plan.form) && !plan.returned &&
    (plan.sent.length > 0 || plan.tooLate || isOptional(plan) || isUnderSeal(plan) || plan.form === 'outcome');
  const onchange = () => plan.edit({secret: !plan.secret});
  return h('div.form', {},
      steps.map((step, index) => step && section(`${index + (move ? 1 : 0)} · ${step.title}`, step.body)),
      refusal(team, plan.form),
      plan.tooLate && h('p.card.returned', {role: 'alert'},
          'The plan that we were changing is no longer waiting. This would be sent as a new one.'),
      h('div.row', {},
          plan.mayArgue && h('label.tick', {},
              h('input', {type: 'checkbox', checked: plan.secret, disabled: Boolean(plan.template?.secret), onchange}),
              'Secret'),
          sendButton(team, plan.form, replaces ? 'Send this instead' : 'Send to the umpire', plan.command)),
      plan.lack && h('p.muted.centre', {}, plan.lack),
      mayClose && button('Throw this draft away', () => team.keep(plan.form, null), {class: 'quiet'}));
}

/**
 * @param {PlanDraft} plan
 * @param {Sent} sent
 */
function waitingCard({team, form: name, templates}, sent) {
  const {view} = team;
  const draft = draftOf(view, sent);
  const moves = Object.entries(draft.moves).map(([id, to]) => {
    const unit = view.units[id];
    return `${unit?.name ?? 'Our army'} ${unit?.at === to ? 'stays in' : 'moves to'} ${placeName(view, to)}`;
  });
  const order = view.plan?.moves.find((move) => move.order === sent.order)?.label ?? sent.order;
  return h('div.card.waiting', {key: `sent ${sent.slot}`},
      h('p.good', {}, h('b', {}, '✓ Sent.'), ' It is waiting for the umpire.'),
      moves.map((move) => h('p', {}, move)),
      sent.order && h('p', {}, `Order: ${order}`),
      h('p.claim', {dir: 'auto'}, sent.claim ?? templates.find(({id}) => id === sent.template)?.label ?? ''),
      draft.text && h('p', {dir: 'auto'}, `“${draft.text}”`),
      bullets(sent.reasons),
      sent.secret && h('p.secret', {}, 'Secret'),
      !team.store.get(name) && button('Change it', () => team.keep(name, draft)));
}

/**
 * @param {PlanDraft} plan
 * @param {boolean} withMap
 */
export function planPanel(plan, withMap) {
  const {team, returned, sent} = plan;
  const {view} = team;
  if (view.over) return null;
  const open = isOpen(plan);
  const begin = (/** @type {string} */ label) =>
    button(label, () => team.keep(plan.form, {...blankDraft, replaces: 'none'}), {class: 'wide'});
  const mayAdd = plan.form === 'plan' && !open && sent.length < Math.max(1, view.plan?.arguments ?? 1);
  const titled = plan.form === 'plan' && view.plan && !isOptional(plan) && (open || sent.length > 0);
  return h('div.stack', {id: plan.form},
      titled && h('h2.turn', {class: view.plan?.turn === view.turn && 'now'}, `Our plan for turn ${view.plan?.turn}`),
      sent.filter((item) => item.state === 'waiting').map((item) => waitingCard(plan, item)),
      returned && h('div.card.returned', {role: 'alert'}, h('b', {}, 'The umpire sent this back.'),
          h('p', {dir: 'auto'}, returned.text ?? 'Change it, and send it again.'),
          returned.claim && h('p.muted', {dir: 'auto'}, `We wrote: ${returned.claim}`)),
      open && form(plan, withMap),
      mayAdd && sent.length > 0 && begin('Add another argument'),
      mayAdd && !sent.length && isOptional(plan) && begin('Make an argument'),
      mayAdd && !sent.length && isUnderSeal(plan) && h('div.card.waiting', {},
          h('p.good', {}, h('b', {}, '✓ Our orders are in.'), ' They stay sealed until the umpire opens them.'),
          begin('Change them')));
}
