import type { Box, PictureNode } from './reply.ts';

export const NODE = { width: 192, height: 44 } as const;
export const ROUTE = { width: 172, height: 26 } as const;
const HEADING = 28;
/** Between nodes, between boxes, before a route and after it. */
const [NODE_GAP, BOX_GAP, BEFORE, AFTER] = [6, 14, 40, 24];
/** Before a route at hop 0, for the lines that come round to it. */
const LOOP = 20;
const COLUMN = NODE.width + BEFORE + ROUTE.width + AFTER;

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface PlacedNode extends Point {
  readonly node: PictureNode;
  readonly box: Box;
}

/** From a node to a box's route, or from that to one of its own nodes. */
interface Line {
  readonly d: string;
  readonly box: Box;
  readonly node: PictureNode;
  readonly isInward: boolean;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly columns: readonly { readonly hop: number; readonly x: number; readonly count: number }[];
  readonly nodes: readonly PlacedNode[];
  readonly routes: readonly (Point & { readonly box: Box })[];
  readonly lines: readonly Line[];
}

function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** Hops are columns, with each store or start in the gap before the sessions that it reaches. `y` is a top edge. */
export function layoutOf(boxes: readonly Box[]): Layout {
  const columns = new Map<number, { hop: number; x: number; count: number; bottom: number }>();
  const nodes: PlacedNode[] = [];
  const routes: Layout['routes'][number][] = [];
  const margin = boxes.some(({ hop, from }) => hop === 0 && from.length > 0) ? LOOP + ROUTE.width + AFTER : 0;
  for (const box of boxes) {
    const column = columns.get(box.hop) ?? {
      hop: box.hop,
      x: margin + columns.size * COLUMN,
      count: 0,
      bottom: HEADING - BOX_GAP,
    };
    const [{ x }, top] = [column, column.bottom + BOX_GAP];
    const height = box.nodes.length * (NODE.height + NODE_GAP) - NODE_GAP;
    nodes.push(...box.nodes.map((node, at) => ({ node, box, x, y: top + at * (NODE.height + NODE_GAP) })));
    if (box.from.length > 0) routes.push({ box, x: x - AFTER - ROUTE.width, y: top + (height - ROUTE.height) / 2 });
    columns.set(box.hop, { ...column, count: column.count + box.count, bottom: top + height });
  }
  const height = Math.max(0, ...Array.from(columns.values(), ({ bottom }) => bottom));
  let hasDetour = false;

  const lines = routes.flatMap(({ box, x, y }) => {
    const [left, right] = [x, x + ROUTE.width].map((edge) => ({ x: edge, y: y + ROUTE.height / 2 })) as [Point, Point];
    return nodes.flatMap(({ node, ...at }): Line[] => {
      const middle = at.y + NODE.height / 2;
      if (at.box === box) return [{ box, node, isInward: false, d: curve(right, { x: at.x, y: middle }) }];
      if (!box.from.includes(node.index)) return [];
      if (box.hop === 0) {
        // From a session above it in the first column. The table names any other.
        if (at.box.hop > 0 || at.y > y) return [];
        return [
          {
            box,
            node,
            isInward: true,
            d: `M${at.x} ${middle}H${LOOP}Q1 ${middle} 1 ${(middle + left.y) / 2}T${LOOP} ${left.y}`,
          },
        ];
      }
      const start = { x: at.x + NODE.width, y: middle };
      if (left.x - start.x <= BEFORE) return [{ box, node, isInward: true, d: curve(start, left) }];
      // From a session that a longer route exposed sooner: below the columns between, or it would seem to come from them.
      hasDetour = true;
      const [down, up] = [start.x + BEFORE - 8, left.x - BEFORE + 8].map((x) => ({ x, y: height + 12 })) as [
        Point,
        Point,
      ];
      return [{ box, node, isInward: true, d: `${curve(start, down)}H${up.x}${curve(up, left)}` }];
    });
  });
  const width = margin + (columns.size - 1) * COLUMN + NODE.width;
  return { width, height: height + (hasDetour ? 14 : 0), columns: [...columns.values()], nodes, routes, lines };
}

/** The node that an arrow key leads to. */
export function beside({ nodes }: Layout, from: PlacedNode, key: string): PlacedNode | undefined {
  const [across, down] = [
    Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'),
    Number(key === 'ArrowDown') - Number(key === 'ArrowUp'),
  ];
  return nodes
    .filter(({ x, y }) => x === from.x + across * COLUMN && (across !== 0 || (y - from.y) * down > 0))
    .sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y))[0];
}
