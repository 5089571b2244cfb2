import { now, Timer } from '../../../core/clock.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import type { Value } from '../../../core/reading.js';
import { didYouMean } from '../../../core/suggest.js';
import { toQuality } from '../../link/device-quality.js';
import { MAX_MESSAGE, TOO_LARGE } from '../../link/message.js';
import type { MessageInfo } from '../../protocol.js';
import { BOOLEAN, valueOf, wireValue } from './datatypes.js';
import { decodePayload, encodeCommand, FIELD, type Metric, type Payload } from './payload.js';

const FIRST_REBIRTH_WAIT = 5000;
const LONGEST_REBIRTH_WAIT = 60_000;
const BIRTHS_WITHIN = 2000;
const REBIRTH = {
  name: 'Node Control/Rebirth',
  datatype: BOOLEAN,
  field: FIELD.boolean,
  value: true,
};

interface Known {
  /** As its birth described it. */
  readonly birth: Metric;
  value: unknown;
  info: MessageInfo;
  arrived?: number;
}

interface Device {
  readonly byName: Map<string, Known>;
  readonly byAlias: Map<number, Known>;
  /** True from a rebirth of its node until its own. */
  awaited?: boolean;
}

/** What an edge node needs of its connection. The node's own metrics are those of the device ''. */
export interface NodeLink {
  /** Tells of a metric or, with none named, of whether the device lives. */
  tell(device: string, metric: string | undefined, payload: unknown, info?: MessageInfo): void;
  publish(type: 'NCMD' | 'DCMD', device: string, payload: Uint8Array): Promise<void>;
  readonly mayAskForRebirth: boolean;
}

