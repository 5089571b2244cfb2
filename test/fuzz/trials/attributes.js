import fc from 'fast-check';
import { valuesFor } from '../inputs/attribute-values.js';
import { subjects } from '../inputs/subjects.js';
import { oneOf } from '../inputs/text.js';

const changeOf = (attribute) => fc.tuple(oneOf(attribute.name), valuesFor(attribute));

/** Each attribute alone, and then a few at once, since a minimum matters only beside a maximum. */
export const attributeTrials = ({ servers, long }) =>
  subjects(servers).flatMap(({ name, markup, attributes }) => {
    const trial = (what, changes, runs) => ({
      name: `${name} [${what}]`,
      place: 'page',
      task: 'attributes',
      inputs: fc.record({ markup: oneOf(markup), changes }),
      runs,
    });
    if (!attributes.length) return [];
    const several = fc.array(fc.oneof(...attributes.map(changeOf)), { minLength: 2, maxLength: 5 });
    return [
      ...attributes.map((attribute) =>
        trial(
          attribute.name,
          fc.array(changeOf(attribute), { minLength: 1, maxLength: long ? 8 : 2, size: 'max' }),
          1,
        ),
      ),
      trial('several', several, long ? 8 : 1),
    ];
  });
