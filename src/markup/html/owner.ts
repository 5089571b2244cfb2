// Which HTML element a behavior outside any node belongs to. The page and the checker both use this rule.

/** These elements have no box, so a behavior in one belongs to the element around it. */
const TRANSPARENT = /^(slot|cgi-(repeat|operator|source|tag-group))$/;
/** A behavior in one of these elements follows a missing end tag, or lacks its `<template>`. */
const TAKES_NO_BEHAVIORS = /^cgi-(tag|tags|alarm|block|component|property|location|words)$/;

export function htmlOwnerOf<E extends Pick<Element, 'localName'>>(
  behavior: E,
  parentOf: (element: E) => E | undefined,
): E | undefined {
  let owner = parentOf(behavior);
  while (owner && TRANSPARENT.test(owner.localName)) owner = parentOf(owner);
  return owner && !TAKES_NO_BEHAVIORS.test(owner.localName) ? owner : undefined;
}
