import { now, Timer } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import type { Value } from '../../../core/reading.js';
import type { QualityCodes } from '../../connection/quality-codes.js';
import type { Link, MessageInfo } from '../../protocol.js';
import { BOOLEAN } from './datatypes.js';
import { Device, type MetricSample, noSuchMetric } from './device.js';
import { decodePayload, encodeCommand, FIELD, type Payload } from './payload.js';
import { type RebirthBackoff, RebirthRequester } from './rebirth.js';
import { type Sequenced, Sequencer } from './sequencer.js';

/** The longest pause between the births of a node and its devices. */
const BIRTH_TIMEOUT = 2000;
const REBIRTH = {
  name: 'Node Control/Rebirth',
  datatype: BOOLEAN,
  field: FIELD.boolean,
  value: true,
};

/** What an edge node needs of its connection. The node's own metrics are those of the device ''. */
export interface NodeLink extends Pick<Link, 'afterNextPingReply' | 'expectLargeMessages'> {
  /** Delivers a metric's value or, with no metric named, the device's online status. */
  emit(device: string, metric: string | undefined, payload: unknown, info?: MessageInfo): void;
  publish(type: 'NCMD' | 'DCMD', device: string, payload: Uint8Array): Promise<void>;
  readonly qualityCodes: QualityCodes;
  /** Without a backoff, the node is never asked for a rebirth. */
  readonly backoff: RebirthBackoff | undefined;
}

interface NodeMessage extends Sequenced {
  readonly type: string;
  readonly device: string;
  readonly payload: Payload;
}

