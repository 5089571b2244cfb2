import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import type { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import { markForUpdate } from '../../core/lifecycle.js';
import { Interactor } from '../../input/interaction/interactor.js';
import { interactiveAround, interactiveAt } from '../../input/interaction/published.js';
import type { Session } from '../../input/interaction/session.js';
import { operatorService } from '../../input/operator.js';
import { dispatchFrom } from '../shared/events.js';
import { fieldOf } from '../shared/detail.js';
import { claimKey, keysMistake } from '../shared/keys.js';
import { InteractorOutputBehavior, outputProperties } from './interactor-output.js';
import { OutputChannel } from './output-channel.js';

export class InteractorBehavior extends Behavior.with({
  name: 'Interactor',
  role: 'control',
  children: [],
  category: 'Control',
  description:
    'Takes over properties that an interactive node publishes, moves them, and hands them back.',
  properties: {
    target: {
      type: 'node',
      description: 'The node to take over. By default, the node of the take event.',
    },
    ...outputProperties,
    level: {
      type: 'number',
      description:
        "The interactor's access level. The operator's level is the default and the maximum.",
    },
    freeze: {
      type: 'boolean',
      description: 'While this is on, only a higher level can take over.',
    },
    takeEvent: { type: 'string', description: 'The event on which the interactor takes over.' },
    releaseEvent: { type: 'string', description: 'The event on which the interactor hands back.' },
    takeKey: { type: 'string', description: 'Keys that take over, as in check-key.' },
    releaseKey: { type: 'string', description: 'Keys that hand back.' },
  },
  outputs: ['control-taken', 'control-denied', 'control-released', 'control-lost'],
}) {
  #session: Session | undefined;
  #listening: Cancel[] = [];
  #channels: readonly OutputChannel[] = [];

  override validate(): string | undefined {
    const { takeEvent, takeKey, releaseKey } = this.props;
    if (!takeEvent && !takeKey)
      return 'the interactor needs the attribute "take-event" or "take-key".';
    return (
      keysMistake('take-key', takeKey) ??
      keysMistake('release-key', releaseKey) ??
      this.#outputsMistake()
    );
  }

  override init(): void {
    const { takeEvent, releaseEvent, takeKey, releaseKey } = this.props;
    this.#channels = this.#createChannels();
    const moveEvents = this.#channels.map(({ moveEvent }) => moveEvent);
    const names = [
      'disable',
      takeEvent,
      releaseEvent,
      ...moveEvents,
      (takeKey ?? releaseKey) && 'key',
    ];
    for (const cancel of this.#listening) cancel();
    this.#listening = [];
    for (const name of names) if (name) this.#listening.push(this.listen(name));
  }

  override rebind(): void {
    const sources = this.#createChannels().map(({ source }) => source);
    const isSame =
      sources.length === this.#channels.length &&
      this.#channels.every(({ source }, i) => source === sources[i]);
    if (!isSame) this.#restart();
    if (this.#session) this.#session.interactor.level = this.#level;
  }

  override changed(name: string): void {
    if (name === 'value') this.outputChanged(this, name);
    else if (name === 'level') this.rebind();
    else if (name === 'freeze' && this.props.freeze) this.#session?.freeze();
    else if (name === 'freeze') this.#session?.unfreeze();
    else this.#restart();
  }

  /** @internal Called when a property of an output has changed. */
  outputChanged(output: Behavior, name: string): void {
    if (name !== 'value') {
      this.validateProperties();
      return this.#restart();
    }
    const channel = this.#channels.find(({ source }) => source === output);
    if (this.#session && this.isReliable) channel?.moveToOwnValue(this.#session);
  }

  /** @internal */
  override childObjectsChanged(): void {
    super.childObjectsChanged();
    if (this.live) markForUpdate(this);
  }

  override dispose(): void {
    this.#end('released');
  }

  override onEvent(event: SceneEvent): void {
    const { takeEvent, releaseEvent, takeKey, releaseKey } = this.props;
    const matchesEvent = (name?: string, keys?: string) =>
      event.name === name ||
      (event.name === 'key' && !!keys && claimKey(event, keys) && !fieldOf(event, 'repeat'));
    if (event.name === 'disable' && event.node === this.node) return this.#end('released');
    // If one event or key does both, the interactor takes over and releases in turn.
    if (this.#session && matchesEvent(releaseEvent, releaseKey)) return this.#end('released');
    if (!this.#session && this.isReliable && matchesEvent(takeEvent, takeKey))
      return this.#take(event);
    for (const channel of this.#channels)
      if (this.#session && this.isReliable) channel.moveByEvent(this.#session, event);
  }

  /** One channel for each nested output. With no nested output, the interactor is its own output. */
  #createChannels(): OutputChannel[] {
    const nested = this.children.filter((child) => child instanceof InteractorOutputBehavior);
    const sources = nested.length ? nested : [this];
    return sources.map((source, i) => new OutputChannel(`${i}`, source, this));
  }

  #outputsMistake(): string | undefined {
    const channels = this.#createChannels();
    const properties = channels.flatMap(({ signal }) => signal.property ?? []);
    if (channels[0]!.source !== this && this.props.property)
      return 'property: the interactor has nested outputs. Give each of those its "property".';
    if (new Set(properties).size < properties.length)
      return 'two outputs have the same "property". Remove one of them.';
    return channels.map(({ mistake }) => mistake).find(Boolean);
  }

  #restart(): void {
    this.#end('released');
    this.init();
  }

  get #level(): number {
    const [own, operator] = [this.props.level, this.service(operatorService)?.level];
    return Math.min(own ?? operator ?? 0, operator ?? Infinity);
  }

  #targetOf(event: SceneEvent): SceneNode | undefined {
    const { target } = this.props;
    if (target !== undefined) return target ?? undefined;
    const [x, y] = [fieldOf(event, 'x'), fieldOf(event, 'y')] as [number, number];
    return interactiveAround(event.node) ?? interactiveAt(event.node, x, y);
  }

  #take(event: SceneEvent): void {
    const outputs = Object.fromEntries(this.#channels.map(({ name, signal }) => [name, signal]));
    const onLost = () => this.#end('lost');
    const interactor = new Interactor({ level: this.#level, outputs, onLost });
    const session = interactor.open(this.#targetOf(event));
    // Taking only some of the outputs would move the node in a way that nobody meant.
    if (!session || session.matches.size < this.#channels.length || !session.canTake()) {
      session?.close();
      return dispatchFrom(this, 'control-denied', {});
    }
    session.take();
    if (this.props.freeze) session.freeze();
    const values = session.read();
    const properties = this.#channels.map(({ name }) => session.matches.get(name)!.name);
    const ofControl =
      this.node.kind === 'control' &&
      this.#channels.find(({ source }) => source === this || !source.writers.length);
    for (const [i, channel] of this.#channels.entries()) {
      const value = values[properties[i]!];
      channel.startFrom(value, channel === ofControl && !Array.isArray(value));
    }
    this.#session = session;
    const [property = ''] = properties;
    dispatchFrom(this, 'control-taken', {
      value: values[property],
      property,
      values,
      target: session.node,
    });
  }

  #end(outcome: 'released' | 'lost'): void {
    const session = this.#session;
    this.#session = undefined;
    session?.close();
    if (session && this.live) dispatchFrom(this, `control-${outcome}`, { target: session.node });
  }
}
