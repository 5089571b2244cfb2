export * from '../behaviors/index.js';
export type { BehaviorMeta, Role } from '../core/behavior-meta.js';
export { Behavior, type BehaviorType } from '../core/behavior.js';
export { type Cancel, type Clock, now, setClock, systemClock, Timer } from '../core/clock.js';
export { copyBehavior } from '../core/copy.js';
export { defineWords } from '../i18n/dictionary.js';
export { defineLabels, labelOf, translateLabel } from '../i18n/labels.js';
export {
  type Localizable,
  localize,
  type Message,
  message,
  onWordsChanged,
} from '../i18n/message.js';
export type { DispatchOptions, DispatchResult, SceneEvent, Strategy } from '../core/event.js';
export type { Host, Service } from '../core/host.js';
export { batch } from '../core/lifecycle.js';
export { ManualClock } from '../core/manual-clock.js';
export { type NodeKind, type NodeMeta, SceneNode } from '../core/node.js';
export type { Problem, ProblemCode } from '../core/problem.js';
export {
  categoryOf,
  PROPERTY_CATEGORIES,
  type PropertyCategory,
} from '../core/property-category.js';
export type { PropertyMeta, PropsOf, Schema } from '../core/property.js';
export {
  asNumber,
  type Quality,
  type Reading,
  readingOf,
  type Value,
  worst,
} from '../core/reading.js';
export { behaviorTypes, defineBehavior } from '../core/registry.js';
export { defineRepresentation, type Representation } from '../core/representation.js';
export { Scene, type SceneObserver } from '../core/scene.js';
export { settled } from '../core/settled.js';
export type { CommandRecord, WriteResult } from '../data/commands/result.js';
export {
  defineResourceManager,
  memoryResources,
  type Resource,
  resourceChanged,
  type ResourceManager,
  Resources,
} from '../data/resources.js';
export { Particles } from '../data/particles.js';
export type { TagSpec } from '../data/tags/tag-spec.js';
export { type SetOptions, tags, tagService, TagStore } from '../data/tags/tag-store.js';
export { Interactor, type InteractorOptions } from '../input/interaction/interactor.js';
export { interactiveAt, type Published } from '../input/interaction/published.js';
export { Session } from '../input/interaction/session.js';
export type { PointerDetail } from '../input/sample.js';
export { Arc, Circle, Path, Polyline, Rect } from '../nodes/shapes.js';
export type { Box } from '../nodes/box.js';
export { Material } from '../nodes/material.js';
export { Camera, Light, Mesh, Model } from '../nodes/spatial.js';
export { Caption, Text } from '../nodes/text.js';
export { Picture } from '../nodes/image.js';
export { Scale } from '../nodes/scale.js';
export { ScrollArea } from '../nodes/scroll-area.js';
export { type Switch, View } from '../nodes/view.js';
