// Turns a view's offers into the commands that a role may send at once.

// These go to the umpire as a plan or as words, or are the umpire's own to enter.
const notPlayedAtOnce = ['argue', 'reason', 'direct', 'order', 'fallen', 'loot', 're-form', 'happened'];
const umpiresOnARealTable = ['fire', 'melee', 'leave'];

/** @param {View} view */
export function playableOffers(view) {
  const real = view.options.table === 'real';
  return view.offers.filter((offer) => !notPlayedAtOnce.includes(offer.do) &&
    !(real && umpiresOnARealTable.includes(offer.do)) &&
    // An army's move is part of its plan, and a battle between armies is the umpire's to fight.
    !(offer.do === 'move' && !offer.counter) && !(offer.do === 'fight' && choicesOf(offer, 'at').length));
}

/**
 * @param {Offer | undefined} offer
 * @param {string} field
 */
export function choicesOf(offer, field) {
  return offer?.fields.find(({name}) => name === field)?.choices ?? [];
}

/**
 * The offer with the first choice for each field, unless it is given.
 * @param {Offer} offer
 * @param {Record<string, unknown>} given
 * @returns {Command}
 */
export function commandFor(offer, given = {}) {
  const first = offer.fields.map(({name, type, choices = []}) => [name, type === 'flag' || choices[0]]);
  return {do: offer.do, ...Object.fromEntries(first), ...given};
}
