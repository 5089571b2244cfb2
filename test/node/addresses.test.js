import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Invalid } from '../../dist/lib/core/convert.js';
import { formatAddress, isAddress, parseAddress } from '../../dist/lib/markup/views/address.js';

const bookmarks = JSON.parse(readFileSync(new URL('addresses.json', import.meta.url), 'utf8'));
const toSegments = (views) => views.map(([name, parameters]) => ({ name, parameters }));

describe('addresses', () => {
  it('that were bookmarked are still read, and written the same', () => {
    for (const [address, views] of [...bookmarks.written, ...bookmarks.alsoRead])
      expect(parseAddress(address), address).to.deep.equal(toSegments(views));
    for (const [address, views] of bookmarks.written)
      expect(formatAddress(toSegments(views))).to.equal(address);
  });

  it('that are broken, ambiguous or too long are refused, and other fragments are left alone', () => {
    for (const address of [...bookmarks.refused, `#/${'a'.repeat(2000)}`])
      expect(parseAddress(address), address).to.be.instanceOf(Invalid);
    expect(bookmarks.notAddresses.filter(isAddress)).to.deep.equal([]);
  });

  it('carry any text through a URL', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
    const property = fc.property(text, text, (name, value) => {
      const segments = [{ name, parameters: { p: value } }];
      const { hash } = new URL(formatAddress(segments), 'http://localhost/');
      expect(parseAddress(hash)).to.deep.equal(segments);
    });
    fc.assert(property, { seed: 1 });
  });
});
