// Commands on their way to the umpire. Each is kept on the device, and tried under the same key until it is answered.
import {pause, randomId, request, retryDelay} from './api.js';

/**
 * `form` names what it came from, and `draft` is what that held.
 * @typedef {{key: string, form: string, command: Command, draft: string}} Letter
 */

export class Outbox {
  /**
   * @param {string} token
   * @param {import('./storage.js').Store} store
   * @param {() => void} changed
   */
  constructor(token, store, changed) {
    this.token = token;
    this.store = store;
    this.changed = changed;
    /** @type {ById<string>} Why each form's last command was refused. */
    this.refusals = {};
    this.sending = false;
    /** The umpire's computer is there, and has asked us to wait. */
    this.heldOff = false;
  }

  /** @returns {Letter[]} */
  get letters() {
    return this.store.get('outbox') ?? [];
  }

  /** @param {string} form */
  holds(form) {
    return this.letters.some((letter) => letter.form === form);
  }

  /**
   * @param {string} form Its draft is forgotten once the command has been taken.
   * @param {Command} command
   */
  post(form, command) {
    if (this.holds(form)) return;
    delete this.refusals[form];
    const draft = JSON.stringify(this.store.get(form));
    this.store.set('outbox', [...this.letters, {key: randomId(), form, command, draft}]);
    this.changed();
    this.deliver();
  }

  async deliver() {
    if (this.sending) return;
    this.sending = true;
    while (this.letters.length) {
      const [letter] = this.letters;
      const answer = await request('commands', {
        token: this.token,
        body: JSON.stringify(letter.command),
        headers: {'Idempotency-Key': letter.key},
      });
      this.heldOff = answer.status === 429 || (answer.status === 503 && Boolean(answer.body));
      const again = this.heldOff || answer.status === 0 || (answer.status >= 500 && !answer.body);
      if (!again) this.settle(letter, answer);
      this.changed();
      if (again) await pause(retryDelay(answer));
    }
    this.sending = false;
  }

  /**
   * @param {Letter} letter
   * @param {import('./api.js').Answer} answer
   */
  settle({form, draft}, {status, body}) {
    this.store.set('outbox', this.letters.length > 1 ? this.letters.slice(1) : null);
    if (!body?.ok) {
      this.refusals[form] = body?.message ?? (status === 413 ? 'That is too long to send.' : 'That could not be sent.');
    } else if (JSON.stringify(this.store.get(form)) === draft) {
      // Anything that was typed since is kept.
      this.store.set(form, null);
    }
  }
}
