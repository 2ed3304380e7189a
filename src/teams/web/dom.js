// Keeps the page in step with a description of it. An element that is still wanted is never made again, so focus,
// the caret and a browser's translation all survive a new view. Words only ever go in by textContent.

/**
 * Describes an element. `tag` may have classes, as in "p.muted". Among the attributes, `key` tells it from its
 * siblings, `on…` is a listener, and `colour` sets --side.
 * @param {string} tag
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 * @returns {Part}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split('.');
  const all = [...classes, attributes.class].filter(Boolean).join(' ');
  return {tag: name, attributes: {...attributes, class: all || undefined}, children};
}

/**
 * An element that looks after its own inside.
 * @param {Element} element
 * @returns {Part}
 */
export function ready(element) {
  return {tag: 'ready', attributes: {}, children: [], element};
}

/**
 * A child that is left out still counts, so its siblings keep their keys.
 * @param {Child[]} children
 * @param {string} path
 * @returns {Part[]}
 */
function flatten(children, path = '') {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    if (!child) return [];
    // A translator replaces text nodes, so words that have siblings get an element of their own.
    const part = typeof child === 'string' ? h('span', {}, child) : child;
    part.key = `${part.attributes.key ?? path + index} ${part.tag}`;
    return [part];
  });
}

/**
 * @param {any} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setAttribute(element, name, value, before) {
  if (name === 'value' || name === 'checked') {
    if (element[name] !== value) element[name] = value;
  } else if (value === before || name === 'key') {
    return;
  } else if (name.startsWith('on')) {
    element[name] = value ?? null;
  } else if (name === 'colour') {
    element.style.setProperty('--side', value ?? '');
  } else if (value === undefined || (value === false && !name.startsWith('aria-'))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {Part} part
 * @param {Part | undefined} old
 */
function update(part, old) {
  if (part.tag === 'ready') return;
  const element = part.element = old?.element ?? document.createElement(part.tag);
  const [first] = part.children;
  if (part.children.length === 1 && typeof first === 'string') {
    part.text = first;
    if (old?.text !== first) element.textContent = first;
  } else {
    if (old?.text !== undefined) element.textContent = '';
    part.parts = fill(element, flatten(part.children), old?.parts ?? []);
  }
  // After the children, since a list's value needs its options.
  for (const name of Object.keys({...old?.attributes, ...part.attributes})) {
    setAttribute(element, name, part.attributes[name], old?.attributes[name]);
  }
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 * @param {Part[]} old
 */
function fill(parent, parts, old) {
  const before = new Map(old.map((part) => [part.key, part]));
  for (const part of parts) update(part, before.get(part.key));
  if (parts.length === old.length && parts.every((part, index) => part.element === old[index].element)) return parts;
  const kept = new Set(parts.map((part) => part.element));
  for (const {element} of old) {
    if (!kept.has(element) && element?.parentNode === parent) element.remove();
  }
  let next = parent.firstChild;
  for (const element of kept) {
    if (element === next) next = next.nextSibling;
    else if (element) parent.insertBefore(element, next);
  }
  return parts;
}

/** @type {Part[]} */
let shown = [];

/**
 * Shows this as the whole page. Whatever is being typed in stays where it is on the screen. Otherwise `main` goes back
 * to its top when its `data-news` changes.
 * @param {Part} page
 */
export function show(page) {
  const typing = document.activeElement?.closest('textarea, input');
  const top = typing?.getBoundingClientRect().top ?? 0;
  const news = document.querySelector('main')?.dataset.news;
  shown = fill(/** @type {Element} */ (document.getElementById('page')), flatten([page]), shown);
  if (typing?.isConnected) typing.closest('main')?.scrollBy(0, typing.getBoundingClientRect().top - top);
  else if (document.querySelector('main')?.dataset.news !== news) document.querySelector('main')?.scrollTo(0, 0);
}
