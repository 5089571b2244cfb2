import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { PHRASES } from '../../scripts/generate/phrases.mjs';

const phrases = Object.values(PHRASES).flat();

describe('each listed phrase', () => {
  it('is made of words that the source has', () => {
    const source = readdirSync('src', { recursive: true })
      .filter((path) => path.endsWith('.ts'))
      .map((path) => readFileSync(`src/${path}`, 'utf8'))
      .join()
      .toLowerCase();
    const pieces = phrases.flatMap((phrase) =>
      phrase.toLowerCase().split(/\{\w+\}|[:.()]| (?=did not|is offline|has given)/),
    );
    expect(
      pieces.map((piece) => piece.trim()).filter((piece) => !source.includes(piece)),
    ).to.deep.equal([]);
  });
});
