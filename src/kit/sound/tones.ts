import type { Tone } from '../../data/sound.js';

const SAMPLE_RATE = 44_100;
/** In seconds. A note that starts at full level makes the speaker click. */
const ATTACK = 0.004;
const LEVEL = 0.5;

/** Hertz, then the start and the length in seconds. */
type Note = readonly [frequency: number, start: number, length: number];

/** The tones differ in rhythm as well as in pitch, so that they can be told apart in noise. */
const NOTES: Record<Tone, readonly Note[]> = {
  beep: [[880, 0, 0.15]],
  click: [[1800, 0, 0.02]],
  chime: [
    [660, 0, 0.25],
    [990, 0.18, 0.45],
  ],
  warning: [
    [620, 0, 0.25],
    [620, 0.4, 0.25],
  ],
  alarm: [0, 1, 2, 3, 4, 5].map((i) => [i % 2 ? 740 : 990, 0.17 * i, 0.15]),
};

const buffers = new Map<Tone, AudioBuffer>();

export function bufferOfTone(tone: Tone): AudioBuffer {
  const buffer = buffers.get(tone) ?? synthesize(NOTES[tone]);
  buffers.set(tone, buffer);
  return buffer;
}

function synthesize(notes: readonly Note[]): AudioBuffer {
  const seconds = Math.max(...notes.map(([, start, length]) => start + length));
  const buffer = new AudioBuffer({
    length: Math.ceil(seconds * SAMPLE_RATE) + 1,
    sampleRate: SAMPLE_RATE,
  });
  const samples = buffer.getChannelData(0);
  for (const [frequency, start, length] of notes) {
    const first = Math.floor(start * SAMPLE_RATE);
    for (let i = 0; i < length * SAMPLE_RATE; i++) {
      const time = i / SAMPLE_RATE;
      const envelope = Math.min(time / ATTACK, 1 - (time / length) ** 3);
      samples[first + i]! += LEVEL * envelope * Math.sin(2 * Math.PI * frequency * time);
    }
  }
  return buffer;
}
