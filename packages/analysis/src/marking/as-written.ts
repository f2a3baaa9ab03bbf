import { decodedText } from '@acs/text';

/** Decoding never reaches across a space or a line end, so a text can be decoded in parts that end at one. */
const PART = /.{1,500}[^ \n]*/gs;
/** Each offset costs some fifteen decodings of its part. */
const LONGEST_PART = 20_000;

interface Part {
  readonly written: string;
  readonly start: number;
  readonly decoded: string;
  readonly decodedStart: number;
}

/** The length of the shortest beginning of the part that decodes to so much of it. */
function lengthIn({ written, decoded }: Part, length: number): number | null {
  if (written === decoded) return length;
  if (written.length > LONGEST_PART) return null;
  const wanted = decoded.slice(0, length);
  let [low, high] = [0, written.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (decodedText(written.slice(0, middle)).startsWith(wanted)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Turns offsets into `decodedText(text)` into offsets into the text, or gives `null` where that would take too long. */
export function offsetsAsWritten(text: string, offsets: readonly number[]): number[] | null {
  let decodedStart = 0;
  const parts = Array.from(text.matchAll(PART), ({ 0: written, index: start }): Part => {
    const part = { written, start, decoded: decodedText(written), decodedStart };
    decodedStart += part.decoded.length;
    return part;
  });
  const found = offsets.flatMap((offset) => {
    const part = parts.find((each) => offset <= each.decodedStart + each.decoded.length);
    const length = part ? lengthIn(part, offset - part.decodedStart) : null;
    return part && length !== null ? part.start + length : [];
  });
  return found.length === offsets.length ? found : null;
}
