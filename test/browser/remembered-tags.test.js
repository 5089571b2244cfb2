import { ContextProvider } from '@lit/context';
import { expect } from 'chai';
import { settled, tags, TagStore, tagStoreContext } from 'cgi-elements';
import { afterTest, behavior, expectError, insert, mount, scene, unique } from './support.js';

const address = location.href;

/** Removes some markup and puts it back, as on the page at `url`. The tag loses its value in between. */
async function reload({ wrapper }, name, url = address, markup = wrapper.innerHTML) {
  wrapper.remove();
  tags.set(name, null);
  return mountAt(url, markup);
}

async function mountAt(url, markup) {
  history.replaceState(null, '', url);
  const page = await mount(markup);
  history.replaceState(null, '', address);
  return page;
}

const remembered = (name, attributes = '') =>
  `<cgi-tag name="${name}" min="0" max="10" value="1" remember ${attributes}></cgi-tag>`;

describe('a remembered tag', () => {
  afterEach(() => localStorage.clear());

  it('opens what version 1 of the format has stored', async () => {
    const stored = await (await fetch('/test/browser/files/remembered-tags-v1.json')).json();
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    await mountAt(
      '/hmi/index.html?plant=2#/overview',
      `<cgi-tag name="v1/theme" states="Light, Dark" value="Light" remember remember-scope="brewery"></cgi-tag>
       <cgi-tag name="v1/muted" type="boolean" value="on" remember remember-scope="brewery"></cgi-tag>
       <cgi-tag name="v1/span" unit="min" value="1" remember></cgi-tag>`,
    );
    const values = ['theme', 'muted', 'span'].map((name) => tags.get(`v1/${name}`).value);
    expect(values).to.deep.equal(['Dark', false, 7.5]);
  });

  it('comes back on its own page only, and never shows the default first', async () => {
    const name = unique();
    let page = await mountAt('/a/?plant=1', remembered(name));
    expect(localStorage.length).to.equal(0);
    await tags.write(name, 7);
    for (const url of ['/a/?plant=2', '/b/?plant=1']) {
      page = await reload(page, name, url);
      expect(tags.get(name).value).to.equal(1);
    }
    page.wrapper.remove();
    tags.set(name, null);
    const values = [];
    afterTest(tags.subscribe(name, ({ value }) => values.push(value)));
    await mountAt('/a/?plant=1', remembered(name));
    expect(values).to.deep.equal([null, 7]);
  });

  it('is shared by the pages of one scope', async () => {
    const name = unique();
    const page = await mountAt('/a/', remembered(name, 'remember-scope="site"'));
    await tags.write(name, 0);
    await reload(page, name, '/b/');
    expect(tags.get(name).value).to.equal(0);
  });

  it('takes its default for whatever does not fit', async () => {
    const name = unique();
    let page = await mount(remembered(name));
    await tags.write(name, 7);
    const key = localStorage.key(0);
    for (const text of [
      '{',
      'null',
      '7',
      '{"version":2,"value":7}',
      '{"version":1,"value":70}',
      '{"version":1,"value":{}}',
      '{"version":1,"value":7,"unit":"psi"}',
    ]) {
      localStorage.setItem(key, text);
      page = await reload(page, name);
      expect(tags.get(name), text).to.include({ value: 1, quality: 'good' });
    }
  });

  it('works where storage is blocked', async () => {
    const original = Object.getOwnPropertyDescriptor(window, 'localStorage');
    const get = () => expect.fail('Blocked');
    Object.defineProperty(window, 'localStorage', { get, configurable: true });
    try {
      const name = unique();
      await mount(remembered(name));
      expect((await tags.write(name, 7)).status).to.equal('confirmed');
      expect(tags.get(name).value).to.equal(7);
    } finally {
      Object.defineProperty(window, 'localStorage', original);
    }
  });

  it('stores no value that is doubtful or comes from a chain', async () => {
    const name = unique();
    const { wrapper } = await mount(remembered(name, `id="${name}"`));
    tags.set(name, 5, { quality: 'uncertain' });
    expect(localStorage.length).to.equal(0);
    const bind = behavior(`bind value="6" target="#${name}" property="value"`);
    wrapper.insertAdjacentHTML('beforeend', scene(bind));
    await settled();
    expect([tags.get(name).value, localStorage.length]).to.deep.equal([6, 0]);
  });

  it('commands nothing when it is restored', async () => {
    const name = unique();
    const page = await mount(remembered(name));
    await tags.write(name, 7);
    const write = behavior(`write tag="${name}-plc" value="7"`);
    await mount(`<cgi-source type="simulator">
      <cgi-tag name="${name}-plc" min="0" value="0" answer-after="0ms"></cgi-tag></cgi-source>`);
    page.wrapper.remove();
    tags.set(name, null);
    await mount(scene(behavior(`value tag="${name}"`, behavior('action-on-value', write))));
    await mount(remembered(name));
    await expectError('wrong-nesting', 'only an operator');
    expect([tags.get(name).value, tags.get(`${name}-plc`).value]).to.deep.equal([7, 0]);
  });

  it('is refused in a source, with stale-after, and in another store with no scope', async () => {
    await mount(`<cgi-source type="simulator">${remembered(unique())}</cgi-source>`);
    await expectError('bad-value', "a source's tag cannot be remembered");
    await mount(remembered(unique(), 'stale-after="5s"'));
    await expectError('bad-value', 'looking new');
    const wrapper = insert('');
    new ContextProvider(wrapper, { context: tagStoreContext, initialValue: new TagStore() });
    wrapper.innerHTML = remembered(unique());
    await expectError('missing-attribute', 'remember-scope');
    expect(localStorage.length).to.equal(0);
  });
});
