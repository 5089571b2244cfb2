import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import ts from 'typescript';
import { PHRASES } from '../../scripts/generate/phrases.mjs';

const phrases = Object.values(PHRASES).flat();

/** Every string in the source, and those that are written as the id in a call of `message` or `localize`. */
const strings = new Set();
const ids = new Set();

function idsIn(expression) {
  if (ts.isConditionalExpression(expression))
    return [expression.whenTrue, expression.whenFalse].flatMap(idsIn);
  return ts.isStringLiteralLike(expression) ? [expression.text] : [];
}

function collect(node) {
  if (ts.isStringLiteralLike(node)) strings.add(node.text);
  if (ts.isCallExpression(node) && node.arguments.length) {
    const name = (node.expression.name ?? node.expression).text ?? '';
    if (/^#?(message|localize)$/.test(name)) for (const id of idsIn(node.arguments[0])) ids.add(id);
  }
  ts.forEachChild(node, collect);
}

for (const path of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts')))
  collect(ts.createSourceFile(path, readFileSync(`src/${path}`, 'utf8'), ts.ScriptTarget.Latest));

describe('the list of phrases', () => {
  it('has only ids that the source has', () => {
    // A source puts the topic in front of the id of a refusal.
    const isInSource = (id) => strings.has(id) || strings.has(id.replace('{topic}: ', ''));
    expect(phrases.filter((id) => !isInSource(id))).to.deep.equal([]);
  });

  it('has every id that the source writes in a call', () => {
    expect(ids).to.include('Stale {age}');
    expect([...ids].filter((id) => !phrases.includes(id))).to.deep.equal([]);
  });
});
