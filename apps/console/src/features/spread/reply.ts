import { formatTime } from '@acs/text';
import type { InferResponseType } from 'hono/client';
import type { api } from '#shared/api.ts';

export type SpreadReply = InferResponseType<typeof api.spread.$get, 200>;
export type Item = SpreadReply['items'][number];
export type Way = NonNullable<Item['earlier']>;
export type Box = SpreadReply['picture'][number];
export type PictureNode = Box['nodes'][number];

export const PAGE_SIZE = 50;

export const timeText = (ms: number | null): string =>
  ms === null ? 'Time not recorded' : formatTime(BigInt(ms) * 1_000_000n, { precision: 'ms' });

/** What stands for a node in the URL. */
export const nameOf = ({ session, index }: PictureNode): string => session?.key ?? `${index}`;

export const holds = ({ index, count }: Pick<PictureNode, 'index' | 'count'>, place: number): boolean =>
  place >= index && place < index + count;

/** A stretch of the list, and the places of the sessions on the route to it. */
export interface Selection extends Pick<PictureNode, 'index' | 'count'> {
  readonly path: readonly number[];
}

export function selectionIn(
  { items, picture }: SpreadReply,
  offset: number,
  name: string | undefined,
): Selection | null {
  const row = items.findIndex(({ key }) => key === name);
  if (row >= 0) return { index: offset + row, count: 1, path: items[row]?.path ?? [] };
  const node = picture.flatMap(({ nodes }) => nodes).find((each) => nameOf(each) === name);
  return node ? { index: node.index, count: node.count, path: [] } : null;
}
