import type { DOMPurify } from 'dompurify';
import { Library } from '../../core/library.js';
import { resourceChanged } from '../../data/resources.js';

export const purifierLibrary = new Library('files and drawings', () => import('dompurify'));

/** A new instance of DOMPurify, which leaves the page's own alone. */
export async function createPurifier(): Promise<DOMPurify> {
  try {
    return (await purifierLibrary.load()).default(window);
  } catch (error) {
    purifierLibrary.use(reloadFailedFiles);
    throw error;
  }
}

const reloadFailedFiles = () => resourceChanged();
