import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readRecipe, writeRecipe } from '../../dist/lib/components/recipe/recipe-file.js';

const parameter = (name, type = 'number') => ({
  name,
  label: name,
  type,
  accept: (value) => value,
});
const PARAMETERS = [parameter('a'), parameter('b'), parameter('note', 'text')];

function read(text, lang) {
  const { values, mistakes } = readRecipe(text, PARAMETERS, lang);
  return mistakes.length ? mistakes.join(' ') : [...values.values()];
}

describe('a recipe file', () => {
  it('is read back as it was written, from any language to any other', () => {
    const number = fc
      .tuple(fc.integer(), fc.nat(9))
      .map(([digits, places]) => digits / 10 ** places);
    const text = fc.string({ unit: fc.constantFrom(...`a7 ,;|\t"'=+-@#.é`) });
    const lang = fc.constantFrom('en', 'de', 'fr', 'ar');
    const roundTrip = (a, b, note, from, to) => {
      const file = writeRecipe(
        [a, b, note].map((value, i) => [PARAMETERS[i], value]),
        from,
      );
      expect(read(file, to)).to.deep.equal([a, b, note]);
    };
    fc.assert(fc.property(number, number, text, lang, lang, roundTrip), { seed: 1, numRuns: 500 });
  });

  it('has no formula, and no noise from a 32-bit float', () => {
    const file = writeRecipe(
      [
        [PARAMETERS[0], Math.fround(0.1)],
        [PARAMETERS[2], '=1+1'],
      ],
      'en',
    );
    expect(file).to.include('a,0.1,').and.include("note,'=1+1,");
  });

  it('keeps a name that looks like a comment, and guards a formula in full-width letters', () => {
    const parameters = [parameter('#1 heat'), parameter('//note', 'text')];
    const file = writeRecipe(
      parameters.map((each, i) => [each, [5, '＝1+1'][i]]),
      'ja',
    );
    expect(file).to.include(",'＝1+1,");
    expect([...readRecipe(file, parameters, 'ja').values.values()]).to.deep.equal([5, '＝1+1']);
  });

  const CASES = {
    'Pale ale\n\n Value ; NAME \n1,5;A\n;\n1,250;b': [1.5, 1.25],
    'name\tvalue\tunit\na\t1.234,5 kg\tkg': [1234.5],
    'name,value\na,1.250': [1.25],
    'name;value\na;1.250': 'Line 2, a: Write 1250 or 1.2500.',
    'name;value\na;1,250\nb;0.5': 'Line 2, a: Write 1250 or 1,2500.',
    'name,value\na,1,5':
      'Line 2, a: The cells do not fit the header. Check the quotes and separators.',
    'name,value\na,1\nA,2': 'Line 3, a: Line 2 has the same name.',
    'name,value\na,warm': 'Line 2, a: "warm" is not a number.',
    'name,value,value\na,1,2': 'The file has more than one column "value".',
    'name,value\nx,1': 'The file has no value for this recipe.',
    '"# cgi-recipe version 2";;\nname;value\na;1':
      'The file has version 2, which needs a newer page.',
    '{"a": 1}': 'The file has no header with the columns "name" and "value".',
  };
  for (const [text, result] of Object.entries(CASES))
    it(JSON.stringify(text), () => expect(read(text, 'en')).to.deep.equal(result));

  it('is refused past its limit', () => {
    expect(read(`name,value${'\na,1'.repeat(10_000)}`)).to.equal('The file is too large.');
  });
});
