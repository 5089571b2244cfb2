// Long text is written short, as ⟦unit×times⟧, so that a report can show it. № counts the repeats.

export const many = (unit, times) => `⟦${unit}×${times}⟧`;

const spelt = (_, unit, times) =>
  unit.includes('№')
    ? Array.from({ length: Number(times) }, (_, index) => unit.replaceAll('№', index)).join('')
    : unit.repeat(Number(times));

/** An input with all its text at full length. */
export function expanded(input) {
  if (typeof input === 'string') return input.replace(/⟦([^⟦⟧]*)×(\d{1,8})⟧/g, spelt);
  if (Array.isArray(input)) return input.map(expanded);
  if (Object(input) !== input) return input;
  return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, expanded(value)]));
}

/** A payload is text, or `{ hex }` for bytes. */
export function payloadOf(payload) {
  if (typeof payload === 'string') return payload;
  const { hex } = payload;
  return new Uint8Array(hex.length >> 1).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}
