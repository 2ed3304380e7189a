// Keeps a view and its map up to date.
import {pause, request, retryDelay} from './api.js';

const longestWait = 25;
const hiddenPause = 8;

/**
 * Changes whenever the map might.
 * @param {View} view
 */
function mapKey(view) {
  return JSON.stringify(
      [view.board, view.units, view.facts, view.terrain, view.zones, view.started, view.spent, view.named_places]);
}

export class Feed {
  /**
   * @param {string} token
   * @param {() => void} changed
   */
  constructor(token, changed) {
    this.token = token;
    this.changed = changed;
    /** @type {'connecting' | 'knocking' | 'live' | 'lost' | 'removed'} "Knocking" is waiting to be admitted. */
    this.state = 'connecting';
    /** @type {View | null} */
    this.view = null;
    /** @type {Drawing | null} */
    this.drawing = null;
    this.viewTag = '';
    this.mapTag = '';
    this.drawnKey = '';
    this.fetchingMap = false;
    this.stop = new AbortController();
  }

  async follow() {
    // After sleep, the request that was waiting is probably dead.
    const askAgain = () => this.stop.abort('again');
    addEventListener('online', askAgain);
    document.addEventListener('visibilitychange', askAgain);
    addEventListener('offline', () => this.stop.abort());
    while (this.state !== 'removed') {
      const delay = await this.ask();
      this.stop = new AbortController();
      if (delay) await pause(delay, this.stop.signal);
    }
  }

  /** Asks once, and returns the seconds until the next time. */
  async ask() {
    const stop = this.stop = new AbortController();
    // A browser has only six connections to a server, so a tab that is out of sight does not hold one.
    const hidden = document.hidden;
    const waits = !hidden && (this.state === 'live' || this.state === 'knocking');
    const had = this.viewTag;
    const began = performance.now();
    const answer = await request('view', {
      token: this.token,
      headers: {...(this.viewTag && {'If-None-Match': this.viewTag}), ...(waits && {Prefer: `wait=${longestWait}`})},
      seconds: waits ? longestWait + 10 : 15,
      stop,
    });
    if (answer.status === 0 && stop.signal.reason === 'again') return 0;
    if (answer.status === 200 && answer.body) {
      this.view = answer.body;
      this.viewTag = answer.tag;
      this.state = 'live';
      this.changed();
      this.fetchMap();
    } else if (answer.status === 304 || answer.status === 202 || answer.status === 401) {
      this.enter(/** @type {const} */ ({304: 'live', 202: 'knocking', 401: 'removed'})[answer.status]);
    } else {
      if (answer.status !== 429) this.enter('lost');
      return retryDelay(answer);
    }
    if (hidden && document.hidden) return hiddenPause;
    // Behind a proxy that drops the headers, every answer comes at once.
    const hasNews = answer.status === 200 && answer.tag !== had;
    return waits && !hasNews && performance.now() - began < 1000 ? 1 : 0;
  }

  /** @param {Feed['state']} state */
  enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.changed();
  }

  async fetchMap() {
    if (this.fetchingMap) return;
    this.fetchingMap = true;
    while (this.view?.board && this.state !== 'removed' && mapKey(this.view) !== this.drawnKey) {
      const key = mapKey(this.view);
      const headers = this.mapTag ? {'If-None-Match': this.mapTag} : undefined;
      const answer = await request('map', {token: this.token, headers, seconds: 60});
      if (answer.status === 200 && answer.body) {
        this.drawing = answer.body.picture ? answer.body : null;
        this.mapTag = answer.tag;
        this.changed();
      }
      if (answer.status === 200 || answer.status === 304) this.drawnKey = key;
      else await pause(retryDelay(answer));
    }
    this.fetchingMap = false;
  }
}
