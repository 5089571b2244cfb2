import { type CSSResultGroup, type ReactiveController } from 'lit';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { type LinkStatus, running, type Source } from '../../data/tags/source.js';
import type { Tag } from '../../data/tags/tag.js';
import type { Binding } from '../../markup/binding/binding.js';
import { precedes } from '../../markup/binding/composed-tree.js';
import { addDisplay, type FailureDisplay, removeDisplay } from '../commands/unseen-failures.js';
import { failureStyles, renderFailures } from '../commands/command-status.js';
import type { PanelElement } from './panel-element.js';

/** The status of one source's link. `reason` is in the panel's language. */
export interface LinkSummary extends LinkStatus {
  /** The source's label, or else its id or its type. */
  readonly name: string;
  /** True while a tag list of the source has not loaded, so that some of its tags and alarms are unknown. */
  readonly hasMissingTags: boolean;
}

export interface LinkControllerOptions {
  /** Returns the id of the only source that the host shows. By default, the host shows all sources. */
  readonly sourceId?: () => string | undefined;
  /**
   * Returns the element in which the host puts `renderFailures()`. While the operator can see that
   * element, the page shows those failures nowhere else.
   */
  readonly failuresElement?: () => Element | null;
}

/** Renders a panel whenever a source is added or removed, or the status of its link changes. */
export class LinkController implements ReactiveController {
  /** The styles that `renderFailures()` needs. */
  static readonly styles: CSSResultGroup = failureStyles;

  readonly #host: PanelElement;
  readonly #options: LinkControllerOptions;
  #failures: readonly TrackedCommand[] = [];

  readonly #display: FailureDisplay = {
    elementShowing: (command) =>
      this.#failures.includes(command) ? this.#options.failuresElement?.() : undefined,
    list: (commands) => {
      const sources = this.#sources;
      const failures = commands.filter((command) => sources.includes(sourceOf(command)!));
      if (failures.length || this.#failures.length) this.#host.requestUpdate();
      this.#failures = failures;
    },
  };

  constructor(host: PanelElement, options: LinkControllerOptions = {}) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    running.watchers.add(this.#linkChanged);
    addDisplay(this.#display);
  }

  hostDisconnected(): void {
    running.watchers.delete(this.#linkChanged);
    removeDisplay(this.#display);
    this.#failures = [];
  }

  /** The links, in the order of their sources in the document. */
  list(): LinkSummary[] {
    return this.#sources.map((source) => {
      const { state, since } = source.status;
      const reason = source.reasonMessage;
      const element = elementOf(source);
      const label = this.#host.translateLabel(source.props.label);
      const name = label || element.id || (element.getAttribute('type') ?? '');
      const { hasMissingTags } = source;
      return { name, state, since, hasMissingTags, reason: reason && this.#host.localize(reason) };
    });
  }

  /** A line with a Dismiss button for each failed command to these sources that no visible control shows. */
  renderFailures(): unknown {
    return renderFailures(this.#failures, this.#host.language);
  }

  get #sources(): Source[] {
    const id = this.#options.sourceId?.();
    return [...running.sources]
      .filter((source) => source.host && (!id || elementOf(source).id === id))
      .sort((a, b) => (precedes(elementOf(a), elementOf(b)) ? -1 : 1));
  }

  readonly #linkChanged = (): void => this.#host.requestUpdate();
}

const elementOf = ({ host }: Source): HTMLElement => (host as Binding).element;

function sourceOf({ request: { store, tag } }: TrackedCommand): Source | undefined {
  const declaration = store.spec(tag)?.host as Binding<Tag> | undefined;
  return declaration?.object?.source;
}
