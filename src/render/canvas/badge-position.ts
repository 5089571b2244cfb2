import { area, type Box, box, intersection, type Point } from '../../nodes/box.js';

/**
 * Finds a box of a given size beside a subject, inside the pane. The box covers as little as possible
 * of the subject, then as little as possible of the obstacles, and is then nearest to `anchor`.
 */
export function boxBeside(
  subject: Box,
  size: Point,
  { anchor, pane, obstacles }: { anchor: Point; pane: Box; obstacles: readonly Box[] },
): Box {
  const { left, top, right, bottom } = subject;
  const lefts = [anchor.x - size.x / 2, right, left - size.x, left, right - size.x];
  const tops = [top - size.y, anchor.y - size.y / 2, bottom, top, bottom - size.y];
  const candidates = tops.flatMap((y) =>
    lefts.map((x) => {
      const insideX = Math.max(pane.left, Math.min(x, pane.right - size.x));
      const insideY = Math.max(pane.top, Math.min(y, pane.bottom - size.y));
      return box(insideX, insideY, insideX + size.x, insideY + size.y);
    }),
  );
  const ranked = candidates.map((candidate) => {
    const covers = (other: Box) => Math.round(area(intersection(candidate, other)));
    return {
      candidate,
      ofSubject: covers(subject),
      ofObstacles: obstacles.reduce((sum, obstacle) => sum + covers(obstacle), 0),
      distance: Math.hypot(
        candidate.left + size.x / 2 - anchor.x,
        candidate.top + size.y / 2 - anchor.y,
      ),
    };
  });
  ranked.sort(
    (a, b) => a.ofSubject - b.ofSubject || a.ofObstacles - b.ofObstacles || a.distance - b.distance,
  );
  return ranked[0]!.candidate;
}
