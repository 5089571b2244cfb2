import { expect } from 'chai';
import { Behavior, defineBehavior, Rect, settled } from 'cgi-elements';
import { afterTest, behavior, chain, expectError, mount, scene, takeErrors } from './support.js';

let log;
/** What each spy or page listener does after logging, by its name in the log. */
let reactions;

function hear(name, event) {
  log.push(name);
  reactions[name]?.(event);
}

const Spy = class extends Behavior.with({
  name: 'Spy',
  role: 'control',
  properties: { label: { type: 'string', description: 'Its name in the log.' } },
  inputs: ['ping'],
}) {
  onEvent(event) {
    hear(this.props.label, event);
  }
};
defineBehavior('spy', Spy);

const spy = (label, more = '') => behavior(`spy label="${label}" ${more}`);

function listen(target, name, capture = false) {
  const listener = (event) => hear(name, event);
  target.addEventListener('cgi-ping', listener, capture);
  afterTest(() => target.removeEventListener('cgi-ping', listener, capture));
}

const ping = (init) => new CustomEvent('cgi-ping', init);

let page;
beforeEach(async () => {
  [log, reactions] = [[], {}];
  page = await mount(
    scene(`${spy('root')}
      <cgi-node id="a">${spy('a1')}${spy('a2', 'capture')}
        <cgi-node id="b">${spy('b')}<cgi-node id="c">${spy('c')}</cgi-node></cgi-node>
        <div><cgi-node id="d">${spy('d')}</cgi-node></div>
      </cgi-node>`),
  );
});

describe('dispatch', () => {
  for (const [strategy, from, expected] of [
    ['direct', 'a', 'a:capture a:page a1 a2'],
    ['bubble', 'b', 'document:capture a:capture b:page b a:page a1 a2 root document'],
    ['tunnel', 'b', 'document:capture root a:capture a1 a2 b:page b'],
    ['broadcast', 'a', 'a:capture a:page a1 a2 a:capture b:page b a:capture c a:capture d'],
  ]) {
    it(`by ${strategy} reaches behaviors and page listeners in one order`, () => {
      listen(page.a, 'a:page');
      listen(page.a, 'a:capture', true);
      listen(page.b, 'b:page');
      listen(document, 'document');
      if (from === 'b') listen(document, 'document:capture', true);
      expect(page[from].dispatch('ping', { strategy })).to.include({ stopped: false });
      expect(log.join(' ')).to.equal(expected);
    });
  }

  it('bubbles by default, out of shadow roots too', async () => {
    const shadow = page.wrapper.appendChild(document.createElement('div')).attachShadow({
      mode: 'open',
    });
    shadow.append(page.scene);
    listen(document, 'document');
    page.c.dispatch('ping');
    expect(log.join(' ')).to.equal('c b a1 a2 root document');
  });

  it('gives both sides the name, detail, strategy and true target, and takes their replies', () => {
    listen(page.a, 'page');
    const seen = [];
    const note = (event) => event.reply(seen.push(event));
    reactions = { page: note, root: note };
    const { replies } = page.c.dispatch('ping', { detail: 7 });
    expect(replies).to.deep.equal([1, 2]);
    for (const { name, detail, strategy, node } of seen) {
      expect([name, detail, strategy, node === page.c.node]).to.deep.equal([
        'ping',
        7,
        'bubble',
        true,
      ]);
    }
  });

  for (const [who, method, expected] of [
    ['a1', 'stopPropagation', 'b page1 page2 a1 a2'],
    ['a1', 'stopImmediatePropagation', 'b page1 page2 a1'],
    ['page1', 'stopPropagation', 'b page1 page2 a1 a2'],
    ['page1', 'stopImmediatePropagation', 'b page1'],
  ]) {
    it(`obeys ${method}() from ${who}`, () => {
      listen(page.a, 'page1');
      listen(page.a, 'page2');
      listen(document, 'document');
      reactions[who] = (event) => event[method]();
      expect(page.b.dispatch('ping').stopped).to.equal(true);
      expect(log.join(' ')).to.equal(expected);
    });
  }

  it('ends a whole broadcast at a stop', () => {
    listen(page.b, 'page');
    reactions.page = (event) => event.stopPropagation();
    expect(page.a.dispatch('ping', { strategy: 'broadcast' }).stopped).to.equal(true);
    expect(log.join(' ')).to.equal('a1 a2 page b');
  });

  it('fixes its route at the start, and skips behaviors that are removed', () => {
    reactions.c = () => {
      page.a.firstElementChild.remove();
      page.a.insertAdjacentHTML('afterbegin', spy('late'));
      page.scene.append(page.c);
    };
    page.c.dispatch('ping');
    expect(log.join(' ')).to.equal('c b a2 root');
  });

  it('reaches a behavior that was added a moment ago', () => {
    page.c.insertAdjacentHTML('afterbegin', spy('new'));
    page.c.dispatch('ping', { strategy: 'direct' });
    expect(log).to.deep.equal(['new', 'c']);
  });

  it("uses the nearest ancestor's element for a node that has none", () => {
    const node = new Rect().append(new Spy({ label: 'bare' }));
    page.c.node.append(node);
    listen(page.c, 'page');
    reactions.page = (event) => expect(event.node === node).to.equal(true);
    node.dispatch('ping');
    expect(log.join(' ')).to.equal('page bare c b a1 a2 root');
  });

  it('keeps a nested dispatch of the same name apart', () => {
    reactions.c = () => page.d.dispatch('ping');
    page.c.dispatch('ping');
    expect(log.join(' ')).to.equal('c d a1 a2 root b a1 a2 root');
  });

  it('goes on after a behavior throws, and reports that once', async () => {
    reactions.b = () => {
      throw new Error('Oops');
    };
    page.c.dispatch('ping');
    page.b.dispatch('ping', { strategy: 'direct' });
    expect(log.join(' ')).to.equal('c b a1 a2 root b');
    await expectError('exception', 'type="spy"', 'onEvent() failed with this error: Oops');
  });

  it('refuses an unknown strategy', async () => {
    page.c.dispatch('ping', { strategy: 'buble' });
    expect(log).to.be.empty;
    await expectError('bad-value', 'Did you mean "bubble"?');
  });

  it('ends a cycle that branches at 64 deep, and works afterwards', async () => {
    reactions.c = () => [1, 2].forEach(() => page.c.dispatch('ping', { strategy: 'direct' }));
    page.c.dispatch('ping', { strategy: 'direct' });
    expect(log).to.have.length(64);
    await expectError('cycle', '64 deep');
    page.d.dispatch('ping', { strategy: 'direct' });
    expect(log.at(-1)).to.equal('d');
  });

  it('ends two handlers that answer each other', async () => {
    const answer = (heard, sent) =>
      chain(`event-handler event="${heard}"`, `dispatch event="${sent}"`);
    const { pair } = await mount(
      scene(`<cgi-node id="pair">${answer('tick', 'tock')}${answer('tock', 'tick')}</cgi-node>`),
    );
    pair.dispatch('tick');
    await expectError('cycle', '64 deep');
  });

  it('ends a cycle through a page listener before the browser gives up', async () => {
    listen(page.c, 'page');
    reactions.page = () => [1, 2].forEach(() => page.c.dispatch('ping', { strategy: 'direct' }));
    page.c.dispatch('ping', { strategy: 'direct' });
    await expectError('cycle', '32 deep');
  });
});

