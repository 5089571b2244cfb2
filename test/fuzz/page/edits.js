import { settled } from './cgi.js';

/** Each takes the element to change, the edit, and all elements that can be changed. */
const EDITS = {
  move(subject, { place, where }, pool) {
    const target = pool[place % pool.length];
    if (!holds(subject, target)) target[where](subject);
  },
  remove: (subject) => subject.remove(),
  reinsert(subject) {
    const { parentNode, nextSibling } = subject;
    subject.remove();
    parentNode?.insertBefore(subject, nextSibling);
  },
  reverse: (subject) => subject.append(...[...subject.children].reverse()),
  insert(subject, { name, id, where }, pool) {
    // A plain element tells nobody when it comes, and so can't take over an id that is in use.
    const element = Object.assign(document.createElement(name), { id: name === 'div' ? 'e' : id });
    element.setAttribute('r', '12');
    subject[where](element);
    pool.push(element);
  },
  wrap(subject, { wrapper }, pool) {
    const host = document.createElement('div');
    subject.replaceWith(host);
    const shadow = wrapper !== 'plain' && host.attachShadow({ mode: 'open', serializable: true });
    (wrapper === 'shadow' ? shadow : host).append(subject);
    if (wrapper === 'slot') {
      const group = shadow.appendChild(document.createElement('cgi-node'));
      group.setAttribute('y', '8');
      group.append(document.createElement('slot'));
    }
    pool.push(host);
  },
  unwrap: (subject) => subject.replaceWith(...subject.children),
  set(_, { subject: index, attribute: { on, name, value } }, pool) {
    const suitable = pool.filter((element) => element.matches(on));
    const subject = suitable[index % suitable.length];
    if (value === null) subject.removeAttribute(name);
    else subject.setAttribute(name, value);
  },
};

function holds(outer, inner) {
  for (let node = inner; node; node = node.parentNode ?? node.host) if (node === outer) return true;
  return false;
}

export async function applyEdits(stage, edits) {
  const pool = [...stage.querySelectorAll(':not(template, cgi-repeat *)')];
  for (const edit of edits) {
    const subject = pool[edit.subject % pool.length];
    // The copies in a repeat are its own to arrange.
    const intoRepeat = /^(append|prepend)$/.test(edit.where) || /reverse|unwrap/.test(edit.kind);
    const holder = edit.kind === 'move' ? pool[edit.place % pool.length] : subject;
    if (!intoRepeat || holder.localName !== 'cgi-repeat') EDITS[edit.kind](subject, edit, pool);
    if (edit.wait) await (edit.wait === 'settled' ? settled() : undefined);
  }
}
