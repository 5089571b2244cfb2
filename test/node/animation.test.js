import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Model } from 'cgi-elements/core';
import { hearing, make, nodeWith, takeProblems, world } from './support.js';

const COMMANDS = ['play', 'restart', 'pause', 'reverse', 'stop', 'seek'];

/** A node whose x is bound to 7, and animated from 0 to 160 in 160 ms. */
function animated(props = {}, keyframes = {}) {
  const animation = make(
    'animation',
    { duration: 160, ...props },
    make('keyframes', { property: 'x', values: '0 160', ...keyframes }),
  );
  const [bound, handler] = [make('bind', { value: 7, property: 'x' }), hearing('animation')];
  const commands = COMMANDS.map((command) =>
    make('event-handler', { event: command }, make('play-animation', { command, position: 0.25 })),
  );
  const node = nodeWith(animation, bound, handler, ...commands);
  /** Runs commands and waits, and gives x after each. */
  const script = (...steps) =>
    steps.map((step) => {
      if (typeof step === 'string') node.dispatch(step);
      else world.clock.advance(step);
      return Math.round(node.props.x);
    });
  return { node, animation, bound, script, phases: () => handler.heard.map(({ phase }) => phase) };
}

describe('an animation', () => {
  it('overrides a bound property while it runs, then hands back its live value, and sleeps', () => {
    const { script, bound, phases } = animated();
    expect(script(0, 'play', 48)).to.deep.equal([7, 0, 48]);
    bound.set('value', 9);
    expect(script(0, 96, 32)).to.deep.equal([48, 144, 9]);
    expect([phases(), world.clock.pending]).to.deep.equal([['started', 'finished'], 0]);
  });

  for (const [props, steps, expected] of [
    [{}, ['play', 32, 'pause', 320, 'play', 32, 'stop'], [0, 32, 32, 32, 32, 64, 7]],
    [{}, ['play', 96, 'reverse', 32, 'restart', 16], [0, 96, 96, 64, 0, 16]],
    [{}, ['reverse', 32, 160], [160, 128, 7]],
    [{}, ['seek', 160, 'play', 16], [40, 40, 40, 56]],
    [{ hold: true }, ['play', 320, 'reverse', 320, 'stop'], [0, 160, 160, 0, 7]],
    [{ repeat: 2 }, ['play', 192, 160], [0, 32, 7]],
    [{ loop: true, alternate: true }, ['play', 192, 160], [0, 128, 32]],
    [{ playing: true, speed: 2 }, [32], [64]],
  ]) {
    it(`with ${JSON.stringify(props)} follows ${steps.join(' ')}`, () => {
      expect(animated(props).script(...steps)).to.deep.equal(expected);
    });
  }

  it('passes its keyframes at their times, and rests outside them', () => {
    const { script, node } = animated({}, { values: '10 50 30', times: '0.2 0.4 0.8' });
    expect(script('play', 48, 48, 48)).to.deep.equal([10, 30, 40, 30]);
    expect(node.mark).to.equal(undefined);
  });

  it('changes speed with no jump', () => {
    const { script, animation } = animated({ playing: true });
    script(32);
    animation.set('speed', 0.5);
    expect(script(0, 32)).to.deep.equal([32, 48]);
  });

  it('ends on time with no frames, where nothing can be seen', () => {
    const finished = hearing('animation', make('check-animation'));
    const { script, node } = animated();
    node.append(finished);
    world.scene.motion = false;
    expect(script('play', 159)).to.deep.equal([160, 160]);
    expect([finished.heard.length, world.clock.pending]).to.deep.equal([0, 1]);
    script(1);
    expect(finished.heard).to.have.length(1);
  });

  it('asks for no frames while its target is not there', () => {
    const { animation } = animated({ playing: true, loop: true }, { target: null });
    world.clock.advance(32);
    expect(world.clock.pending).to.equal(0);
    const target = nodeWith();
    animation.childObjects[0].set('target', target);
    world.clock.advance(16);
    expect(target.props.x).to.be.closeTo(48, 1e-6);
  });

  it('comes back from hiding its own node', () => {
    const blink = make(
      'animation',
      { duration: 160, loop: true, playing: true },
      make('expression', { formula: 'input > 0.5' }, make('set', { property: 'hidden' })),
    );
    const node = nodeWith(blink);
    expect([96, 96].map((wait) => world.clock.advance(wait) ?? node.props.hidden)).to.deep.equal([
      true,
      false,
    ]);
  });

  it('that a doubtful reading has stopped marks its node', () => {
    const { node, animation } = animated({ loop: true });
    const running = make(
      'value',
      { value: false },
      make('set', { target: animation, property: 'playing' }),
    );
    node.append(running);
    expect(node.mark).to.equal(undefined);
    running.set('quality', 'stale');
    expect(node.mark.quality).to.equal('stale');
  });

  it('with a clip is a mistake once it is moved out of its model', async () => {
    const animation = make('animation', { clip: 'wave' });
    world.root.append(new Model({ src: 'arm.glb' }).append(animation));
    expect(await takeProblems()).to.deep.equal([]);
    nodeWith().append(animation);
    const [{ message }] = await takeProblems();
    expect(message).to.equal('clip: put the animation directly in a <cgi-model>.');
  });
});

describe('jump-to-keyframe', () => {
  it('holds an animation where a number says, with the quality and range of that', () => {
    const { node } = animated();
    const source = make('value', { value: 5 }, make('jump-to-keyframe', { min: 0, max: 10 }));
    node.append(source);
    expect([node.props.x, node.mark]).to.deep.equal([80, undefined]);
    source.set('value', 12);
    expect([node.props.x, node.mark.range]).to.deep.equal([160, 'over']);
    source.set('value', NaN);
    expect(node.blank).to.equal(true);
    source.remove();
    expect([node.props.x, node.blank]).to.deep.equal([7, false]);
  });

  it('works when it comes before its animation', () => {
    const node = nodeWith(
      make('value', { value: 0.5 }, make('jump-to-keyframe')),
      make('animation', {}, make('keyframes', { property: 'x', values: '0 10' })),
    );
    expect(node.props.x).to.equal(5);
  });

  it('inside its own animation ends as a cycle', async () => {
    nodeWith(make('animation', {}, make('jump-to-keyframe')));
    expect((await takeProblems()).map(({ code }) => code)).to.deep.equal(['cycle']);
  });
});
