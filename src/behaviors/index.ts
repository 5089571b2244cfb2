import { defineBehavior } from '../core/registry.js';
import { DispatchBehavior } from './actions/dispatch.js';
import { CheckValueBehavior } from './conditions/check-value.js';
import { EventHandlerBehavior } from './control/event-handler.js';
import { FormatBehavior } from './value/format.js';
import { InterpolateBehavior } from './value/interpolate.js';
import { MapBehavior } from './value/map.js';
import { SetBehavior } from './value/set.js';
import { ValueBehavior } from './value/value.js';

defineBehavior('value', ValueBehavior);
defineBehavior('map', MapBehavior);
defineBehavior('interpolate', InterpolateBehavior);
defineBehavior('format', FormatBehavior);
defineBehavior('set', SetBehavior);
defineBehavior('event-handler', EventHandlerBehavior);
defineBehavior('check-value', CheckValueBehavior);
defineBehavior('dispatch', DispatchBehavior);

export {
  CheckValueBehavior,
  DispatchBehavior,
  EventHandlerBehavior,
  FormatBehavior,
  InterpolateBehavior,
  MapBehavior,
  SetBehavior,
  ValueBehavior,
};
