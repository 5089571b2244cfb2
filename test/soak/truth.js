import { expect } from 'chai';
import { TIME_ZONE } from './rig.js';

/** What the browser says by itself when a link or a context fails. */
const EXPECTED =
  /^WebSocket (connection|is already)|GPU stall|WebGLRenderer: Context|CONTEXT_LOST_WEBGL/;

const clockFormat = new Intl.DateTimeFormat('en', {
  timeZone: TIME_ZONE,
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
});

/** Whether a text starts with a word, or with a number as rounded there. */
function says(text, expected) {
  if (typeof expected === 'string') return text.startsWith(expected);
  const [number = '', decimals = ''] = /^-?\d+(?:\.(\d+))?/.exec(text.replaceAll(',', '')) ?? [];
  return !!number && Math.abs(number - expected) <= 0.5001 / 10 ** decimals.length;
}

async function shownBy(rig) {
  await rig.draw();
  const shown = await rig.call('shown');
  expect(shown.length, 'readings on the screen').to.be.above(4);
  return shown;
}

/** While all is well, each reading is the device's last. Only a simulator's may be marked instead. */
export async function expectTruth(rig, { expected }) {
  const shown = await shownBy(rig);
  const values = await rig.call('values');
  const wrong = shown
    .map((each) => ({ ...each, expected: expected(each.tag, rig.sent, values) }))
    .filter((each) => (each.marked ? rig.model : !says(each.text, each.expected)));
  expect(wrong, `what is shown wrongly: ${JSON.stringify(wrong)}`).to.deep.equal([]);
  const complaints = rig.complaints.splice(0).filter((text) => !EXPECTED.test(text));
  expect([...complaints, ...(await rig.call('takeErrors'))].join('\n')).to.equal('');
  return shown.length;
}

export async function expectAllMarked(rig) {
  const shown = await shownBy(rig);
  const unmarked = shown.filter(({ marked }) => !marked).map(({ tag }) => tag);
  expect(unmarked.join(), 'what looks good during a fault').to.equal('');
  return shown.length;
}

export async function expectLocalTime(rig) {
  await rig.leap(1000);
  await rig.draw();
  const text = await rig.call('clockText');
  const plain = (time) => time.replace(/\s/g, ' ');
  // The last leap may have crossed a second, with no frame since.
  const times = [rig.wall, rig.wall - 1000].map((time) => plain(clockFormat.format(time)));
  if (text) expect(plain(text)).to.be.oneOf(times);
}

/** The device has each command at most once, and none that the page has not owned up to. */
export function expectEachCommandOnce(received, audit) {
  expect(new Set(received).size, 'different commands in the log').to.equal(received.length);
  const left = audit.filter(({ status }) => status !== 'refused');
  expect(left.map(({ id }) => id)).to.include.members(received);
}
