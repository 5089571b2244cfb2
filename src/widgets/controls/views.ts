import { ButtonView } from './button/button-view.js';
import type { ControlBinding } from './control-element.js';
import { Button, Entry, Knob, List, NumberField, Select, Slider, Toggle } from './control.js';
import { EntryView } from './fields/entry-view.js';
import { NumberView } from './fields/number-view.js';
import { ListView } from './list/list-view.js';
import { KnobView } from './range/knob-view.js';
import { SliderView } from './range/slider-view.js';
import { SelectView } from './select/select-view.js';
import type { ControlView } from './shared/control-view.js';
import { SwitchView } from './switch/switch-view.js';

const VIEWS = new Map<unknown, new (binding: never) => ControlView>([
  [Button, ButtonView],
  [Toggle, SwitchView],
  [Select, SelectView],
  [Slider, SliderView],
  [Knob, KnobView],
  [NumberField, NumberView],
  [Entry, EntryView],
  [List, ListView],
]);

export const viewFor = (binding: ControlBinding): ControlView =>
  new (VIEWS.get(binding.node.constructor)!)(binding as never);
