import { isScriptAddress, writeRefusal } from '../safe-writes.js';

/** Parses markup, and leaves out all that could run. */
export async function sanitise(html: string): Promise<DocumentFragment> {
  const markup = (await (purifier ??= createPurifier())).sanitize(html, {
    RETURN_DOM_FRAGMENT: true,
    FORCE_BODY: true,
    SANITIZE_DOM: false,
    ADD_TAGS: ['slot'],
    FORBID_TAGS: ['title'],
    CUSTOM_ELEMENT_HANDLING: { tagNameCheck: /./ },
  });
  return markup ?? new DocumentFragment();
}

let purifier: ReturnType<typeof createPurifier> | undefined;

/** DOMPurify is large, and so is loaded on first use. An instance of our own leaves the page's alone. */
async function createPurifier() {
  const { default: create } = await import('dompurify').catch((error: unknown) => {
    purifier = undefined;
    throw error;
  });
  const instance = create(window);
  // Custom elements name their own attributes, and a value such as "on: green" is no address.
  instance.addHook('uponSanitizeAttribute', (element, attribute) => {
    const { localName } = element;
    if (!localName.includes('-') || writeRefusal(element, attribute.attrName)) return;
    attribute.forceKeepAttr = localName.startsWith('cgi-') || !isScriptAddress(attribute.attrValue);
  });
  return instance;
}
