import { Lazy } from '../../core/lazy.js';
import { PanelElement } from '../panel/panel-element.js';

/**
 * Shows how each source's link is doing, since when, and what is wrong. It also lists failed
 * commands whose controls are out of sight.
 *
 * @tag cgi-link-status
 * @csspart source - One source's line.
 * @csspart clock - The ticking clock.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class LinkStatusElement extends PanelElement {
  /** @internal */
  static override readonly kind = new Lazy(
    async () => (await import('./link-status.js')).LinkStatusPanel,
  );
}
