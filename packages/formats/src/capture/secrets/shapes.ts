import { matchAt, type Range } from './values.ts';

/** The beginning, which is kept because it tells what kind of secret this was, and the rest. */
type Shape = readonly [prefix: string, rest: RegExp];

const LONG = /(?=[\w-]{0,200}\d|[\w-]{0,200}[A-Z])[\w-]{20,}/y;
/** For prefixes that also start ordinary names, whose words are short. */
const UNBROKEN = /(?=[\w-]{0,60}[A-Za-z\d]{16})(?=[\w-]{0,200}[\dA-Z])[\w-]{20,}/y;
const PATH = /[\w/@-]{8,}/y;
const SEGMENT = String.raw`[\w@-]{1,80}/`;

const SHAPES: readonly Shape[] = [
  ['gh[pousr]_|github_pat_|gl(?:pat|ptt|rt|dt)-|pypi-(?=AgE)|dckr_pat_|do[opr]_v1_|shp(?:at|ca|pa|ss)_', LONG],
  ['sk-(?:ant|proj|svcacct|admin|or)-|AIza|GOCSPX-|lin_api_|ATATT|PMAK-|glsa_|lsv2_(?:pt|sk)_|hv[sbr]\\.', LONG],
  ['sk-|npm_|hf_|gsk_|xai-|pplx-|r8_|tvly-|ntn_|sbp_|glc_|dapi|pul-|dp\\.(?:pt|st)\\.', UNBROKEN],
  ['[sr]k_(?:live|test)_|whsec_', /[\w+/=]{10,}/y],
  ['xox[abeoprs]-|xapp-', /\d[\w-]{9,}/y],
  ['A[KS]IA', /[A-Z\d]{16}(?![A-Za-z\d])/y],
  ['ya29\\.', /[\w.-]{20,}/y],
  ['SG\\.', /[\w-]{16,32}\.[\w-]{16,}/y],
  ['AGE-SECRET-KEY-', /[A-Z\d]{20,}/y],
  ['eyJ', /[A-Za-z\d]{8}(?:(?!eyJ)[\w-]){0,4000}\.(?:eyJ[\w.-]*|[\w-]{0,1000}\.[\w.-]+)/y],
  ['[Bb]asic (?=[\\w+/]{6,200}=)', /[\w+/]+=+(?![\w"'])/y],
  [
    '-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----',
    /(?:\s|\\+[nr]){0,20}(?=[\w+/]{16}|Proc-Type|Version|Comment)(?:[\w+/=:,.\s\\]+-(?!-)){0,20}[\w+/=:,.\s\\]+/y,
  ],
  [`hooks\\.slack\\.com/(?:services|workflows|triggers)/(?:[A-Z\\d]{1,20}/){0,3}`, PATH],
  [`discord(?:app)?\\.com/api/(?:v\\d+/)?webhooks/${SEGMENT}`, PATH],
  ['(?:webhook|outlook)\\.office(?:365)?\\.com/webhook(?:b2)?/', PATH],
  [`hooks\\.zapier\\.com/hooks/catch/${SEGMENT}`, /\w{4,}/y],
  ['events\\.pagerduty\\.com/integration/|with/key/', /[\w-]{16,}/y],
  ['api\\.telegram\\.org/(?:file/)?bot\\d{1,16}:', LONG],
  [
    '(?:hooks?\\.[\\w.-]{1,60}|(?:web)?hooks?)(?<![\\w-]-hooks)/(?:[\\w-]{1,19}/){0,3}(?=[\\w-]{20})',
    /(?=[A-Za-z]{0,200}\d)[A-Za-z\d]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/y,
  ],
];

const ANY_PREFIX = new RegExp(SHAPES.map(([prefix]) => prefix).join('|'), 'g');
const STICKY = SHAPES.map(([prefix, rest]) => [new RegExp(prefix, 'y'), rest] as const);
/** Inside a word a prefix is chance, as in base64. An escape before it is no word. */
const IN_WORD = /(?<=[A-Za-z\d])(?<!\\[nrt]|%[\dA-F]{2})./y;

/** Tokens, private keys and webhook addresses that are known by their shape, whatever stands before them. */
export function inShapes(text: string, found: Range[]): void {
  ANY_PREFIX.lastIndex = 0;
  for (let match = ANY_PREFIX.exec(text); match; match = ANY_PREFIX.exec(text)) {
    const { 0: prefix, index } = match;
    const shape = matchAt(IN_WORD, text, index) ? null : STICKY.find(([each]) => matchAt(each, text, index) === prefix);
    const start = index + prefix.length;
    const end = start + (shape ? matchAt(shape[1], text, start).length : 0);
    if (end > start) found.push([start, end]);
    ANY_PREFIX.lastIndex = end > start ? end : index + 1;
  }
}
