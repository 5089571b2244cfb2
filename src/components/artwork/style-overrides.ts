/** Gives an element a value for one CSS property. */
export type Override = (element: ElementCSSInlineStyle, name: string, value: string) => void;

type OverridesByProperty = Map<string, { original: string; value: string }>;

/** Inline styles that override a drawing's own. An original style is restored when its override is dropped. */
export class StyleOverrides {
  #current = new Map<ElementCSSInlineStyle, OverridesByProperty>();

  /** Replaces all overrides with those that `collect` adds. For each property, the last override wins. */
  replace(collect: (override: Override) => void): void {
    const previous = this.#current;
    const next = new Map<ElementCSSInlineStyle, OverridesByProperty>();
    collect((element, name, value) => {
      const original =
        previous.get(element)?.get(name)?.original ?? element.style.getPropertyValue(name);
      if (!next.has(element)) next.set(element, new Map());
      next.get(element)!.set(name, { original, value });
    });
    this.#current = next;
    for (const [element, styles] of previous) {
      for (const [name, { original }] of styles)
        if (!next.get(element)?.has(name)) element.style.setProperty(name, original);
    }
    for (const [element, styles] of next) {
      for (const [name, { value }] of styles) {
        if (previous.get(element)?.get(name)?.value !== value)
          element.style.setProperty(name, value, 'important');
      }
    }
  }
}
