import { behavior, button, chain, element, on, text } from '../support.js';

const count = (tag, change) => behavior(`change-value tag="${tag}" ${change}`);

/** A node notes its turn when it hears the event, and lights once the steps have come that far. */
function node(name, x, y, ...children) {
  const turn = `turn/${name}`;
  const lit = `tag('${turn}') > 0 &amp;&amp; tag('step') >= tag('${turn}')`;
  return element(
    `cgi-node id="${name}" x="${x}" y="${y}"`,
    element(`cgi-tag name="${turn}" value="0"`),
    element(`cgi-path d="M0 0L${-x} ${-y}" stroke="var(--cgi-line)" hidden="${name === 'A'}"`),
    ...children,
    element(
      'cgi-circle r="18" stroke="var(--cgi-line)"',
      chain(`expression formula="${lit} ? 'gold' : 'white'"`, 'set property="fill"'),
    ),
    text(
      'fill="black"',
      chain(`expression formula="${lit} ? tag('${turn}') : '${name}'"`, 'set property="text"'),
    ),
    on('reset', count(turn, 'value="0"')),
    on(
      'ping',
      count('heard', 'mode="relative" value="1"'),
      behavior(`change-value id="note-${name}" tag="${turn}"`),
    ),
    behavior(`bind tag="heard" target="#note-${name}" property="value"`),
  );
}

export default {
  title: 'Examples/Strategies',
  argTypes: {
    strategy: { control: 'inline-radio', options: ['direct', 'bubble', 'tunnel', 'broadcast'] },
    from: { control: 'inline-radio', options: [...'ABCDEF'] },
  },
  // Its docs page is Event strategies. Controls there could not reach a story in a frame.
  tags: ['!autodocs'],
  // The stories share their ids, so each gets a frame of its own on the docs page.
  parameters: { docs: { story: { inline: false, height: '340px' } } },
  render: ({ strategy, from }) =>
    element(
      'cgi-scene width="300" height="280" label="A tree of six nodes"',
      ...['heard', 'step'].map((name) => element(`cgi-tag name="${name}" value="0"`)),
      node(
        'A',
        150,
        25,
        node('B', -60, 55, node('D', -45, 55), node('E', 45, 55, node('F', 0, 55))),
        node('C', 60, 55),
      ),
      element(
        'cgi-node y="80"',
        button(
          0,
          `Send to ${from}`,
          count('heard', 'value="0"'),
          count('step', 'value="1"'),
          behavior('dispatch event="reset" strategy="broadcast" target="#A"'),
          behavior(`dispatch event="ping" strategy="${strategy}" target="#${from}"`),
        ),
        button(2, 'Next step', count('step', 'mode="relative" value="1"')),
      ),
    ),
};

/** Send the event, then step along its route. */
export const Direct = { args: { strategy: 'direct', from: 'E' } };
export const Bubble = { args: { strategy: 'bubble', from: 'E' } };
export const Tunnel = { args: { strategy: 'tunnel', from: 'E' } };
export const Broadcast = { args: { strategy: 'broadcast', from: 'B' } };
