import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { click, inside, status } from './control-support.js';
import { keyboard } from './operator.js';
import { accessible, behavior, chain, expectError, mount, scene, unique } from './support.js';

/** Mounts markup in which `$` is a local tag that holds 75 minutes. */
async function withTag(markup, attributes = 'format="h:mm:ss"') {
  const name = unique();
  const page = await mount(
    `<cgi-tag name="${name}" value="75" min="0" max="120" unit="min" ${attributes}></cgi-tag>` +
      markup.replaceAll('$', name),
  );
  return { ...page, value: () => tags.get(name).value };
}

async function enter(field, text) {
  await click(field, 'input');
  inside(field, 'input').select();
  for (const key of [...text, 'Enter']) await keyboard.press(key);
  await settled();
}

describe('a time', () => {
  it("is shown in the tag's format, in the element's own, or in another unit", async () => {
    const { wrapper } = await withTag(`<cgi-gauge tag="$"></cgi-gauge>
      <cgi-readout tag="$" format="h:mm"></cgi-readout>
      <cgi-bar tag="$" format="none" display-unit="h"></cgi-bar>`);
    const texts = [...wrapper.children].slice(1).map(({ node }) => node.description);
    expect(texts).to.deep.equal(['1:15:00', '1:15', '1.25 h']);
  });

  it('is written as text by bind and format', async () => {
    const spans = [
      behavior('bind tag="$"'),
      behavior('bind tag="$" format="m:ss"'),
      behavior('bind tag="$" decimals="0"'),
      behavior('bind value="1500" unit="ms" format="m:ss.S"'),
    ].map((bind) => `<span>${bind}</span>`);
    const steps = chain('value tag="$"', 'format format="hh:mm"', 'set property="text"');
    const { wrapper, text } = await withTag(
      spans.join('') + scene(`<cgi-text id="text">${steps}</cgi-text>`),
    );
    const shown = [...wrapper.querySelectorAll('span')].map((span) => span.innerText.trim());
    expect(shown).to.deep.equal(['1:15:00', '75:00', '75 min', '0:01.5']);
    expect(text.node.props.text).to.equal('01:15');
  });

  it('is typed with all its fields, and written in the unit of the tag', async () => {
    const { field, value } = await withTag(
      '<cgi-number id="field" label="Boil" tag="$"></cgi-number>',
    );
    expect(inside(field, 'input').value).to.equal('1:15:00');
    await enter(field, '1:30');
    expect(status(field)).to.include('Write it as h:mm:ss.');
    await enter(field, '3:00:00');
    expect(status(field)).to.include('From 0:00:00 to 2:00:00');
    expect(value()).to.equal(75);
    await enter(field, '1:30:30');
    expect(value()).to.equal(90.5);
  });

  it('is typed on the keypad', async () => {
    const { field, value } = await withTag(
      '<cgi-number id="field" label="Boil" tag="$" format="h:mm" keypad></cgi-number>',
    );
    await click(field, 'input');
    await settled();
    for (const key of [...'0:45', 'Enter']) await click(field, `[data-key="${key}"]`);
    expect(value()).to.equal(45);
  });

  it('steps by its last digit', async () => {
    const { slider } = await withTag('<cgi-slider id="slider" label="Boil" tag="$"></cgi-slider>');
    slider.focus();
    await keyboard.press('ArrowRight');
    await settled();
    expect(JSON.stringify(await accessible('slider'))).to.include('1:15:01');
  });

  it('is a mistake on another quantity, and with a step that cannot be shown', async () => {
    const { first } = await mount('<cgi-readout value="5" unit="bar" format="m:ss"></cgi-readout>');
    await expectError('bad-value', 'not a unit of time');
    expect(first.reading.quality).to.equal('bad');
    await mount('<cgi-slider label="Delay" format="h:mm" step="15"></cgi-slider>');
    await expectError('bad-value', 'step:');
  });
});
