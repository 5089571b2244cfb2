import { PanelElement } from '../../kit/panel/panel-element.js';
import { LinkStatusPanel } from './link-status.js';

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
  static override readonly kind = LinkStatusPanel;
}
