import type { Point } from './types.ts';

const RADIUS = 10;
/** The length of a rounded corner of radius 1. */
const CORNER_LENGTH = 1.623;
const ARROW = 6;

const towards = (from: Point, to: Point, distance: number): Point => ({
  x: from.x + Math.sign(to.x - from.x) * distance,
  y: from.y + Math.sign(to.y - from.y) * distance,
});
const length = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
/** On the middle of a pixel, so that a thin line is sharp. */
const at = ({ x, y }: Point): string => `${x + 0.5} ${y + 0.5}`;

/** SVG path data for points joined by horizontal and vertical lines, stopping short of the arrow head. */
export function roundedPath(points: readonly Point[]): string {
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (!after) return `L${at(towards(point, before, ARROW))}`;
    const radius = Math.min(RADIUS, length(before, point) / 2, length(point, after) / 2);
    return `L${at(towards(point, before, radius))}Q${at(point)} ${at(towards(point, after, radius))}`;
  });
  return parts.join('');
}

export function arrowPath(points: readonly Point[]): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const { x, y } = towards(tip, before, ARROW + 1);
  const [dx, dy] = x === tip.x ? [3.5, 0] : [0, 3.5];
  return `M${at(tip)}L${at({ x: x + dx, y: y + dy })}L${at({ x: x - dx, y: y - dy })}Z`;
}

/** Sets the dashes of a downward track by height, so that edges which share it do not fill each other's gaps. */
export function dashOffset([start, corner]: readonly Point[]): number {
  if (!start || !corner || start.y !== corner.y) return 0;
  const radius = Math.min(RADIUS, length(start, corner) / 2);
  return corner.y + radius - (length(start, corner) + (CORNER_LENGTH - 1) * radius);
}
