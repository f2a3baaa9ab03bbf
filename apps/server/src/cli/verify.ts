import { open, readFile } from 'node:fs/promises';
import { quote } from '@acs/model';
import { lossText, PackError, problemText, type VerifiedPack, verifyPack } from '@acs/pack';
import { escapeText, plural, quotedText } from '@acs/text';
import { readPublicKey } from '../engine/signing/signer.ts';
import { UserError } from '../platform/errors.ts';
import { EXIT, print } from './terminal.ts';

interface VerifyOptions {
  readonly key?: string;
  readonly fingerprint?: string;
}

async function requiredSigners({ key, fingerprint }: VerifyOptions): Promise<string[]> {
  const given = fingerprint?.toLowerCase().replaceAll(/[:\s]/g, '');
  if (given !== undefined && !/^[0-9a-f]{64}$/.test(given))
    throw new UserError('--fingerprint: expected the whole fingerprint, 64 hex digits.');
  const ofKey = key === undefined ? undefined : readPublicKey(await readFile(key), key).fingerprint;
  return [given, ofKey].filter((each) => each !== undefined);
}

function intactLines({ description, fingerprint, manifestSha256 }: VerifiedPack, isConfirmed: boolean): string[] {
  const { subject, totals, exportedAt, exportedBy, content } = description;
  const said = (text: string): string => quotedText(quote(text));
  return [
    `Of        ${subject.type} ${said(subject.id)} in tenant ${said(subject.tenant)}`,
    `Holds     ${plural(totals.records, 'record')} in ${plural(totals.sessions, 'session')}, content ${content}`,
    ...(totals.absentSessions + totals.removedRecords > 0 ? [`Lacks     ${lossText(totals)}`] : []),
    `Exported  ${exportedAt} by ${said(exportedBy.name)}`,
    `Manifest  ${manifestSha256}`,
    `Signer    ${fingerprint}`,
    ...(isConfirmed
      ? ['The signer is confirmed: it is the key that you gave.']
      : [
          'The signer is UNCONFIRMED: anyone can sign an altered pack with a key of their own.',
          "Get the key or its fingerprint from the console's operator, and give it with --key or --fingerprint.",
        ]),
    'This shows integrity since receipt, not that the emitter told the truth.',
  ];
}

/** Needs no store and no network, and writes nothing. */
export async function verifyCommand(path: string, options: VerifyOptions): Promise<void> {
  const required = await requiredSigners(options);
  const file = await open(path);
  const report = (verdict: string, lines: readonly string[]): Promise<void> =>
    print([`${escapeText(path)}: ${verdict}\n`, ...lines.map((line) => `  ${line}\n`)]);
  try {
    if (!(await file.stat()).isFile()) throw new UserError(`${path} is not a file.`);
    const pack = await verifyPack(file);
    const other = required.find((each) => each !== pack.fingerprint);
    if (other === undefined) return await report('intact', intactLines(pack, required.length > 0));
    throw new PackError([{ file: 'signer.pem', fault: `signed by ${pack.fingerprint}, not by the required ${other}` }]);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    process.exitCode = EXIT.findings;
    await report('FAILED', error.problems.map(problemText));
  } finally {
    await file.close();
  }
}
