import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { defineWords } from 'cgi-elements/core';
import { translate } from '../../dist/lib/i18n/wording.js';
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

  it('is told from all the others, with its holes filled', () => {
    const numbered = (phrase, i) => `#${i}${phrase.match(/\{\w+\}/g)?.join('') ?? ''}`;
    defineWords(
      'eo',
      Object.fromEntries(phrases.map((phrase, i) => [phrase, numbered(phrase, i)])),
    );
    const filled = (text) => text.replace(/\{\w+\}/g, '7');
    for (const [i, phrase] of phrases.entries())
      expect(translate(filled(phrase), 'eo')).to.equal(filled(numbered(phrase, i)));
  });
});
