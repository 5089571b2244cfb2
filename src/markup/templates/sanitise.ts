import type { DOMPurify } from 'dompurify';
import { isScriptAddress, writeRefusal } from '../safe-writes.js';
import { createPurifier } from './purifier.js';

let purifier: DOMPurify | undefined;

/** Parses markup, and leaves out all that could run. */
export async function sanitise(html: string): Promise<DocumentFragment> {
  purifier ??= keepingCustomAttributes(await createPurifier());
  const markup = purifier.sanitize(html, {
    RETURN_DOM_FRAGMENT: true,
    FORCE_BODY: true,
    SANITIZE_DOM: false,
    ADD_TAGS: ['slot'],
    FORBID_TAGS: ['title'],
    CUSTOM_ELEMENT_HANDLING: { tagNameCheck: /./ },
  });
  return markup ?? new DocumentFragment();
}

function keepingCustomAttributes(instance: DOMPurify): DOMPurify {
  // Custom elements name their own attributes, and a value such as "on: green" is no address.
  instance.addHook('uponSanitizeAttribute', (element, attribute) => {
    const { localName } = element;
    if (!localName.includes('-') || writeRefusal(element, attribute.attrName)) return;
    attribute.forceKeepAttr = localName.startsWith('cgi-') || !isScriptAddress(attribute.attrValue);
  });
  return instance;
}
