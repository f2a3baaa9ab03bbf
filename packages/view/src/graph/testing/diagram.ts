import type { GraphWindow } from '../types.ts';

/** One line for each height: notes, then a column a lane with `T1|` for a turn frame, then the edges in. */
export function diagram({ cards, notes, frames, lanes, edges }: GraphWindow): string {
  const columns = [...new Set(lanes.map((lane) => lane.x))].sort((a, b) => a - b);
  const lines = [...new Set(cards.map((card) => card.y))].map((y) => {
    const row = cards.filter((card) => card.y === y);
    const ids = row.map((card) => card.stepId);
    const cells = columns.map((x) => {
      const own = row.find((each) => each.x >= x && each.x < x + 100);
      const frame = frames.find((each) => Math.abs(each.x - x) < 20 && each.y < y && y < each.y + each.height);
      const passing = lanes.some((lane) => lane.x === x && lane.y <= y && y < lane.y + lane.height);
      return `${frame ? `T${frame.turn}|` : '   '}${own && own.x > x ? '  ' : ''}${own?.stepId ?? (passing ? ':' : '')}`;
    });
    const beside = notes.filter((note) => ids.includes(note.stepId)).map((note) => `(${note.type})`);
    const into = edges
      .filter((edge) => ids.includes(edge.to.stepId))
      .map((edge) => `${edge.from.stepId} ${edge.basis === 'recorded' ? '-' : '~'}${edge.role}>`);
    return [beside.join('').padEnd(10), ...cells.map((cell) => cell.padEnd(12)), into.join(' ')].join('').trimEnd();
  });
  return `\n${lines.join('\n')}\n`;
}
