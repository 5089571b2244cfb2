import { settled, TagStore, tagStoreContext } from './cgi.js';

const policy = window.trustedTypes.createPolicy('fuzz', { createHTML: (html) => html });
let stages = 0;

export const pause = (milliseconds = 0) =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** Waits until all is drawn, but not for an animation that may last for years. */
export const drawn = () => Promise.race([settled(), pause(20)]);

/** An empty place on the page, with tags of its own. */
export function newStage() {
  const stage = document.body.appendChild(document.createElement('main'));
  const [tags, number] = [new TagStore(), ++stages];
  stage.addEventListener('context-request', (event) => {
    if (event.context !== tagStoreContext) return;
    event.stopPropagation();
    event.callback(tags);
  });
  const named = (text) => text.replaceAll('§', number);
  const show = (markup) => stage.setHTMLUnsafe(policy.createHTML(named(markup)));
  return { stage, tags, show, named };
}

export function parsed(markup) {
  const holder = document.createElement('div');
  holder.innerHTML = policy.createHTML(markup);
  return holder.firstElementChild;
}

export async function clearStages() {
  for (const stage of document.querySelectorAll('main, iframe')) stage.remove();
  await settled();
}
