import { Invalid } from '../../core/convert.js';
import { conversion } from '../../i18n/units.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import type { Settings } from './settings.js';

/** The same settings in their display unit. Decimals that the instrument gives itself stay. */
export function inDisplayUnit(settings: Settings, decimals?: number): Settings | Invalid {
  const found = conversion(settings.unit, settings.displayUnit!);
  if (!found || found instanceof Invalid) return found ?? settings;
  const { unit, shift, toShown } = found;
  const shown = { ...settings, unit, toShown };
  for (const name of ['min', 'max', 'setpoint', ...LIMITS] as const) {
    if (settings[name] !== undefined) shown[name] = toShown(settings[name]);
  }
  if (settings.decimals !== undefined) {
    shown.decimals = decimals ?? Math.min(20, Math.max(0, settings.decimals + shift));
  }
  return shown;
}
