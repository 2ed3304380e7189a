// What a device remembers. Where the browser allows no storage, it lasts until the page is closed.
export class Store {
  /** @param {string} owner Keeps one link's drafts from another's in the same browser. */
  constructor(owner) {
    this.prefix = `sandtable/${owner}/`;
    /** @type {Map<string, any>} */
    this.known = new Map();
  }

  /**
   * @param {string} name
   * @returns {any} Null if there is none.
   */
  get(name) {
    if (!this.known.has(name)) {
      try {
        this.known.set(name, JSON.parse(localStorage.getItem(this.prefix + name) ?? 'null'));
      } catch {
        this.known.set(name, null);
      }
    }
    return this.known.get(name);
  }

  /**
   * @param {string} name
   * @param {unknown} value Null forgets it.
   */
  set(name, value) {
    this.known.set(name, value);
    try {
      if (value === null) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, JSON.stringify(value));
    } catch {
      // It is still in `known`.
    }
  }
}

export const deviceStore = new Store('device');
