/** The kind of input for an argument that starts at `value`. */
function controlFor({ options, type }, value) {
  if (options) return { type: 'select' };
  const kind = value === undefined ? type?.name : typeof value;
  if (kind === 'boolean') return { type: 'boolean' };
  // An unset number control jumps to 0 when it is touched. Empty text leaves the attribute out.
  if (typeof value !== 'number') return { type: 'text' };
  return { type: 'number', step: Number.isInteger(value) ? 1 : 0.1 };
}

/** Gives a story controls for its own arguments, and not for every attribute of its element. */
export const controlsForArgs = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(initialArgs).map(([name, value]) => {
      const argType = argTypes[name] ?? {};
      if (argType.control) return [name, argType];
      const control = controlFor(argType, value);
      // Storybook drops a value from the address that is not of this type.
      const type = { name: ['number', 'boolean'].includes(control.type) ? control.type : 'string' };
      return [name, { ...argType, control, type }];
    }),
  );