/** Follows one edge node: its births and deaths, its sequence, and what its aliases mean. */
export class EdgeNode {
  /** For each device, the metrics that tags ask for. `undefined` stands for its life. */
  readonly wanted = new Map<string, Set<string | undefined>>();
  readonly #devices = new Map<string, Device>();
  #seq: number | undefined;
  #bdSeq: unknown;
  #rebirthWait = FIRST_REBIRTH_WAIT;
  #askedAt = -Infinity;
  readonly #rebirth = new Timer(() => this.#askForRebirth());
  readonly #rollCall = new Timer(() => {
    const absent = [...this.#devices].filter(([, { awaited }]) => awaited).map(([name]) => name);
    this.#bury(absent, new Invalid('it was not born again with its node.'));
  });

  constructor(readonly link: NodeLink) {}

  /** Called once its messages are subscribed to. Births are not retained, so it must ask for them. */
  start(): void {
    this.#needBirth();
  }

  stop(): void {
    this.#rollCall.stop();
    this.#rebirth.stop();
  }

  /** Tells of something as it stands. For a tag that comes late, that is no news. */
  repeat(device: string, metric: string | undefined, late = false): void {
    const born = this.#devices.get(device);
    if (!born) return;
    if (metric === undefined) return this.link.tell(device, metric, 'online');
    const known = born.byName.get(metric);
    const hint = known ? '' : didYouMean(metric, born.byName.keys());
    const value = known
      ? known.value
      : new Invalid(`its birth has no metric ${quote(metric)}.${hint}`);
    this.link.tell(device, metric, value, {
      ...known?.info,
      isSnapshot: true,
      arrived: late ? known?.arrived : undefined,
    });
  }

  receive(type: string, device: string, bytes: Uint8Array): void {
    if (!/^[ND](BIRTH|DATA|DEATH)$/.test(type) || type.startsWith('D') === !device) return;
    if (bytes.length > MAX_MESSAGE) return this.#loseTrack(TOO_LARGE);
    let payload;
    try {
      payload = decodePayload(bytes);
    } catch {
      return this.#loseTrack(new Invalid('it sent something that is no Sparkplug B payload.'));
    }
    if (type === 'NDEATH') return this.#nodeDied(payload);
    if (type === 'NBIRTH') this.#nodeBorn(payload);
    else if (this.#seq === undefined) return this.#needBirth();
    else if (payload.seq !== (this.#seq + 1) % 256)
      return this.#loseTrack(new Invalid('a message of it was missed.'));
    this.#seq = payload.seq ?? 0;
    if (type === 'DDEATH') this.#bury([device], new Invalid('it has sent its death certificate.'));
    else if (type.endsWith('BIRTH')) this.#born(device, payload);
    else this.#update(device, payload);
  }

  command(device: string, name: string, value: Value): Promise<void> {
    const born = this.#devices.get(device);
    const birth = born?.byName.get(name)?.birth;
    if (!birth) throw new Error(`The device has no metric ${quote(name)}.`);
    const { alias, datatype } = birth;
    // An alias beyond 53 bits is not known exactly, and one from before a rebirth may have changed.
    const byAlias = Number.isSafeInteger(alias) && !born.awaited;
    const metric = { ...(byAlias ? { alias } : { name }), datatype, ...wireValue(value, birth) };
    return this.link.publish(device ? 'DCMD' : 'NCMD', device, encodeCommand(metric, Date.now()));
  }

  #nodeBorn(payload: Payload): void {
    const bdSeq = bdSeqOf(payload);
    if (bdSeq !== this.#bdSeq)
      this.#bury([...this.#devices.keys()], new Invalid('its node has restarted.'));
    // Each screen that opens causes a rebirth, which must not make all others flicker.
    for (const device of this.#devices.values()) device.awaited = true;
    this.#rollCall.start(now() + BIRTHS_WITHIN);
    this.#bdSeq = bdSeq;
    this.#rebirth.stop();
  }

  #nodeDied(payload: Payload): void {
    const bdSeq = bdSeqOf(payload);
    // The will of an earlier session can come after the birth of this one.
    if (this.#seq !== undefined && (bdSeq ?? this.#bdSeq) !== (this.#bdSeq ?? bdSeq)) return;
    this.#seq = undefined;
    this.#rebirth.stop();
    this.#buryAll(new Invalid('its node has sent its death certificate.'));
  }

  #born(device: string, payload: Payload): void {
    const born: Device = { byName: new Map(), byAlias: new Map() };
    for (const birth of payload.metrics) {
      const known = { birth, value: null, info: {} };
      if (!birth.historical) take(known, birth, payload);
      if (birth.name !== undefined) born.byName.set(birth.name, known);
      if (birth.alias !== undefined) born.byAlias.set(birth.alias, known);
    }
    this.#devices.set(device, born);
    this.repeat(device, undefined);
    for (const metric of this.wanted.get(device) ?? []) if (metric) this.repeat(device, metric);
  }

  #update(device: string, payload: Payload): void {
    const born = this.#devices.get(device);
    if (!born || born.awaited) return this.wanted.has(device) ? this.#needBirth() : undefined;
    for (const metric of payload.metrics) {
      if (metric.historical) continue;
      const known = metric.name ? born.byName.get(metric.name) : born.byAlias.get(metric.alias!);
      if (!known) {
        this.#needBirth();
        continue;
      }
      take(known, metric, payload);
      this.link.tell(device, known.birth.name ?? '', known.value, known.info);
    }
  }

  /** What was missed may have been a value, a death, or a birth with other aliases. */
  #loseTrack(cause: Invalid): void {
    this.#seq = undefined;
    this.#buryAll(cause);
    this.#needBirth();
  }

  #buryAll(cause: Invalid): void {
    this.#bury([...new Set([...this.#devices.keys(), ...this.wanted.keys()])], cause);
  }

  #bury(devices: readonly string[], cause: Invalid): void {
    for (const device of devices) {
      this.#devices.delete(device);
      this.link.tell(device, undefined, cause);
    }
  }

  #needBirth(): void {
    if (!this.link.mayAskForRebirth || this.#rebirth.running) return;
    const due = this.#askedAt + this.#rebirthWait;
    if (now() >= due) this.#askForRebirth();
    else this.#rebirth.start(due);
  }

  /** Every screen gets each birth, so the requests grow rare if they don't help. */
  #askForRebirth(): void {
    const again = now() - this.#askedAt < 2 * this.#rebirthWait;
    this.#rebirthWait = again
      ? Math.min(LONGEST_REBIRTH_WAIT, 2 * this.#rebirthWait)
      : FIRST_REBIRTH_WAIT;
    this.#askedAt = now();
    this.#rebirth.start(now() + this.#rebirthWait);
    this.link.publish('NCMD', '', encodeCommand(REBIRTH, Date.now())).catch(() => {});
  }
}

const bdSeqOf = ({ metrics }: Payload) => metrics.find(({ name }) => name === 'bdSeq')?.value;

function take(known: Known, metric: Metric, { timestamp }: Payload): void {
  const quality = toQuality(metric.quality, 'sparkplug');
  const time = metric.timestamp ?? timestamp;
  known.value = quality instanceof Invalid ? quality : valueOf(metric, known.birth.datatype);
  known.info = { quality: quality instanceof Invalid ? 'bad' : quality, time, typed: true };
  known.arrived = now();
}
