// A plan as it is being written, checked against what the view offers now.

/** @typedef {import('./team.js').Team} Team */

/** @type {Draft} */
export const blankDraft =
  {moves: {}, order: '', template: '', choice: '', text: '', claim: null, reasons: [], secret: false, replaces: ''};

/**
 * A plan's slot changes when an earlier one is played, so it is known by its words.
 * @param {Sent} sent
 */
function wordsOf({claim, template, reasons}) {
  return JSON.stringify([claim, template, reasons]);
}

/**
 * @param {View} view
 * @param {Sent} sent
 * @returns {Draft}
 */
export function draftOf(view, sent) {
  const moves = Object.fromEntries((sent.moves ?? []).map((move) => [move.unit, move.to]));
  if (sent.to) moves[sent.unit ?? view.plan?.moves[0]?.unit ?? ''] = sent.to;
  const {order = '', template = '', choice = '', claim = null, reasons = [], secret = false} = sent;
  const text = (sent.state === 'returned' ? sent.own_text : sent.text) ?? '';
  return {moves, order, template, choice, text, claim, reasons, secret, replaces: wordsOf(sent)};
}

/**
 * The templates as they would be after the moves. Those that a move opens come first.
 * @param {Template[]} templates
 * @param {PlannedMove[]} moves
 */
function templatesAfter(templates, moves) {
  return moves.reduce((before, {templates: changed = [], closes = []}) => [
    ...changed.filter((template) => !before.some(({id}) => id === template.id)),
    ...before.filter(({id}) => !closes.includes(id)).map((old) => changed.find(({id}) => id === old.id) ?? old),
  ], templates);
}

export class PlanDraft {
  /**
   * @param {Team} team
   * @param {'plan' | 'outcome'} form An outcome is an argument for how a battle ends.
   */
  constructor(team, form) {
    const {view} = team;
    this.team = team;
    this.form = form;
    this.sent = team.sent('submit').filter((item) => Boolean(item.outcome) === (form === 'outcome'));
    this.returned = this.sent.find((item) => item.state === 'returned');
    /** @type {Draft | null} */
    const own = team.store.get(form);
    this.begun = Boolean(own || this.returned);
    /** @type {Draft} */
    this.draft = own ?? (this.returned ? draftOf(view, this.returned) : blankDraft);
    const {replaces} = this.draft;
    const free = Math.min(this.sent.length + 1, Math.max(1, view.plan?.arguments ?? 1));
    const replaced = this.sent.find((item) => wordsOf(item) === replaces);
    this.slot = replaces ? replaced?.slot ?? free : 1;
    /** Whether the plan that it was to change has gone since. */
    this.tooLate = Boolean(replaces) && replaces !== 'none' && !replaced;

    // The moves go with the first plan, and any further one is only an argument.
    this.offeredMoves = form === 'plan' && this.slot === 1 ? view.plan?.moves ?? [] : [];
    this.armies = [...new Set(this.offeredMoves.flatMap((move) => move.unit ?? []))];
    this.moves = this.offeredMoves.filter(
        (move) => move.unit ? this.draft.moves[move.unit] === move.to : move.order === this.draft.order);
    this.mayArgue = !view.sealed || Boolean(team.offer('argue'));
    const offered = form === 'plan' ? view.plan?.templates : team.offer('argue')?.templates;
    this.templates = templatesAfter(offered ?? [], this.moves);
    this.template = this.templates.find(({id}) => id === this.draft.template);
    this.filled = this.template?.drafts.find(({choice}) => choice === this.draft.choice) ?? this.template?.drafts[0];
    this.claim = this.draft.claim ?? this.filled?.claim ?? '';
    this.report = this.filled?.effects.find(({kind}) => kind === 'tell' || kind === 'rename');
    this.secret = this.draft.secret || Boolean(this.template?.secret);
  }

  /** @param {Partial<Draft>} change */
  edit(change) {
    this.team.keep(this.form, {...this.draft, ...change});
    this.team.sayWriting();
  }

  /**
   * @param {string} unit
   * @param {string} to Empty to stay.
   */
  move(unit, to) {
    this.edit({moves: {...this.draft.moves, [unit]: to}});
  }

  get reasons() {
    return this.draft.reasons.map((reason) => reason.trim()).filter(Boolean);
  }

  /** What it still needs before it can be sent, if anything. */
  get lack() {
    const argues = this.mayArgue && (this.template || this.reasons.length);
    if (argues && !this.claim.trim()) return 'Say what happens.';
    if (this.offeredMoves.some((move) => move.order) && !this.moves.length) return 'Choose an order.';
    if (this.claim.trim() || this.marches.length || this.moves.length) return '';
    return this.armies.length ? 'Choose a move, or say what happens.' : 'Say what happens.';
  }

  /** Under seal, staying is an order too. */
  get marches() {
    const {view} = this.team;
    return this.armies.flatMap((unit) => {
      const to = this.moves.find((move) => move.unit === unit)?.to ?? (view.sealed ? view.units[unit].at : null);
      return typeof to === 'string' ? [{unit, to}] : [];
    });
  }

  /** @returns {Command | false} */
  get command() {
    const {marches} = this;
    const argument = this.mayArgue && this.claim.trim() && {
      claim: this.claim.trim(),
      reasons: this.reasons,
      template: this.template?.id,
      choice: this.filled?.choice,
      text: (this.report && this.draft.text.trim()) || undefined,
      secret: this.secret || undefined,
    };
    // A slot, unlike "another", does the same however often it arrives.
    const place = this.form === 'plan' ? {go: this.team.view.plan?.go, slot: this.slot} : {outcome: true};
    return !this.lack && {
      do: 'submit',
      ...place,
      ...(marches.length > 1 ? {moves: marches} : marches[0]),
      order: this.moves.find((move) => move.order)?.order,
      ...argument,
    };
  }
}
