import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { toNumber } from '../../dist/lib/core/convert.js';
import { MqttSource } from '../../dist/lib/data/sources/mqtt.js';
import { readTagList } from '../../dist/lib/markup/tag-list/read-tag-list.js';
import { check } from '../../dist/lib/tools/check/check.js';
import { SCRATCH } from '../scratch.js';

const read = (text, options = {}) => readTagList(text, MqttSource.Tag.meta.properties, options);

/** Each row's attributes, with numbers parsed. A mistake stands in place of its attribute. */
const rowsOf = (...given) =>
  read(...given).rows.map(({ tag, alarm }) =>
    Object.fromEntries(
      [tag, alarm]
        .filter(Boolean)
        .flatMap(({ attributes, faults }) => [
          ...[...attributes].map(([name, text]) => [
            name,
            /^[−-]?\d/.test(text) ? toNumber(text) : text,
          ]),
          ...[...faults].map(([name, { message }]) => [name, message]),
        ]),
    ),
  );

describe('a tag list', () => {
  const expected = [
    { name: 'flow', 'high-alarm': 1250.5, message: 'Flow, 2" pipe' },
    { name: 'level', 'high-alarm': -5 },
  ];
  for (const [form, text, options] of [
    ['plain', 'name,high-alarm,message\nflow,1250.5,"Flow, 2"" pipe"\nlevel,-5,\n'],
    [
      'German',
      '\ufeffsep=;\r\nNAME;High Alarm;Message\r\nflow;1.250,5;Flow, 2" pipe\r\n;;\r\nlevel;−5',
    ],
    [
      'titled',
      'Name,Plant 2\n\nTag\tHIGH_ALARM\tNotes\tmessage\nflow\t1 250,5\tx\tFlow, 2" pipe\nlevel\t-5',
    ],
    [
      'spaced',
      'name, highAlarm, message,\r# Inlet\rflow, 1.2505e3, "Flow, 2"" pipe" ,\r  \rlevel, -5,,',
    ],
    [
      'mapped',
      'Symbol|HiHi|Text|Name|Path\nflow|1250.5|Flow, 2" pipe|x|y\nlevel|-5||x|y',
      { columns: 'symbol: name; HiHi: high-alarm; Text: message; Path: none' },
    ],
  ])
    it(`is read when ${form}`, () => expect(rowsOf(text, options)).to.deep.equal(expected));

  for (const [text, decimalMark, max] of [
    ['name,max\na,1.234', undefined, 1.234],
    ['name;max;min\na;1,234;0,5'],
    ['name;max\na;1.234.000', undefined, 1234000],
    ['name;max\na;1.234', 'comma', 1234],
    ['name;max\na;1,234', 'comma', 1.234],
    ['name;max;min\na;2.500;1.250,5', undefined, 2500],
    ['name,max,min\na,"2,500","1,250.5"', undefined, 2500],
    ['name;max;min\na;2.500;1.250,5\nb;0.5'],
    ['name;max;min\na;2,500;1,250.5\nb;0,5'],
    ['name;max\na;1.234'],
    ['name;max\na;1,234'],
    ['name,max\na,"1,234"'],
    ['name;max;min\na;1.234;0,5'],
    ['name,max,min\na,1.234,"0,5"'],
  ]) {
    it(`reads ${JSON.stringify(text)} as ${max ?? 'ambiguous'}`, () => {
      const [row] = rowsOf(text, { decimalMark });
      if (max) expect(row.max).to.equal(max);
      else expect(row.max).to.include('decimal-mark');
    });
  }

  it('reads the types and booleans of PLC tools', () => {
    const rows = rowsOf('Tag Name;Data Type;no-feedback\na;DInt;no\nb;Bool;X\nc;String[8];WAHR');
    expect(rows.map(({ type }) => type)).to.deep.equal(['number', 'boolean', 'string']);
    expect(rows.map((row) => row['no-feedback']?.slice(0, 4))).to.deep.equal([
      undefined,
      'true',
      'no-f',
    ]);
  });

  it('reads dashes as empty, and keywords as people type them', () => {
    const text = 'name,type,max,unit\n,,-,\na,ＲＥＡＬ,-,-\nb,Real.,–';
    expect(read(text).problems).to.deep.equal([]);
    expect(rowsOf(text)).to.deep.equal([
      { name: 'a', type: 'number', unit: '-' },
      { name: 'b', type: 'number' },
    ]);
  });

  it('undoes autocorrection in a formula', () => {
    expect(rowsOf('name;formula\na;b – tag(‘c/d’)')[0].formula).to.equal("b - tag('c/d')");
  });

  it('keeps the rows after a bad one, and knows their lines', () => {
    const { rows, problems } = read(
      'name,max,message\na,1,"two\nlines"\nb,2,"open\nc,3,5,\n,4\nd,5,"x"\nTotal,6',
    );
    const summary = rows.map(
      ({ line, tag }) => `${line} ${tag.attributes.get('name')} ${tag.faults.size}`,
    );
    expect(summary).to.deep.equal(['2 a 0', '4 b 1', '5 c 1', '7 d 0']);
    expect(problems.map(({ line }) => line)).to.deep.equal([6, 8]);
  });

  for (const [text, phrase, options] of [
    ['<!doctype html><title>App</title>', 'no header'],
    ['name,max\n', 'no rows'],
    ['name,HiHi\na,1', 'columns="HiHi: high-alarm"'],
    ['name,High alarm (bar)\na,1', 'high-alarm'],
    ['name,max,Maximum\na,1,2', 'both give "max"'],
    ['name,HH\na,1', 'no column "LL"', { columns: 'LL: low-alarm' }],
    ['name\na', 'title first', { columns: 'name: Symbol' }],
    [`name\n${'a\n'.repeat(60_000)}`, '50000 rows'],
  ])
    it(`is refused with ${phrase}`, () => expect(() => read(text, options)).to.throw(phrase));

  it('gives back any text that was quoted, whatever the separator', () => {
    const text = fc.stringMatching(/^[a-z][a-z ,;"|\t]{0,12}[a-z"]$/);
    const property = fc.property(
      fc.array(text, { minLength: 1 }),
      fc.constantFrom(...',;\t|'),
      (all, mark) => {
        const lines = all.map((message, i) => `t${i}${mark}"${message.replaceAll('"', '""')}"`);
        const rows = rowsOf([`name${mark}message`, ...lines].join('\r\n'));
        expect(rows.map(({ message }) => message)).to.deep.equal(all);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('the checker, with a tag list', () => {
  const folder = mkdtempSync(`${SCRATCH}/tag-list-`);
  after(() => rmSync(folder, { recursive: true }));

  it('points at the rows, and checks the page against them', async () => {
    const list =
      'name;min;max;high-alarm;priority\nflow;0;50;45\nlevel;0;x\nspeed;0;10;99\nflow\nheat;0;9;5;top';
    writeFileSync(join(folder, 'tags.csv'), list);
    writeFileSync(
      join(folder, 'page.html'),
      `<cgi-source type="mqtt" url="ws://127.0.0.1:9"><cgi-tags src="tags.csv"></cgi-tags>
       <cgi-tags src="gone.csv"></cgi-tags></cgi-source>
       <cgi-gauge tag="flwo"></cgi-gauge>
       <cgi-slider tag="speed"></cgi-slider>`,
    );
    const findings = await check([join(folder, 'page.html')]);
    expect(
      findings.map(({ file, line, code }) => `${basename(file)}:${line} ${code}`),
    ).to.deep.equal([
      'page.html:2 load-failed',
      'page.html:3 misspelt-tag',
      'page.html:4 read-only',
      'tags.csv:3 bad-value',
      'tags.csv:4 odd-value',
      'tags.csv:5 duplicate',
      'tags.csv:6 bad-value',
    ]);
  });
});
