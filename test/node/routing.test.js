import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { RoutePlan } from '../../dist/lib/components/pipe/routing/route-plan.js';

const RADIUS = 5;
const TEXTS = [0, 72].map((reach) => ({ width: 66, height: 28, margin: 3, reach }));
const FIRST_LINE = 100;

const boxAt = (x, y, width = 100, height = 120) => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});
const grow = ({ left, top, right, bottom }, by) =>
  boxAt(left - by, top - by, right - left + 2 * by, bottom - top + 2 * by);
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Ports a little inside each side, as a symbol has them. */
function portsOf({ left, top, right, bottom }) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [
    { name: 'right', x: right - 10, y, direction: 0 },
    { name: 'bottom', x, y: bottom - 10, direction: 1 },
    { name: 'left', x: left + 10, y, direction: 2 },
    { name: 'top', x, y: top + 10, direction: 3 },
  ];
}

/** An end is `{ symbol, port }`, `{ symbol }` for any port, or `{ line }` for a tee. */
function requestOf({ boxes }, { from, to, via = [], hasText = false }) {
  const ends = [from, to].map(({ symbol, port, line }) => {
    if (line !== undefined) return { line: FIRST_LINE + line };
    const box = boxes[symbol];
    const ports = box && portsOf(box).filter(({ name }) => !port || name === port);
    return box && { owner: symbol, box, ports };
  });
  const style = { kind: 'pipe', radius: RADIUS, drawnRadius: RADIUS, spacing: 8 };
  return ends.every(Boolean)
    ? { ...style, ends, points: via, texts: hasText ? TEXTS : [] }
    : undefined;
}

/** Tells a plan about a plant, and returns the result for each line. */
function apply(plan, plant) {
  const { boxes, lines, order = [...lines.keys()] } = plant;
  plan.setOrder(order.map((i) => FIRST_LINE + i));
  boxes.forEach((box, id) => plan.setObstacle(id, box));
  lines.forEach((line, i) => plan.setLine(FIRST_LINE + i, line && requestOf(plant, line)));
  const changed = plan.update();
  return { changed, results: lines.map((_, i) => plan.resultOf(FIRST_LINE + i)) };
}

const route = (plant) => apply(new RoutePlan(), plant).results;
const cornersOf = ({ route: { points } }) => points.flatMap(({ x, y }) => [x, y]);

const segmentsOf = (points = []) =>
  points.slice(1).map((b, i) => {
    const a = points[i];
    const box = boxAt(
      Math.min(a.x, b.x),
      Math.min(a.y, b.y),
      Math.abs(a.x - b.x),
      Math.abs(a.y - b.y),
    );
    return { ...box, isVertical: a.x === b.x };
  });
const isOn = ({ x, y }, points) =>
  segmentsOf(points).some((each) => overlap(grow(each, 1e-6), boxAt(x, y, 0, 0)));

const SYMBOLS = 12;
const LINES = 10;
/** Each symbol lies somewhere in a cell of its own. `slack` is the least distance between symbols. */
const anyBox = (id, slack) =>
  fc
    .tuple(
      fc.nat(90),
      fc.nat(90),
      fc.integer({ min: 40, max: 110 }),
      fc.integer({ min: 40, max: 110 }),
    )
    .map(([x, y, width, height]) =>
      boxAt((id % 4) * (200 + slack) + x, Math.floor(id / 4) * (200 + slack) + y, width, height),
    );
const anyPort = fc.record({
  symbol: fc.nat(SYMBOLS - 1),
  port: fc.constantFrom(undefined, 'left', 'right', 'top', 'bottom'),
});
const anyEnd = fc.oneof({ weight: 5, arbitrary: anyPort }, fc.record({ line: fc.nat(LINES - 1) }));
const anyPoint = fc.record({ x: fc.nat(900), y: fc.nat(700) });
const anyLine = fc
  .record({
    from: anyEnd,
    to: anyEnd,
    via: fc.oneof({ weight: 5, arbitrary: fc.constant([]) }, fc.array(anyPoint, { maxLength: 2 })),
    hasText: fc.boolean(),
  })
  .filter(({ from, to }) => from.symbol !== to.symbol || from.line !== to.line);
const anyPlant = (slack, line = anyLine) =>
  fc.record({
    boxes: fc.tuple(...Array.from({ length: SYMBOLS }, (_, id) => anyBox(id, slack))),
    lines: fc.array(line, { minLength: LINES, maxLength: LINES }),
  });

