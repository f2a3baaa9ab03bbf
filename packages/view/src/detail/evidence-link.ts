export interface LinkTemplate {
  /** In lower case. */
  readonly scheme: string;
  /** An address with `{id}` for what follows the reference's first colon, or `{ref}` for all of it. */
  readonly template: string;
}

const SLOTS = /\{(id|ref)\}/g;
const FIXED_ORIGIN = /^https?:\/\/[^\s/\\?#{}@]+\/(?!\/)/i;

/** Why a template would let a value choose more than its own place in the address, if it would. */
export function templateProblem(template: string): string | null {
  const rest = template.replace(SLOTS, '/');
  if (!FIXED_ORIGIN.test(template) || !URL.canParse(rest))
    return 'a template starts with http:// or https://, a fixed host without credentials, and a slash';
  if (rest === template) return 'a template needs {id} or {ref}';
  if (/[{}\\\s]|%(?![\da-f]{2})/i.test(rest))
    return 'a template holds no space, backslash or unfinished % escape, and no placeholder but {id} and {ref}';
  return climbs(template) ? 'a template holds no . or .. in its path' : null;
}

/** Encoded dots and slashes count too, since some servers decode a path before they resolve it. */
function climbs(address: string): boolean {
  const [path = ''] = address.split(/[?#]/);
  return path.split(/\/|%2f|%5c/i).some((part) => /^(?:\.|%2e){1,2}(?:$|%3b|;)/i.test(part));
}

/** Where a reference can be opened, or `null` if its scheme has no template or it cannot be put there safely. */
export function evidenceLink(templates: readonly LinkTemplate[], reference: string): URL | null {
  const colon = reference.indexOf(':');
  const id = reference.slice(colon + 1);
  const scheme = reference.slice(0, Math.max(colon, 0)).toLowerCase();
  const template = templates.find((each) => each.scheme === scheme)?.template;
  // An unpaired surrogate has no URL encoding.
  if (template === undefined || id === '' || /\p{Cs}/u.test(id)) return null;
  const address = template.replace(SLOTS, (_, slot) => encodeURIComponent(slot === 'id' ? id : reference));
  return climbs(address) ? null : new URL(address);
}
