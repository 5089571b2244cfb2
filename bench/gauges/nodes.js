/** Times a scene of some nodes, each with a behavior that hears a broadcast. In milliseconds. */
export async function timeNodes(count) {
  const { Behavior, defineBehavior, settled } = await import('./cgi.js');
  let heard = 0;
  const meta = { name: 'Count', role: 'control', inputs: ['ping'] };
  defineBehavior(
    'count-pings',
    class extends Behavior.with(meta) {
      onEvent() {
        heard++;
      }
    },
  );
  const node = (
    _,
    i,
  ) => `<cgi-rect x="${(i % 100) * 10}" y="${Math.floor(i / 100) * 10}" width="8" height="8">
    <cgi-behavior type="count-pings"></cgi-behavior></cgi-rect>`;
  const markup = `<cgi-scene width="1000" height="1000">${Array.from({ length: count }, node).join('')}</cgi-scene>`;

  async function timed(work) {
    const started = performance.now();
    work();
    await settled();
    return performance.now() - started;
  }

  const rounds = [];
  for (let round = 0; round < 5; round++) {
    const parse = await timed(() => (document.body.innerHTML = markup));
    const scene = document.body.firstChild;
    const broadcast = await timed(() => scene.dispatch('ping', { strategy: 'broadcast' }));
    const removal = await timed(() => [...scene.children].forEach((child) => child.remove()));
    rounds.push({ parse, broadcast, removal });
  }
  if (heard !== rounds.length * count) throw new Error(`Only ${heard} heard the broadcast.`);
  return rounds;
}