/** Tracks one edge node: its births and deaths, and those of its devices. */
export class EdgeNode {
  /** For each device, the metrics that tags read. `undefined` stands for its online status. */
  readonly subscribedMetrics = new Map<string, Set<string | undefined>>();
  readonly #devices = new Map<string, Device>();
  #bdSeq: unknown;
  readonly #rebirth: RebirthRequester | undefined;
  readonly #sequencer = new Sequencer<NodeMessage>({
    deliver: (message) => this.#handleInOrder(message),
    onGap: () => this.#resynchronize(new Invalid('a message of it was missed.')),
  });
  // Waits for a ping, since a large birth may still be arriving, with the missing births behind it.
  readonly #birthTimer = new Timer(() =>
    this.link.afterNextPingReply(() => this.#dropAwaitedDevices()),
  );

  constructor(readonly link: NodeLink) {
    this.#rebirth = link.backoff && new RebirthRequester(link.backoff, () => this.#askForRebirth());
  }

  /** Called once the node's topics are subscribed. Births are not retained, so a rebirth must be requested. */
  start(): void {
    this.#rebirth?.requestAtOnce();
  }

  stop(): void {
    this.#birthTimer.stop();
    this.#sequencer.stop();
    this.#rebirth?.stop();
    this.#devices.clear();
  }

  /**
   * Delivers the current value of a metric, or the online status. For a tag that subscribes late, the
   * value keeps its age.
   */
  emitCurrent(device: string, metric: string | undefined, isLateSubscriber = false): void {
    const knownDevice = this.#devices.get(device);
    if (!knownDevice) return;
    if (metric === undefined) return this.link.emit(device, metric, 'online');
    const { value, info, arrived } = knownDevice.current(metric);
    this.link.emit(device, metric, value, {
      ...info,
      isSnapshot: true,
      arrived: isLateSubscriber ? arrived : undefined,
    });
  }

  receive(type: string, device: string, bytes: Uint8Array): void {
    if (!/^([ND](BIRTH|DATA|DEATH)|NCMD)$/.test(type) || type.startsWith('D') === !device) return;
    const payload = decodePayload(bytes);
    if (type === 'NCMD') return this.#handleCommand(payload);
    if (payload.fault && !device) return this.#resynchronize(payload.fault);
    if (type === 'NDEATH') return this.#handleNodeDeath(payload);
    const { next } = this.#sequencer;
    // An unreadable message from a device has still used a sequence number.
    const seq = payload.seq ?? (payload.fault && next);
    const message = {
      type,
      device,
      payload,
      seq,
      time: payload.timestamp,
      isBirth: type === 'DBIRTH',
    };
    if (type === 'NBIRTH') return this.#handleNodeBirth(message);
    if (next === undefined) this.#rebirth?.request();
    this.#sequencer.add(message);
  }

  command(device: string, name: string, value: Value): Promise<void> {
    const metric = this.#devices.get(device)?.command(name, value);
    if (!metric) throw noSuchMetric(name);
    return this.link.publish(device ? 'DCMD' : 'NCMD', device, encodeCommand(metric, Date.now()));
  }

  #handleInOrder({ type, device, payload }: NodeMessage): void {
    if (type === 'DBIRTH' && this.#awaitedDevices.length)
      this.#birthTimer.start(now() + BIRTH_TIMEOUT);
    if (type === 'DDEATH')
      this.#markDead([device], new Invalid('it has sent its death certificate.'));
    else if (payload.fault) this.#resynchronizeDevice(device, payload.fault);
    else if (type === 'DBIRTH') this.#handleBirth(device, payload);
    else this.#update(device, payload);
  }

  #handleCommand({ metrics }: Payload): void {
    if (!metrics.some(({ name, value }) => name === REBIRTH.name && value === true)) return;
    this.link.expectLargeMessages();
    this.#rebirth?.heardRequest();
  }

  #handleNodeBirth(message: NodeMessage): void {
    const bdSeq = bdSeqOf(message.payload);
    if (bdSeq !== this.#bdSeq)
      this.#markDead([...this.#devices.keys()], new Invalid('its node has restarted.'));
    // Each screen that opens causes a rebirth. Devices stay online during it, so that the other screens do not
    // flicker.
    for (const device of this.#devices.values()) device.awaitsBirth = true;
    this.#birthTimer.start(now() + BIRTH_TIMEOUT);
    this.#bdSeq = bdSeq;
    this.#rebirth?.stop();
    this.#handleBirth('', message.payload);
    this.#sequencer.restart(message);
  }

  #handleNodeDeath(payload: Payload): void {
    const bdSeq = bdSeqOf(payload);
    const isOfEarlierSession = (bdSeq ?? this.#bdSeq) !== (this.#bdSeq ?? bdSeq);
    // The last will of an earlier session can arrive after the birth of the current session.
    if (this.#sequencer.next !== undefined && isOfEarlierSession) return;
    this.#sequencer.stop();
    this.#rebirth?.stop();
    this.#markAllDead(new Invalid('its node has sent its death certificate.'));
  }

  #handleBirth(device: string, payload: Payload): void {
    // The births of other devices follow.
    this.link.expectLargeMessages();
    this.#devices.set(device, new Device(payload, this.link.qualityCodes));
    this.emitCurrent(device, undefined);
    for (const metric of this.subscribedMetrics.get(device) ?? [])
      if (metric) this.emitCurrent(device, metric);
  }

  #update(device: string, payload: Payload): void {
    const knownDevice = this.#devices.get(device);
    const { samples = [], isComplete = false } =
      knownDevice && !knownDevice.awaitsBirth ? knownDevice.update(payload) : {};
    const subscribedMetrics = this.subscribedMetrics.get(device);
    if (!subscribedMetrics) return;
    if (!isComplete) this.#rebirth?.request();
    const subscribed = samples.filter(({ name }) => subscribedMetrics.has(name));
    for (const { name, value, info } of withAges(subscribed))
      this.link.emit(device, name, value, info);
  }

  get #awaitedDevices(): string[] {
    return [...this.#devices].filter(([, { awaitsBirth }]) => awaitsBirth).map(([name]) => name);
  }

  #dropAwaitedDevices(): void {
    if (this.#birthTimer.running) return;
    this.#markDead(this.#awaitedDevices, new Invalid('it was not born again with its node.'));
  }

  #resynchronizeDevice(device: string, cause: Invalid): void {
    this.#markDead([device], cause);
    if (this.subscribedMetrics.has(device)) this.#rebirth?.request();
  }

  /**
   * Marks everything as offline, since a missed message may have been a value, a death, or a birth with
   * other aliases.
   */
  #resynchronize(cause: Invalid): void {
    this.#sequencer.stop();
    this.#markAllDead(cause);
    this.#rebirth?.request();
  }

  #markAllDead(cause: Invalid): void {
    const devices = new Set([...this.#devices.keys(), ...this.subscribedMetrics.keys()]);
    this.#markDead([...devices], cause);
  }

  #markDead(devices: readonly string[], cause: Invalid): void {
    for (const device of devices) {
      this.#devices.delete(device);
      this.link.emit(device, undefined, cause);
    }
  }

  #askForRebirth(): void {
    this.link.expectLargeMessages();
    this.link.publish('NCMD', '', encodeCommand(REBIRTH, Date.now())).catch(() => {});
  }
}

const bdSeqOf = ({ metrics }: Payload) => metrics.find(({ name }) => name === 'bdSeq')?.value;

/** Sets `earlierBy` on each sample that is followed by a later sample of the same metric. */
function withAges(samples: MetricSample[]): MetricSample[] {
  const newest = new Map(samples.map((sample) => [sample.name, sample]));
  return samples.map((sample) => {
    const last = newest.get(sample.name)!;
    if (last === sample) return sample;
    const earlierBy = Math.max(0, last.info.time! - sample.info.time! || 0);
    return { ...sample, info: { ...sample.info, earlierBy } };
  });
}
