import { controlElement } from '../../kit/control/control-element.js';
import {
  Button,
  Entry,
  Knob,
  List,
  NumberField,
  Select,
  Slider,
  Toggle,
} from '../../kit/control/control.js';
import { ButtonView } from './button/button-view.js';
import { EntryView } from './fields/entry-view.js';
import { NumberView } from './fields/number-view.js';
import { ListView } from './list/list-view.js';
import { KnobView } from './range/knob-view.js';
import { SliderView } from './range/slider-view.js';
import { SelectView } from './select/select-view.js';
import { SwitchView } from './switch/switch-view.js';

/**
 * Writes a value on a click, perhaps after a question or a hold. As `momentary`, it writes true while it
 * is pressed.
 *
 * @tag cgi-button
 * @slot - Its text, in place of `label`.
 * @fires {CustomEvent<{ value: boolean }>} cgi-pressed - It goes down, or up.
 * @fires {CustomEvent<{ count: number, value: Value }>} cgi-click - It has acted, after any question or hold.
 * @cssstate pressed - It is held down.
 * @cssstate unreleased - A release may not have reached the device.
 * @csspart button - The button.
 * @csspart popup - The question.
 * @csspart status - What it says of its data and its last command.
 */
export class ButtonElement extends controlElement(Button, ButtonView) {}

/**
 * Turns something on and off. It shows the confirmed state, and neither side while that is unknown.
 *
 * @tag cgi-switch
 * @cssstate checked - It is confirmed as on.
 * @csspart label - Its label.
 * @csspart track - What the thumb moves in.
 * @csspart thumb - The thumb.
 * @csspart status - What it says of its data and its last command.
 */
export class SwitchElement extends controlElement(Toggle, SwitchView) {}

/**
 * Picks one of a few states, as segments, radio buttons or a drop-down. It shows the confirmed one.
 *
 * @tag cgi-select
 * @csspart label - Its label.
 * @csspart option - One choice.
 * @csspart button - The closed drop-down.
 * @csspart popup - The open drop-down.
 * @csspart status - What it says of its data and its last command.
 */
export class SelectElement extends controlElement(Select, SelectView) {}

/**
 * Sets a number along a line, with one write on release.
 *
 * @tag cgi-slider
 * @cssstate vertical - It stands up.
 * @csspart label - Its label.
 * @csspart value - The number.
 * @csspart track - The whole range.
 * @csspart fill - The part up to the confirmed value.
 * @csspart thumb - The handle.
 * @csspart status - What it says of its data and its last command.
 */
export class SliderElement extends controlElement(Slider, SliderView) {}

/**
 * Sets a number by turning, with one write on release.
 *
 * @tag cgi-knob
 * @csspart label - Its label.
 * @csspart value - The number.
 * @csspart track - The whole range.
 * @csspart fill - The part up to the confirmed value.
 * @csspart thumb - The handle.
 * @csspart status - What it says of its data and its last command.
 */
export class KnobElement extends controlElement(Knob, KnobView) {}

/**
 * A field for a number, with steppers. What is typed is a draft until Enter.
 *
 * @tag cgi-number
 * @fires {CustomEvent<{ value: string }>} cgi-enter-edit - It has gained focus.
 * @fires {CustomEvent<{ value: string }>} cgi-exit-edit - It has lost focus.
 * @cssstate draft - It shows a draft.
 * @csspart label - Its label.
 * @csspart field - The text field.
 * @csspart stepper - The buttons that step.
 * @csspart popup - The keypad.
 * @csspart status - What it says of its data and its last command.
 */
export class NumberElement extends controlElement(NumberField, NumberView) {}

/**
 * A field for text. What is typed is a draft until Enter.
 *
 * @tag cgi-entry
 * @fires {CustomEvent<{ value: string }>} cgi-enter-edit - It has gained focus.
 * @fires {CustomEvent<{ value: string }>} cgi-exit-edit - It has lost focus.
 * @fires {CustomEvent<{ value: number, start: number, end: number }>} cgi-caret - The caret or the selection has moved.
 * @cssstate draft - It shows a draft.
 * @csspart label - Its label.
 * @csspart field - The text field.
 * @csspart status - What it says of its data and its last command.
 */
export class EntryElement extends controlElement(Entry, EntryView) {}

/**
 * Picks one of many items. Only the rows in view exist. A `<template>` child, with `{item}` and `{index}`
 * in it, gives their look.
 *
 * @tag cgi-list
 * @fires {CustomEvent<{ direction: 'up' | 'down', value: number }>} cgi-scroll - It has scrolled. The value is the first row in view.
 * @csspart label - Its label.
 * @csspart list - The scrolling box.
 * @csspart option - One row.
 * @csspart status - What it says of its data and its last command.
 */
export class ListElement extends controlElement(List, ListView) {}
