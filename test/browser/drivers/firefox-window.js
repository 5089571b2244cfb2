// Each function is sent as text to Firefox's own window, so none can use another.
/* global Cc, Ci, Services, gBrowser */

export function focusPage() {
  gBrowser.selectedBrowser.focus();
}

export function setPreference(name, number) {
  if (number === null) Services.prefs.clearUserPref(name);
  else Services.prefs.setIntPref(name, number);
}

/** Unlike the touches of WebDriver, these can be cancelled, and they scroll and tap as a finger does. */
export function touch(type, fingers) {
  const { left, top } = gBrowser.selectedBrowser.getBoundingClientRect();
  const touches = fingers.map(({ id, x, y }) => ({
    identifier: id,
    offsetX: Math.round(left + x),
    offsetY: Math.round(top + y),
    radiiX: 1,
    radiiY: 1,
    rotationAngle: 0,
    pressure: 1,
  }));
  return new Promise((delivered) =>
    window.synthesizeTouchEvent(type, touches, 0, { isAsyncEnabled: true }, () => delivered()),
  );
}

export async function collectGarbage() {
  const memory = Cc['@mozilla.org/memory-reporter-manager;1'].getService(
    Ci.nsIMemoryReporterManager,
  );
  Services.obs.notifyObservers(null, 'child-mmu-request');
  // A report waits for every process, so the page's has done its collection by then.
  await new Promise((done) => memory.getReports(() => {}, null, done, null, false));
}

export async function startAccessibility() {
  // The service stops when nothing holds it.
  window.accessibilityForTests ??= Cc['@mozilla.org/accessibilityService;1'].getService(
    Ci.nsIAccessibilityService,
  );
  const tree = () =>
    window.accessibilityForTests.getAccessibleFor(gBrowser.selectedBrowser)?.firstChild;
  while (!tree()?.name) await new Promise((resume) => setTimeout(resume, 20));
}

/** The nodes with a role, as a screen reader gets them, in the terms that Chromium uses. */
export function accessible(role) {
  const { STATE_UNAVAILABLE, STATE_PRESSED, STATE_CHECKED, STATE_MIXED, EXT_STATE_MODAL } =
    Ci.nsIAccessibleStates;
  const within = (node) => [
    node,
    ...[...node.children.enumerate(Ci.nsIAccessible)].flatMap(within),
  ];
  const describe = (node) => {
    const [states, extra] = [{}, {}];
    node.getState(states, extra);
    const toggles = node.role === Ci.nsIAccessibleRole.ROLE_TOGGLE_BUTTON;
    return {
      name: node.name ?? '',
      description: node.description || undefined,
      disabled: Boolean(states.value & STATE_UNAVAILABLE) || undefined,
      pressed: toggles ? String(Boolean(states.value & STATE_PRESSED)) : undefined,
      checked: states.value & STATE_MIXED ? 'mixed' : String(Boolean(states.value & STATE_CHECKED)),
      modal: Boolean(extra.value & EXT_STATE_MODAL),
      ...(node instanceof Ci.nsIAccessibleValue && {
        value: node.currentValue,
        valuemin: node.minimumValue,
        valuemax: node.maximumValue,
      }),
    };
  };
  const page = window.accessibilityForTests.getAccessibleFor(gBrowser.selectedBrowser).firstChild;
  return within(page)
    .filter((node) => node.computedARIARole === role)
    .map(describe);
}
