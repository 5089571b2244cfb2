import { SceneNode } from '../../core/node.js';
import { startUp } from '../../core/start-up.js';
import { unloading } from '../../data/unloading.js';
import type { Pose } from '../../nodes/view-effect.js';
import type { View, ViewPage, ViewParameters } from '../../nodes/view.js';
import { pageWatch } from '../../render/page/page-watch.js';
import { bindingOf } from '../binding/binding-map.js';
import { composedChildren, composedParent, precedes } from '../binding/composed-tree.js';
import { flush } from '../binding/reconcile.js';
import { ContainerBinding } from '../templates/container-binding.js';
import { Content, appendInstance, templateIn } from '../templates/content.js';
import { preloadFile, preloadMarkup } from '../templates/preload.js';
import { publishedBy } from '../templates/published-property.js';
import { TemplateInstance } from '../templates/template-instance.js';
import { checkAddressParameters } from './address-parameters.js';
import { linkTo, viewsChanged } from './links.js';
import { router } from './router.js';
import { ViewBox } from './view-box.js';
import { readParameters, titleOf } from './view-parameters.js';

/**
 * Loads and unloads a view's content and, outside a scene, shows the view as a part of the page.
 */
export class ViewBinding extends ContainerBinding<View> implements ViewPage {
  protected readonly styles = [ViewBox.styles];
  readonly #content = new Content(this.node, this.element, () => this.#render());
  readonly #box = new ViewBox(this.element, this.shadow, this.node);
  #parameters: ViewParameters | undefined;
  #templateInstance: TemplateInstance | undefined;
  /** The values of the placeholders, while the view is loaded and its parameters are right. */
  #values: Map<string, unknown> | undefined;
  #popupName: string | undefined;
  #hasOpened = false;

  constructor(element: HTMLElement, view: View) {
    super(element, view);
    view.page = this;
  }

  get group(): unknown {
    let container = this.element.parentNode;
    while (container instanceof Element && container.matches('cgi-repeat, cgi-include'))
      container = container.parentNode;
    return container;
  }

  get motion(): boolean {
    return pageWatch().wantsMotion;
  }

  /** The load of the view's file, while that is in progress. */
  get pending(): Promise<void> | undefined {
    return this.#content.pending;
  }

  get unloaded(): boolean {
    return this.#loadsContent && !this.#templateInstance;
  }

  contains({ page }: View): boolean {
    let ancestor = page instanceof ViewBinding ? composedParent(page.element) : undefined;
    while (ancestor && ancestor !== this.element) ancestor = composedParent(ancestor);
    return !!ancestor;
  }

  first(views: readonly View[]): View | undefined {
    const elementOf = ({ page }: View) => (page as ViewBinding).element;
    return views.reduce((a, b) => (precedes(elementOf(a), elementOf(b)) ? a : b));
  }

