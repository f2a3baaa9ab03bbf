/** Pixels. Sizes are fixed here, so that nothing has to be measured in a browser. */
export const CARD_HEIGHT = 34;
export const STRIP_HEIGHT = 24;
export const NOTE_LINE_HEIGHT = 15;
export const NOTE_PADDING = 5;
export const MARGIN = 12;
export const ROW_GAP = 18;
export const LABELLED_ROW_GAP = 32;
export const LABEL_HEIGHT = 15;
export const FRAME_PADDING = 10;
export const FRAME_HEAD = 18;
/** A rejected request stands clear of the spine, since it is no part of the agent's sequence. */
export const REJECTED_INDENT = 36;

/** Edges that skip rows run in tracks left of their lane. */
export const trackOffset = (track: number): number => 17 + 7 * track;
const CHANNEL_WIDTH = 48;

export interface Columns {
  readonly noteWidth: number;
  readonly cardWidth: number;
  readonly laneX: (lane: number) => number;
  readonly width: number;
}

/** Two lanes fit beside both side panes at 1440 px; a single lane uses the room for longer names. */
export function columnsFor(laneCount: number): Columns {
  const [noteWidth, cardWidth] = laneCount > 1 ? [124, 252] : [172, 360];
  const laneX = (lane: number): number => MARGIN + noteWidth + CHANNEL_WIDTH + lane * (cardWidth + CHANNEL_WIDTH);
  return { noteWidth, cardWidth, laneX, width: laneX(laneCount - 1) + cardWidth + MARGIN };
}
