export { quoteOrNull, type Range, type Slice, slice, textPart } from './bounds.ts';
export { type Decoded, decoded, decodedText, type Stretch } from './decoded.ts';
export { codePointHex, escapeText, HIDDEN, quotedText, sentenceText } from './escape.ts';
export { findableText, formsToFind, isPlainText, VALUE_FORMS, wordsOf } from './findable.ts';
export { formatBytes, formatCount, formatDuration, formatTime, millisBetween, plural } from './format.ts';
export { below, type Leaf, leavesOf } from './json-leaves.ts';
export { isMixedScript } from './mixed-script.ts';
export { cutOf, isLongName, originOf } from './names.ts';
export { revealText, type Segment } from './reveal.ts';
