import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { claimKey, keysMistake } from '../shared/keys.js';

export class CheckKeyBehavior extends Behavior.with({
  name: 'Check key',
  role: 'condition',
  suits: ['key', 'key-up'],
  category: 'Conditions',
  description: 'Matches a key. The default action of that key is prevented.',
  properties: {
    keys: {
      type: 'string',
      required: true,
      description: 'One or more keys, with spaces between: `ArrowUp + Ctrl+s Space F2`.',
    },
    noRepeat: { type: 'boolean', description: 'Ignores the repeats of a key that is held.' },
  },
}) {
  override validate(): string | undefined {
    return keysMistake('keys', this.props.keys);
  }

  override test(event: SceneEvent): boolean {
    const { keys = '', noRepeat } = this.props;
    return claimKey(event, keys) && !(noRepeat && fieldOf(event, 'repeat'));
  }
}