  refresh(): void {
    if (this.#parameters) this.#content.refresh();
    else if (!this.#hasOpened) startUp('chains', this.#prepareUnopened);
    this.#updateTitle();
    this.#box.refresh();
  }

  load(parameters: ViewParameters): Promise<void> | undefined {
    this.#hasOpened = true;
    this.unload();
    this.#parameters = parameters;
    // A view that the URL opens belongs to the element that would open it with the same parameters.
    const { node } = this;
    if (node.opening.address) node.opening = { ...node.opening, beside: linkTo(node, parameters) };
    this.#content.refresh();
    return this.#content.pending;
  }

  unload(): void {
    this.#parameters = undefined;
    this.#content.drop();
    const outer = unloading.view;
    unloading.view = this;
    this.#render();
    unloading.view = outer;
    if (!this.connected || this.#hasOpened) unloading.onUnopened?.(this, []);
    if (!this.connected) for (const watcher of [...unloading.watchers]) watcher();
  }

  beforeStart(): void {
    router.resume();
  }

  stateChanged(): void {
    router.viewChanged(this.node);
    // No link changes when a plain pop-up opens or closes, and a screen may have thousands of links.
    const { live, props } = this.node;
    const isPlainPopup = live && props.popup && !this.element.querySelector('cgi-view');
    const popupName = isPlainPopup ? props.name : undefined;
    if (!popupName || popupName !== this.#popupName) viewsChanged();
    this.#popupName = popupName;
    if (!live) this.#box.refresh();
  }

  raise(): void {
    this.#box.raise();
  }

  pose(pose: Pose | undefined): void {
    this.#box.pose(pose);
  }

  dispatch(name: string, detail: unknown, broadcast: boolean): void {
    flush();
    const event = new CustomEvent(`cgi-${name}`, {
      detail,
      bubbles: !broadcast,
      composed: !broadcast,
    });
    this.element.dispatchEvent(event);
    if (broadcast)
      for (const root of rootsIn(this.element))
        root.dispatch(name, { strategy: 'broadcast', detail });
  }

  get #loadsContent(): boolean {
    return !!this.node.props.src || !!templateIn(this.element);
  }

  /** Runs for a view that has never been opened: preloads its files, and declares its alarms as unchecked. */
  readonly #prepareUnopened = (): void => {
    const template = templateIn(this.element);
    if (this.node.props.src) preloadFile(this.node, this.element);
    else if (template) preloadMarkup(this.node, template.content);
    this.#declareUnopenedAlarms();
  };

  #declareUnopenedAlarms(): void {
    // A faceplate's alarms belong to no machine until it is opened with parameters.
    const isFaceplate = Object.keys(publishedBy(this.element)).length > 0;
    const template = this.connected && !this.#hasOpened && !isFaceplate && templateIn(this.element);
    if (template) unloading.onUnopened?.(this, tagsWithAlarms(template));
  }

  #render(): void {
    this.#templateInstance?.remove();
    this.#templateInstance = undefined;
    const values = this.#placeholderValues();
    this.#values = this.#parameters && values;
    if (values) this.#templateInstance = appendInstance(this.#content, values);
    this.#updateTitle();
  }

  #updateTitle(): void {
    if (!this.node.props.popup) return;
    const outerValues = TemplateInstance.around(this.element)?.scope;
    this.#box.title = titleOf(this.node, publishedBy(this.element), this.#values, outerValues);
  }

  /**
   * Returns nothing if a parameter is wrong, since a faceplate for no pump, or for the default pump, would
   * mislead.
   */
  #placeholderValues(): Map<string, unknown> | undefined {
    const published = publishedBy(this.element);
    const { address, beside } = this.node.opening;
    const { markup } = this.#content;
    let given = this.#parameters;
    let refusal: string | undefined;
    if (given && address === 'foreign' && !beside)
      [given, refusal] = checkAddressParameters(published, given, markup);
    const [values, mistake] = readParameters(published, given, this.#loadsContent);
    const message = mistake ?? refusal;
    this.node.setFault('(parameters)', message ? { code: 'bad-value', message } : undefined);
    return message ? undefined : values;
  }
}

const WITH_LIMITS = 'cgi-tag:is([low-alarm], [low-warning], [high-warning], [high-alarm])';

/** The names of the tags that have alarms in a template, as they are written there. */
function tagsWithAlarms({ content }: HTMLTemplateElement): string[] {
  const names = [...content.querySelectorAll(`${WITH_LIMITS}, cgi-alarm`)].map((element) => {
    const prefix = element.closest('cgi-tag-group')?.getAttribute('name-prefix') ?? '';
    const name = element.getAttribute('active-tag') ?? element.getAttribute('tag');
    return prefix + (name ?? element.closest('cgi-tag')?.getAttribute('name') ?? '');
  });
  const nestedNames = [...content.querySelectorAll('template')].flatMap(tagsWithAlarms);
  // Until a tag list has loaded, its file stands for its alarms.
  const lists = [...content.querySelectorAll('cgi-tags')].map(
    (list) => list.getAttribute('src') ?? '',
  );
  return [...new Set([...names, ...lists, ...nestedNames])];
}

/**
 * The scenes and stand-alone instruments in a view, except those in nested views that are inactive.
 */
function rootsIn(element: Element): SceneNode[] {
  return composedChildren(element).flatMap((child) => {
    const object = bindingOf(child)?.object;
    if (object instanceof SceneNode && object.ownScene) return object as SceneNode;
    return child.matches('cgi-view:not(:state(active))') ? [] : rootsIn(child);
  });
}