const RUNS = Number(process.env.RUNS ?? 25);
const forAll = (...args) => fc.assert(fc.property(...args), { seed: 20, numRuns: RUNS });

describe('a route', () => {
  const pair = (second, ...others) => ({
    boxes: [boxAt(0, 0), second, ...others],
    lines: [{ from: { symbol: 0, port: 'right' }, to: { symbol: 1, port: 'left' } }],
  });

  it('is straight between ports that face each other, also if they touch or are slightly out of line', () => {
    expect(cornersOf(route(pair(boxAt(200, 0)))[0])).to.deep.equal([90, 60, 210, 60]);
    expect(cornersOf(route(pair(boxAt(200, 1.5)))[0])).to.deep.equal([90, 60, 210, 60]);
    expect(cornersOf(route(pair(boxAt(95, 0)))[0])).to.deep.equal([90, 60, 105, 60]);
  });

  it('bends halfway between its ends', () => {
    const corners = [90, 60, 200, 60, 200, 260, 310, 260];
    expect(cornersOf(route(pair(boxAt(300, 200)))[0])).to.deep.equal(corners);
  });

  it('has one bend and no kink to a port that is just beside the box where it starts', () => {
    for (const x of [106, 111]) {
      const [found] = route({
        boxes: [boxAt(0, 200), boxAt(x - 50, 0)],
        lines: [{ from: { symbol: 0, port: 'right' }, to: { symbol: 1, port: 'bottom' } }],
      });
      expect(cornersOf(found)).to.deep.equal([90, 260, x, 260, x, 110]);
    }
  });

  it('goes round a long wall, and through a gap that is only just wide enough', () => {
    const [round] = route(pair(boxAt(400, 0), boxAt(200, -2000, 20, 4000)));
    expect(round.route.points.some(({ y }) => Math.abs(y) > 2000)).to.equal(true);
    const walls = [boxAt(200, -9000, 20, 9200), boxAt(200, 211, 20, 9000)];
    const [through] = route(pair(boxAt(400, 0), ...walls));
    expect(Math.max(...through.route.points.map(({ y }) => y))).to.be.within(205, 206);
  });

  it('does not exist to a port that is covered or walled in', () => {
    const ring = [boxAt(300, -60, 300, 20), boxAt(300, 160, 300, 20)];
    ring.push(boxAt(300, -60, 20, 240), boxAt(580, -60, 20, 240));
    for (const others of [[boxAt(360, 30, 60, 60)], ring])
      expect(route(pair(boxAt(400, 0), ...others))[0].route.failure).to.equal('blocked');
  });

  it('does not cross itself to turn at a waypoint', () => {
    const [{ route: found }] = route({
      boxes: [boxAt(400, 500), boxAt(20, 40)],
      lines: [
        {
          from: { symbol: 0, port: 'left' },
          to: { symbol: 1, port: 'top' },
          via: [{ x: 0, y: 610 }],
        },
      ],
    });
    const segments = segmentsOf(found.points);
    expect(segments.filter((a) => segments.some((b) => overlap(a, b)))).to.be.empty;
  });

  it('ends on a line that comes later, but not on one that ends on it', () => {
    const plant = pair(boxAt(400, 0), boxAt(200, 200));
    plant.lines.unshift({ from: { symbol: 2, port: 'top' }, to: { line: 1 } });
    expect(cornersOf(route(plant)[0])).to.deep.equal([250, 210, 250, 60]);
    plant.lines[1].to = { line: 0 };
    expect(route(plant).map((each) => each.route.failure)).to.have.members(['cycle', 'waiting']);
  });
});

