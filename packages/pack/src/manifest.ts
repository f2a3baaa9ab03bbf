import { FILE_NAMES, FORMAT_VERSION, MANIFEST } from './format.ts';
import { refusal } from './problem.ts';

/** A comment to sha256sum. To a signature it says what kind of text was signed. */
const HEADING = '# acs-console evidence pack, format version ';

export const writeManifest = (hashes: ReadonlyMap<string, string>): string =>
  `${HEADING}${FORMAT_VERSION}\n${FILE_NAMES.map((name) => `${hashes.get(name)}  ${name}\n`).join('')}`;

/** Hashes by name. Only the very text that `writeManifest` makes is accepted, so no two readers can differ on it. */
export function readManifest(text: string): ReadonlyMap<string, string> {
  const version = text.startsWith(HEADING) ? /^\d{1,9}(?=\n)/.exec(text.slice(HEADING.length))?.[0] : undefined;
  if (Number(version) > FORMAT_VERSION) {
    const fault = `format version ${version} is newer than version ${FORMAT_VERSION}, which this acs-console reads`;
    throw refusal(MANIFEST, fault);
  }
  const lines = [...text.matchAll(/^([0-9a-f]{64}) {2}(.+)$/gm)];
  const hashes = new Map(lines.map(([, sha256 = '', name = '']) => [name, sha256]));
  if (hashes.size !== FILE_NAMES.length || writeManifest(hashes) !== text || text.includes('undefined'))
    throw refusal(MANIFEST, `changed: it is not a manifest of format version ${FORMAT_VERSION}`);
  return hashes;
}
