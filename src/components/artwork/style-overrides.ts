/** Gives an element a value for one CSS property. */
export type Override = (element: ElementCSSInlineStyle, name: string, value: string) => void;

type Written = Map<string, { original: string; value: string }>;

/** Inline styles that override a drawing's own. An original style is restored when its override is dropped. */
export class StyleOverrides {
  #written = new Map<ElementCSSInlineStyle, Written>();

  /** Replaces all overrides with those that `collect` gives. For each property, the last one wins. */
  replace(collect: (override: Override) => void): void {
    const before = this.#written;
    const after = new Map<ElementCSSInlineStyle, Written>();
    collect((element, name, value) => {
      const original =
        before.get(element)?.get(name)?.original ?? element.style.getPropertyValue(name);
      if (!after.has(element)) after.set(element, new Map());
      after.get(element)!.set(name, { original, value });
    });
    this.#written = after;
    for (const [element, styles] of before) {
      for (const [name, { original }] of styles)
        if (!after.get(element)?.has(name)) element.style.setProperty(name, original);
    }
    for (const [element, styles] of after) {
      for (const [name, { value }] of styles) {
        if (before.get(element)?.get(name)?.value !== value)
          element.style.setProperty(name, value, 'important');
      }
    }
  }
}
