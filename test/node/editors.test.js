import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Behavior, behaviorTypes, defineBehavior, PROPERTY_CATEGORIES } from 'cgi-elements';
import 'cgi-elements/physics';
import html from 'vscode-html-languageservice';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const names = (entries) => entries.map(({ name }) => name);

const { contributes, customElements, 'web-types': webTypesPath } = read('package.json');
const elements = read(customElements).modules.flatMap(({ declarations }) => declarations);
const types = behaviorTypes().map(({ type }) => type);

describe("VS Code's language service", () => {
  const service = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: contributes.html.customData.map((path) =>
      html.newHTMLDataProvider(path, read(path)),
    ),
  });

  /** What it offers at the bar. */
  function offered(markup) {
    const document = html.TextDocument.create('page.html', 'html', 0, markup.replace('|', ''));
    const position = document.positionAt(markup.indexOf('|'));
    const { items } = service.doComplete(document, position, service.parseHTMLDocument(document));
    return items.map(({ label }) => label);
  }

  it('completes each element, and its attributes', () => {
    expect(offered('<|')).to.include.members(elements.map(({ tagName }) => tagName));
    for (const { tagName, attributes } of elements)
      expect(offered(`<${tagName} |>`)).to.include.members(names(attributes));
  });

  it('completes choices, types of behavior and their attributes', () => {
    expect(offered('<cgi-gauge variant="|">')).to.have.members(['arc', 'needle']);
    expect(offered('<cgi-mesh material="|">')).to.include.members(['matte', 'wireframe']);
    expect(offered('<cgi-behavior type="|">')).to.have.members(types);
    expect(offered('<cgi-behavior type="value" |>')).to.include('stale-after');
    expect(offered('<cgi-behavior strategy="|">')).to.include('tunnel');
    expect(offered('<cgi-source type="|">')).to.include('mqtt');
    expect(offered('<cgi-tag |>')).to.include('write-topic');
  });
});

describe('the data for editors', () => {
  it('gives web-types each element and each type of behavior', () => {
    const listed = read(webTypesPath).contributions.html.elements;
    expect(names(listed)).to.have.members(elements.map(({ tagName }) => tagName));
    const { attributes } = listed.find(({ name }) => name === 'cgi-behavior');
    expect(names(attributes.find(({ name }) => name === 'type').values)).to.have.members(types);
    expect(names(attributes)).to.include('stale-after');
  });

  it('has every token that the themes set', () => {
    const themed = new Set(readFileSync('dist/themes.css', 'utf8').match(/--cgi-[\w-]+/g));
    const { properties } = read(contributes.css.customData[0]);
    expect(names(properties)).to.have.members([...themed, '--cgi-font']);
  });

  it('is in the package', () => {
    const packed = execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' });
    const paths = JSON.parse(packed.slice(packed.search(/^\[/m)))[0].files.map(({ path }) => path);
    const { html, css } = contributes;
    const declared = [customElements, webTypesPath, ...html.customData, ...css.customData];
    expect(paths).to.include.members(declared.map(posix.normalize));
  });
});

describe('meta for editors', () => {
  const metaOf = (type) => behaviorTypes().find((meta) => meta.type === type);

  it('gives every attribute and property a category', () => {
    const all = [
      ...elements.flatMap(({ attributes }) => attributes),
      ...behaviorTypes().flatMap(({ properties }) => Object.values(properties)),
    ];
    expect([...new Set(all.map(({ category }) => category))]).to.have.members(PROPERTY_CATEGORIES);
    const { attributes } = elements.find(({ tagName }) => tagName === 'cgi-gauge');
    expect(Object.fromEntries(attributes.map(({ name, category }) => [name, category]))).to.include(
      {
        tag: 'Data',
        'high-alarm': 'Range and limits',
        unit: 'Text',
        x: 'Placement',
        'start-angle': 'Geometry',
        variant: 'Appearance',
        ease: 'Timing',
      },
    );
  });

  it("keeps a stated category, and derives the others of a user's behavior", () => {
    const properties = {
      glow: { type: 'color' },
      gain: { type: 'number' },
      max: { type: 'number', category: 'Timing' },
    };
    defineBehavior('my-glow', Behavior.with({ name: 'Glow', role: 'action', properties }));
    const categories = Object.values(metaOf('my-glow').properties).map(({ category }) => category);
    expect(categories).to.eql(['Appearance', 'General', 'Timing']);
  });

  it('says whether a behavior is for 2D, 3D or both', () => {
    const dimensions = ['play-video', 'body', 'bind'].map((type) => metaOf(type).dimension);
    expect(dimensions).to.eql(['2d', '3d', 'both']);
  });
});
