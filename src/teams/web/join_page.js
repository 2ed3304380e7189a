// Joining by the room code, for a device that has no link.
import {request} from './api.js';
import {h, show} from './dom.js';
import {button, notice} from './parts.js';
import {deviceStore, Store} from './storage.js';

/** @param {string} token */
function enter(token) {
  location.hash = token;
}

export function showJoinPage() {
  let code = '';
  let problem = '';
  let asking = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (asking || !code.trim()) return;
    asking = true;
    draw();
    const {body} = await request('join', {body: JSON.stringify({code: code.trim()})});
    asking = false;
    if (body?.token) {
      new Store(body.token).set('name', body.name);
      return enter(body.token);
    }
    problem = body?.message ?? 'The umpire\'s computer did not answer. Check the Wi-Fi, and try again.';
    draw();
  }

  /** @param {{target: HTMLInputElement}} event */
  function oninput(event) {
    code = event.target.value;
    problem = '';
    draw();
  }

  function draw() {
    const last = deviceStore.get('last');
    show(notice('Join the game',
        h('form.stack', {onsubmit},
            h('label', {for: 'code'}, 'Type the room code from the big screen.'),
            h('input.code', {id: 'code', value: code, oninput, autocomplete: 'off', autocapitalize: 'characters',
              spellcheck: 'false', maxlength: 20, autofocus: true}),
            problem && h('p.refusal', {role: 'alert'}, problem),
            h('button.primary', {'type': 'submit', 'aria-disabled': asking || !code.trim()}, 'Join')),
        last && button(`Carry on as ${last.name}`, () => enter(last.token), {class: 'quiet'})));
  }

  draw();
}
