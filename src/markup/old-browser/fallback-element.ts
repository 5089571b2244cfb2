import { OLDEST_BROWSERS } from '../../core/browser-support.js';
import { afterLoading, reportMistake } from '../binding/errors.js';
import { GRID_LAYOUT } from '../stage/stage-styles.js';
import { adoptStyles } from '../styles.js';
import { removeNotice, showNotice } from './notice.js';

/** Elements that show nothing themselves, and may have widgets inside them. */
const WRAPPERS = 'cgi-source, cgi-tag, cgi-tag-group, cgi-tags, cgi-alarm, cgi-operator, cgi-grid';
/** Elements that are never displayed. */
const INVISIBLE =
  'cgi-block, cgi-component, cgi-property, cgi-location, cgi-words, cgi-labels, cgi-keyboard';

let reported = false;

/**
 * Returns the class that is registered instead of an element's own class in a browser that is too
 * old. None of the element's code runs, so it reads no data and sends no command.
 */
export function fallbackElementFor(
  name: string,
  element: CustomElementConstructor,
): CustomElementConstructor {
  // These only lay out other elements or show text, which they can do in an old browser too.
  return name === 'cgi-card' || name === 'cgi-translate' ? element : createFallbackElement();
}

/** Makes a new class each time, because `customElements` accepts a class under one name only. */
const createFallbackElement = (): CustomElementConstructor =>
  class extends HTMLElement {
    static readonly observedAttributes = ['label', 'width', 'height'];
    readonly #shadow = this.attachShadow({ mode: 'open' });

    connectedCallback(): void {
      render(this, this.#shadow);
      if (this.localName === 'cgi-component') defineComponent(this.getAttribute('name') ?? '');
      reportOnce(this);
    }

    attributeChangedCallback(): void {
      if (this.isConnected) render(this, this.#shadow);
    }

    disconnectedCallback(): void {
      removeNotice(this);
    }
  };

function render(element: HTMLElement, shadow: ShadowRoot): void {
  const isView = element.localName === 'cgi-view';
  if (element.matches(INVISIBLE) || repeatsOnlyData(element) || (isView && !isOpenView(element))) {
    adoptStyles(shadow, ':host { display: none !important }');
  } else if (element.matches(WRAPPERS) || (isView && !loadsContent(element))) {
    if (!shadow.firstChild) shadow.append(document.createElement('slot'));
    adoptStyles(shadow, `:host(:not([hidden])) { ${layoutOf(element)} }`);
  } else {
    // Every other element shows the notice, including elements that are added to the library later.
    showNotice(element, shadow);
  }
}

function layoutOf({ localName }: Element): string {
  if (localName === 'cgi-grid') return GRID_LAYOUT;
  return localName === 'cgi-view' ? 'display: block' : 'display: contents';
}

const templateOf = (element: Element) =>
  element.querySelector<HTMLTemplateElement>(':scope > template');

const loadsContent = (view: Element): boolean => view.hasAttribute('src') || !!templateOf(view);

function repeatsOnlyData(element: Element): boolean {
  const template = element.localName === 'cgi-repeat' && templateOf(element);
  return (
    !!template &&
    [...template.content.querySelectorAll('*')].every((element) => element.matches(WRAPPERS))
  );
}

/** No behavior runs that could switch views, so the initial view stays open. */
function isOpenView(view: Element): boolean {
  const isActive = (element: Element) => element.matches("[active]:not([active='false' i])");
  const screens = [...view.parentNode!.children].filter((element) =>
    element.matches('cgi-view:not([popup])'),
  );
  return isActive(view) || view === (screens.find(isActive) ?? screens[0]);
}

/** The page's own components are widgets too. */
function defineComponent(name: string): void {
  try {
    customElements.define(name, createFallbackElement());
  } catch {
    // The name is taken or not valid. Only a supported browser reports this.
  }
}

function reportOnce(element: Element): void {
  if (reported) return;
  reported = true;
  const message = `this browser is too old. Use one of these, or a later version: ${OLDEST_BROWSERS}.`;
  afterLoading(() => reportMistake(element, { code: 'old-browser', message }));
}
