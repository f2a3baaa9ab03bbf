export { escapeText, quotedText, sentenceText } from './text/escape.ts';
export { formatBytes, formatCount, formatDuration, formatTime, millisBetween, plural } from './text/format.ts';
export { isMixedScript } from './text/mixed-script.ts';
export { revealText, type Segment } from './text/reveal.ts';
export * from './text/words.ts';