describe('a DOM event from the page', () => {
  it('that bubbles goes down to behaviors with capture, then up to the rest', () => {
    listen(page.a, 'a:page');
    listen(page.a, 'a:capture', true);
    page.b.dispatchEvent(ping({ bubbles: true }));
    expect(log.join(' ')).to.equal('a:capture a2 b a:page a1 root');
  });

  it('that does not bubble is direct, and carries its detail', () => {
    let heard;
    reactions.a1 = (event) => (heard = event);
    page.a.dispatchEvent(ping({ detail: 3 }));
    expect(log.join(' ')).to.equal('a1 a2');
    expect(heard).to.include({ name: 'ping', detail: 3, strategy: 'direct' });
  });

  it('is stopped for the page by a behavior', () => {
    listen(page.b, 'b:page');
    reactions.a2 = (event) => event.stopPropagation();
    page.b.dispatchEvent(ping({ bubbles: true }));
    expect(log).to.deep.equal(['a2']);
  });

  it('is heard once each time that it is dispatched', () => {
    const event = ping();
    page.d.dispatchEvent(event);
    page.d.dispatchEvent(event);
    page.c.dispatchEvent(event);
    expect(log).to.deep.equal(['d', 'd', 'c']);
  });

  it('is not stopped in a second dispatch by a stop in the first', () => {
    const event = ping({ bubbles: true });
    reactions.c = (heard) => heard.stopPropagation();
    page.c.dispatchEvent(event);
    page.d.dispatchEvent(event);
    expect(log.join(' ')).to.equal('a2 c a2 d a1 root');
  });

  it('starts at the nearest node when it comes from plain HTML', () => {
    page.d.parentElement.dispatchEvent(ping({ bubbles: true }));
    expect(log.join(' ')).to.equal('a2 a1 root');
  });

  it('reaches a scene in a shadow root, though it is not composed', async () => {
    const host = page.wrapper.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).append(page.scene);
    await settled();
    page.b.dispatchEvent(ping({ bubbles: true }));
    page.b.dispatchEvent(ping({ composed: true }));
    expect(log.join(' ')).to.equal('a2 b a1 root b');
  });

  it('that answers itself ends as a cycle', async () => {
    reactions.c = () => [1, 2].forEach(() => page.c.dispatchEvent(ping()));
    page.c.dispatchEvent(ping());
    expect((await takeErrors()).map(({ code }) => code)).to.deep.equal(['cycle']);
  });
});
