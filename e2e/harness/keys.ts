import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { folder } from './folders.ts';

/** A signing key in PEM form, as a store in OpenSearch needs one. */
export const newSigningKey = (): string =>
  String(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));

/** A certificate for 127.0.0.1 that is its own authority. */
export function newCertificate(): { keyFile: string; caFile: string } {
  const keys = folder();
  const [keyFile, caFile] = [join(keys, 'key.pem'), join(keys, 'ca.pem')];
  const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', keyFile, '-out', caFile], { stdio: 'ignore' });
  return { keyFile, caFile };
}
