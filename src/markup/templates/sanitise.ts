import type { DOMPurify } from 'dompurify';
import { Library } from '../../core/library.js';
import { resourceChanged } from '../../data/resources.js';
import { isJavaScriptUrl, unsafeWriteReason } from '../safe-writes.js';

let purifier: DOMPurify | undefined;

/** Parses markup, and removes everything that could run code. */
export async function sanitise(html: string): Promise<DocumentFragment> {
  purifier ??= keepCustomAttributes(await createPurifier());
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

function keepCustomAttributes(instance: DOMPurify): DOMPurify {
  // Custom elements have attributes of their own, and a value such as "on: green" is not a URL.
  instance.addHook('uponSanitizeAttribute', (element, attribute) => {
    const { localName } = element;
    if (!localName.includes('-') || unsafeWriteReason(element, attribute.attrName)) return;
    attribute.forceKeepAttr = localName.startsWith('cgi-') || !isJavaScriptUrl(attribute.attrValue);
  });
  return instance;
}

export const purifierLibrary = new Library('files and drawings', () => import('dompurify'));

/**
 * Makes a separate instance of DOMPurify, so that our hooks do not affect an instance that the page
 * uses.
 */
export async function createPurifier(): Promise<DOMPurify> {
  try {
    return (await purifierLibrary.load()).default(window);
  } catch (error) {
    purifierLibrary.use(reloadFailedFiles);
    throw error;
  }
}

const reloadFailedFiles = () => resourceChanged();