describe('the routes of any plant', () => {
  const forAllRoutes = (check) =>
    forAll(anyPlant(12), (plant) => {
      const results = route(plant);
      const routed = plant.lines
        .map((line, i) => ({ ...line, ...results[i].route, ...results[i].details }))
        .filter(({ points }) => points);
      for (const line of routed) check(line, { ...plant, results, routed });
    });

  it('run at right angles from end to end, through their waypoints', () => {
    forAllRoutes(({ points, from, to, via, ports }, { boxes, results }) => {
      for (const { left, top, right, bottom } of segmentsOf(points))
        expect((left === right) !== (top === bottom)).to.equal(true);
      for (const point of via) expect(isOn(point, points)).to.equal(true);
      for (const [i, end] of [from, to].entries()) {
        const point = points.at(-i);
        if (end.line !== undefined) {
          expect(isOn(point, results[end.line].route.points)).to.equal(true);
          continue;
        }
        const name = end.port ?? ports[i].name;
        const port = portsOf(boxes[end.symbol]).find((each) => each.name === name);
        expect(Math.hypot(point.x - port.x, point.y - port.y)).to.be.at.most(2);
      }
    });
  });

  it("enter a symbol's box only on the straight lead to a port", () => {
    forAllRoutes(({ points, from, to }, { boxes }) => {
      const segments = segmentsOf(points);
      for (const [i, segment] of segments.entries()) {
        for (const [id, box] of boxes.entries()) {
          const isLead =
            (!i && id === from.symbol) || (i === segments.length - 1 && id === to.symbol);
          if (!isLead) expect(overlap(segment, box), `symbol ${id}`).to.equal(false);
        }
      }
    });
  });

  it('do not lie on each other, unless they come from one port, and one has a gap where they cross', () => {
    forAllRoutes((line, { routed }) => {
      for (const other of routed.filter((each) => each !== line)) {
        const keys = ({ ports }) => ports.filter(Boolean).map(({ owner, name }) => owner + name);
        if (keys(line).some((key) => keys(other).includes(key))) continue;
        let start = 0;
        for (const a of segmentsOf(line.points)) {
          for (const b of segmentsOf(other.points)) {
            const widened = a.isVertical
              ? { ...a, left: a.left - 2 * RADIUS, right: a.right + 2 * RADIUS }
              : { ...a, top: a.top - 2 * RADIUS, bottom: a.bottom + 2 * RADIUS };
            if (a.isVertical === b.isVertical) expect(overlap(widened, b)).to.equal(false);
            else if (a.isVertical && overlap(a, b)) {
              const places = [start + b.top - a.top, start + a.bottom - b.top];
              const isInGap = (at) => line.gaps.some(([from, to]) => from < at && at < to);
              expect(places.some(isInGap)).to.equal(true);
            }
          }
          start += a.right - a.left + a.bottom - a.top;
        }
      }
    });
  });

  it('keep their text off every symbol, line and other text', () => {
    forAllRoutes((line, { boxes, routed }) => {
      if (!line.text) return;
      const lines = routed
        .flatMap(({ points }) => segmentsOf(points))
        .map((each) => grow(each, RADIUS));
      const texts = routed.flatMap((other) => (other !== line && other.text?.box) || []);
      expect([...boxes, ...lines, ...texts].filter((box) => overlap(box, line.text.box))).to.be
        .empty;
    });
  });

  it('keep their text nearer to them than to any other line', () => {
    const distance = (a, b) =>
      Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
    forAllRoutes((line, { routed }) => {
      if (!line.text) return;
      const distanceTo = ({ points }) =>
        Math.min(...segmentsOf(points).map((each) => distance(each, line.text.box)));
      for (const other of routed) expect(distanceTo(other)).to.be.at.least(distanceTo(line));
    });
  });

  it('exist between symbols that have room round them', () => {
    const between = fc
      .record({ from: anyPort, to: anyPort })
      .filter(({ from, to }) => from.symbol !== to.symbol);
    forAll(anyPlant(90, between), (plant) => {
      expect(route(plant).filter((each) => each.route.failure)).to.be.empty;
    });
  });

  it('are after any changes the same as those of a new plan, and each change is announced', () => {
    const anyChange = fc.oneof(
      fc
        .nat(SYMBOLS - 1)
        .chain((id) =>
          fc.record({ id: fc.constant(id), box: fc.option(anyBox(id, 0), { nil: undefined }) }),
        ),
      fc.record({ index: fc.nat(LINES - 1), line: fc.option(anyLine, { nil: undefined }) }),
      fc.record({ order: fc.shuffledSubarray([...Array(LINES).keys()], { minLength: LINES }) }),
    );
    forAll(anyPlant(12), fc.array(anyChange, { minLength: 4, maxLength: 8 }), (first, changes) => {
      const plan = new RoutePlan();
      let plant = first;
      let before = apply(plan, plant).results;
      for (const { id, box, index, line, order } of changes) {
        if (order) plant = { ...plant, order };
        else if (id === undefined) plant = { ...plant, lines: plant.lines.with(index, line) };
        else plant = { ...plant, boxes: plant.boxes.with(id, box) };
        const { results, changed } = apply(plan, plant);
        expect(results).to.deep.equal(route(plant));
        for (const [i, result] of results.entries())
          if (result && !changed.has(FIRST_LINE + i)) expect(result).to.deep.equal(before[i]);
        before = results;
      }
    });
  });
});
