/** In an auditor's words. An operation that is not here shows as it was logged. */
const WORDS: readonly (readonly [operation: RegExp, words: string])[] = [
  [/^GET \/access-log\/people$/, 'People in the access log'],
  [/^GET \/access-log\/verification$/, 'Verify the access log'],
  [/^GET \/access-log(\/|$)/, 'The access log'],
  [/^GET \/audit\/report$/, 'Audit report'],
  [/^GET \/audit(\/|$)/, 'Audit'],
  [/^GET \/guardian-health(\/|$)/, 'Guardian health'],
  [/^GET \/cost$/, 'Cost'],
  [/^GET \/export$/, 'Search results'],
  [/^GET \/resolve$/, 'Follow a link'],
  [/^GET \/cases$/, 'Cases'],
  [/^GET \/notes$/, 'Notes'],
  [/^GET .*\/pack$/, 'Evidence pack'],
  [/^GET .*\/image$/, 'Graph image'],
  [/^POST .*\/reveal$/, 'Content of a record'],
  [/^POST \/triage$/, 'Triage'],
  [/^POST \/notes$/, 'Write a note'],
  [/^PUT \/notes\//, 'Edit or remove a note'],
  [/^POST \/cases$/, 'Open a case'],
  [/^PATCH \/cases\//, 'Change a case'],
  [/^(POST|PUT) \/views(\/|$)/, 'Save a view'],
  [/^DELETE \/views\//, 'Remove a view'],
  [/^POST \/imports$/, 'Import'],
  [/^POST \/(lookup|.*\/refresh)$/, 'Ask the sources'],
  [/^POST \/sources\/.*\/retry$/, 'Retry a source'],
  [/^POST \/sources\/.*\/acknowledge$/, "Acknowledge a source's gaps"],
  [/^POST \/demo$/, 'Load the demo'],
  [/^DELETE \/demo$/, 'Remove the demo'],
];

export const operationText = (operation: string): string =>
  WORDS.find(([pattern]) => pattern.test(operation))?.[1] ?? operation;
