import type { Reading } from '../../core/reading.js';

/** The readings of a formula's inputs, by tag name. */
export type InputReadings = ReadonlyMap<string, Reading>;

interface Sample {
  readonly name: string;
  readonly reading: Reading;
  /** Orders a tag's samples that have the same time. The newest sample has 0, and those before it count up. */
  readonly fromEnd: number;
}

const compare = (a: Sample, b: Sample): number =>
  a.reading.time - b.reading.time || b.fromEnd - a.fromEnd;

/**
 * Collects the samples that a message holds before its newest, for the inputs of one computed tag. A message
 * delivers all samples of one tag before those of the next, so they must be paired up again.
 */
export class EarlierSamples {
  readonly #byName = new Map<string, Reading[]>();
  #former: InputReadings = new Map();

  add(name: string, reading: Reading): void {
    if (reading.earlierBy === undefined) return;
    if (!this.#byName.has(name)) this.#byName.set(name, []);
    this.#byName.get(name)!.push(reading);
  }

  /** Calls back for each earlier sample, oldest first, with the readings that all inputs had then. */
  replay(newest: InputReadings, visit: (inputs: InputReadings, sample: Reading) => void): void {
    const former = this.#former;
    this.#former = newest;
    if (!this.#byName.size) return;
    const samples = [...newest].flatMap(([name, reading]) => this.#samplesOf(name, reading));
    this.#byName.clear();
    samples.sort(compare);
    const inputs = new Map(
      [...newest].map(([name, reading]) => [name, former.get(name) ?? reading]),
    );
    // An input with fewer samples than another must not hold its value from before the message.
    const start = samples.find(({ fromEnd }) => fromEnd)?.reading.time;
    for (const { name, reading } of samples.toReversed())
      if (reading.time === start) inputs.set(name, reading);
    let earlier: Reading | undefined;
    for (const [index, sample] of samples.entries()) {
      inputs.set(sample.name, sample.reading);
      if (sample.fromEnd) earlier = sample.reading;
      const next = samples[index + 1];
      if (!earlier || (next && isSameMoment(sample, next))) continue;
      visit(inputs, earlier);
      earlier = undefined;
    }
  }

  #samplesOf(name: string, newest: Reading): Sample[] {
    const samples: Sample[] = [{ name, reading: newest, fromEnd: 0 }];
    for (const reading of this.#byName.get(name)?.reverse() ?? []) {
      const later = samples.at(-1)!;
      const fromEnd = later.reading.time === reading.time ? later.fromEnd + 1 : 1;
      samples.push({ name, reading, fromEnd });
    }
    return samples;
  }
}

/** An input's newest sample may have the same time as an earlier sample of another input. */
function isSameMoment(sample: Sample, next: Sample): boolean {
  if (sample.reading.time !== next.reading.time) return false;
  return sample.fromEnd === next.fromEnd || (!next.fromEnd && !!sample.reading.earlierBy);
}
