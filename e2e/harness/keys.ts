import { generateKeyPairSync } from 'node:crypto';

/** A signing key in PEM form, as a store in OpenSearch needs one. */
export const newSigningKey = (): string =>
  String(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));
