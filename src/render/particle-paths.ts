import type { Particles } from '../data/particles.js';
import { RADIANS } from '../nodes/polar.js';

export type ParticleSettings = ReturnType<Particles['settings']>;

/** One particle at one moment. y points up. */
export interface Particle {
  x: number;
  y: number;
  z: number;
  radius: number;
  /** From 0 at the outlet to 1 at the end of the path. */
  age: number;
}

const DIRECTIONS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;
/** Multiples of this number spread evenly from 0 to 1, however many of them are used. */
const GOLDEN_RATIO = 0.618033988749895;

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
function noise(particle: number, channel: number): number {
  let hash = Math.imul(particle ^ (channel * 0x3c6ef372), 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

/**
 * Calls back for each particle, with one reused object. A position depends only on the particle's
 * number and the phase. So nothing is stored, and a still picture already shows a full stream.
 */
export function forEachParticle(
  { type, direction, spread, length, width, fall, size }: ParticleSettings,
  count: number,
  phase: number,
  visit: (particle: Particle, index: number) => void,
): void {
  const [dx, dy] = DIRECTIONS[direction];
  const particle = { x: 0, y: 0, z: 0, radius: 0, age: 0 };
  for (let i = 0; i < count; i++) {
    const lives = phase + (i + 1) * GOLDEN_RATIO;
    const age = lives % 1;
    const seed = i + 1009 * Math.floor(lives);
    // Steam slows down and swells.
    const distance = length * (type === 'steam' ? age * (1.5 - age / 2) : age);
    const swelling = type === 'steam' ? 0.25 + 0.75 * age : 1;
    const offAxis = Math.sqrt(noise(seed, 1));
    const angle = (offAxis * spread * RADIANS) / 2;
    const ahead = distance * Math.cos(angle);
    const outward = distance * Math.sin(angle) + (offAxis * width) / 2;
    const around = 2 * Math.PI * noise(seed, 2);
    const aside = outward * Math.cos(around);
    particle.x = dx * ahead + dy * aside;
    particle.y = dy * ahead + dx * aside - fall * age * age;
    particle.z = outward * Math.sin(around);
    particle.radius = (size / 2) * swelling * (0.65 + 0.35 * noise(seed, 3));
    particle.age = age;
    visit(particle, i);
  }
}

/** The corners of a box that holds every particle at every moment. y points up. */
export function particleBounds(
  settings: ParticleSettings,
): Record<'min' | 'max', [number, number, number]> {
  const { direction, spread, length, width, fall, size } = settings;
  const [dx, dy] = DIRECTIONS[direction];
  const aside = length * Math.sin((spread * RADIANS) / 2) + width / 2;
  const span = (along: number) =>
    along ? [Math.min(0, along * length), Math.max(0, along * length)] : [-aside, aside];
  const [left = 0, right = 0] = span(dx);
  const [bottom = 0, top = 0] = span(dy);
  const radius = size / 2;
  return {
    min: [left - radius, bottom - Math.max(0, fall) - radius, -aside - radius],
    max: [right + radius, top - Math.min(0, fall) + radius, aside + radius],
  };
}
