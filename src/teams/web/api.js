// Requests to the umpire's computer. Addresses are relative, since a proxy may put the page under a path.
import {deviceStore} from './storage.js';

/** Plain HTTP has no crypto.randomUUID. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function deviceId() {
  if (!deviceStore.get('id')) deviceStore.set('id', randomId());
  return deviceStore.get('id');
}

/**
 * A status of 0 means that nothing whole came back.
 * @typedef {{status: number, body: any, tag: string, retryAfter: number}} Answer
 */

/**
 * @param {string} path
 * @param {{token?: string, body?: string, headers?: ById<string>, seconds?: number, stop?: AbortController}} options
 * @returns {Promise<Answer>}
 */
export async function request(path, {token, body, headers, seconds = 15, stop = new AbortController()}) {
  // When Wi-Fi goes, a request may neither finish nor fail.
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const response = await fetch(`api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      cache: 'no-store',
      signal: stop.signal,
      body,
      headers: {
        'Sandtable-Device': deviceId(),
        ...(token && {Authorization: `Bearer ${token}`}),
        ...(body && {'Content-Type': 'application/json'}),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = text && response.headers.get('Content-Type')?.includes('json');
    // A school's sign-in page answers any request with 200.
    if (response.status === 200 && text && !isJson) throw new TypeError('This is not the game.');
    return {
      status: response.status,
      body: isJson ? JSON.parse(text) : null,
      // A proxy that compresses marks the tag as weak.
      tag: (response.headers.get('ETag') ?? '').replace(/^W\//, ''),
      retryAfter: Number(response.headers.get('Retry-After')) || 0,
    };
  } catch {
    return {status: 0, body: null, tag: '', retryAfter: 0};
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] Ends it early.
 * @returns {Promise<unknown>}
 */
export function pause(seconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal?.addEventListener('abort', resolve);
  });
}

/**
 * How long to wait before asking again. It varies, so that a whole class does not come back at once.
 * @param {Answer} answer
 */
export function retryDelay(answer) {
  return (answer.retryAfter || 0.75) + Math.random();
}
