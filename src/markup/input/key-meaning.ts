/** Whether Ctrl, Alt or Meta is down. Such a key is a shortcut, and is not meant for a widget. */
export const hasModifier = ({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  ctrlKey || altKey || metaKey;

/** Whether a key would press a button. */
export const isActivating = (event: KeyboardEvent): boolean =>
  (event.key === 'Enter' || event.key === ' ') && !hasModifier(event);
