import type { Service } from '../../core/host.js';
import { credentialsService } from '../../data/protocol.js';
import type { ResourceLocation } from '../../data/resources.js';
import { tagService, TagStore } from '../../data/tags/tag-store.js';
import type { Catalog } from './catalog.js';
import type { Definition } from './definitions.js';
import type { Finding } from './finding.js';
import type { CheckedElement } from './checked-element.js';

/**
 * A source waits for its credentials before it connects. This promise never resolves, so no source
 * connects.
 */
const noCredentials = () => new Promise<never>(() => {});

/** What the checker knows about one page. */
export class Page {
  readonly findings: Finding[] = [];
  /** The elements that run, in the order of the composed tree. */
  elements: readonly CheckedElement[] = [];
  readonly blocks = new Map<string, Definition>();
  readonly components = new Map<string, Definition>();
  readonly locations: ResourceLocation[] = [];
  readonly tags = new TagStore();
  /** The `href` of the page's `<base>`. */
  base = '';
  /**
   * True if the page loads a file that the checker did not read. That file may contain what seems
   * to be missing.
   */
  isIncomplete = false;

  constructor(
    readonly file: string,
    readonly catalog: Catalog,
  ) {}

  readonly addFinding = (finding: Finding): void => void this.findings.push(finding);

  service<T>(service: Service<T>): T | undefined {
    if (service === credentialsService) return noCredentials as T;
    return service === tagService ? (this.tags as T) : undefined;
  }
}
