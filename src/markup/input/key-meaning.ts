/** Such a key is a shortcut, and not meant for a widget. */
export const hasModifier = ({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  ctrlKey || altKey || metaKey;

/** Whether it would press a button. */
export const isActivating = (event: KeyboardEvent): boolean =>
  (event.key === 'Enter' || event.key === ' ') && !hasModifier(event);
