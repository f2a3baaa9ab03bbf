/** Where a string ends, or -1. A loop, since a pattern for a long one can overflow the stack. */
function endOfString(json: string, start: number): number {
  const stop = /["\\]/g;
  stop.lastIndex = start + 1;
  for (let match = stop.exec(json); match; match = stop.exec(json)) {
    if (match[0] === '"') return stop.lastIndex;
    stop.lastIndex++;
  }
  return -1;
}

const MAY_CHANGE = /[:,[]\s*-?(?:\d{16}|\d{1,15}(?:[eE]|\.\d))/;

/** Valid JSON, with quotes around each number that a double would spell otherwise, such as an id above 2^53. */
export function withExactNumbers(json: string): string {
  if (!MAY_CHANGE.test(json)) return json;
  const token = /"|-?\d[\d.eE+-]*/g;
  let [exact, from] = ['', 0];
  for (let match = token.exec(json); match; match = token.exec(json)) {
    if (match[0] === '"') token.lastIndex = endOfString(json, match.index);
    else if (String(Number(match[0])) !== match[0]) {
      exact += `${json.slice(from, match.index)}"${match[0]}"`;
      from = token.lastIndex;
    }
  }
  return from === 0 ? json : exact + json.slice(from);
}

/** JSON that a length limit cut off, closed after its last value. A string that was cut ends with `mark`. */
export function closed(json: string, mark: string): string {
  const token = /["{}[\],:]/g;
  const open: string[] = [];
  let [whole, previous, rest] = [0, '', ''];
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const [sign] = match;
    if (sign === '"') {
      const isValue = previous === ':' || open.at(-1) === ']';
      const end = endOfString(json, match.index);
      if (end === -1) {
        if (isValue) [whole, rest] = [withoutHalfEscape(json), `${mark}"`];
        break;
      }
      token.lastIndex = end;
      if (isValue) whole = end;
    } else if (sign === ',') whole = match.index;
    else if (sign !== ':') {
      if (sign === '{' || sign === '[') open.push(sign === '{' ? '}' : ']');
      else open.pop();
      whole = token.lastIndex;
    }
    previous = sign;
  }
  return json.slice(0, whole) + rest + open.reverse().join('');
}

function withoutHalfEscape(json: string): number {
  const last = json.lastIndexOf('\\');
  if (last === -1 || !/^\\(?:u.{0,3})?$/.test(json.slice(last, last + 7))) return json.length;
  let first = last;
  while (json[first - 1] === '\\') first--;
  return (last - first) % 2 === 0 ? last : json.length;
}
