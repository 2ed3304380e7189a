// All that a page knows: its view, its drafts, and what it is sending.
import {request} from './api.js';
import {Feed} from './feed.js';
import {Outbox} from './outbox.js';
import {Store} from './storage.js';

const writingSignalMs = 4000;

export class Team {
  /**
   * @param {string} token
   * @param {() => void} changed
   */
  constructor(token, changed) {
    this.token = token;
    this.changed = changed;
    this.store = new Store(token);
    this.feed = new Feed(token, changed);
    this.outbox = new Outbox(token, this.store, changed);
    this.tab = 'turn';
    this.saidWritingAt = -Infinity;
  }

  /** Only once there is one. */
  get view() {
    return /** @type {View} */ (this.feed.view);
  }

  get role() {
    return this.view.roles[this.view.viewer];
  }

  /** @param {string} verb */
  offer(verb) {
    return this.view.offers.find((offer) => offer.do === verb);
  }

  /**
   * What waits for the umpire, or has been sent back.
   * @param {string[]} verbs
   */
  sent(...verbs) {
    return (this.view.submitted ?? []).filter((item) => verbs.includes(item.do));
  }

  /**
   * @param {string} form
   * @param {unknown} draft Null throws it away.
   */
  keep(form, draft) {
    this.store.set(form, draft);
    delete this.outbox.refusals[form];
    this.changed();
  }

  /**
   * Sends a command for the go that is on the screen, unless it names another.
   * @param {string} form
   * @param {Command} command
   */
  send(form, command) {
    this.outbox.post(form, {go: this.view.go, ...command});
  }

  sayWriting() {
    if (performance.now() - this.saidWritingAt < writingSignalMs) return;
    this.saidWritingAt = performance.now();
    request('writing', {token: this.token, body: ''});
  }
}
