import { formatNumber } from '../../core/format-number.js';
import { Throttle } from '../../elements/throttle.js';
import type { Instrument } from './instrument.js';

/** Tells assistive technology what an instrument shows. */
export class Meter extends Throttle {
  constructor(element: Element, instrument: Instrument) {
    let labelled = false;
    super(() => {
      const { label } = instrument.props;
      const attributes = attributesOf(instrument);
      // With no label, an aria-label that the author wrote is left alone.
      if (label || labelled) attributes['aria-label'] = label || undefined;
      labelled = !!label;
      for (const [name, value] of Object.entries(attributes)) {
        if (value === undefined) element.removeAttribute(name);
        else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
      }
    });
  }
}

function attributesOf({
  reading: { value },
  settings,
  condition,
  lang,
}: Instrument): Record<string, string | number | undefined> {
  const { min, max, decimals, unit } = settings;
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  const number =
    value === null ? [] : [`${formatNumber(value, decimals, lang)} ${unit ?? ''}`.trim()];
  return {
    role: 'meter',
    'aria-valuemin': low,
    'aria-valuemax': high,
    // A meter's own number must lie in its range. The text has the true one.
    'aria-valuenow': value === null ? undefined : Math.min(high, Math.max(low, value)),
    'aria-valuetext': [...number, ...condition.statuses.map(({ words }) => words)].join(', '),
  };
}
