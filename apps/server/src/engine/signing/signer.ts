import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../platform/errors.ts';
import { writeWhole } from './write-whole.ts';

export interface PublicKey {
  readonly key: KeyObject;
  /** SPKI, as `openssl pkey -pubout` writes it. */
  readonly pem: string;
  /** Hex SHA-256 of the DER form: `openssl pkey -pubin -in KEY -outform DER | sha256sum`. */
  readonly fingerprint: string;
}

/** The console's Ed25519 key. Each use signs text that says what it is, so no signature can pass for another kind. */
export interface Signer {
  /** The raw 64 bytes. */
  sign(data: Uint8Array | string): Promise<Buffer>;
  publicKey(): Promise<PublicKey>;
  readonly file: string;
  exists(): boolean;
}

function ed25519(read: () => KeyObject, file: string, kind: string): KeyObject {
  try {
    const key = read();
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // OpenSSL's own message names no file.
  }
  throw new UserError(`${file} is not an Ed25519 ${kind} key in PEM form.`);
}

function describe(key: KeyObject): PublicKey {
  const der = key.export({ type: 'spki', format: 'der' });
  const pem = key.export({ type: 'spki', format: 'pem' }).toString();
  return { key, pem, fingerprint: createHash('sha256').update(der).digest('hex') };
}

/** `file` names the key in an error. */
export const readPublicKey = (pem: string | Buffer, file: string): PublicKey =>
  describe(ed25519(() => createPublicKey(pem), file, 'public'));

export const keyFileIn = (directory: string): string => join(directory, 'signing-key.pem');

/** A configured key must exist. Without one, a key is made in the data folder on first use. */
export function createSigner(directory: string, configured?: string): Signer {
  const file = configured ?? keyFileIn(directory);
  let loaded: KeyObject | undefined;

  async function privateKey(): Promise<KeyObject> {
    if (loaded) return loaded;
    if (!existsSync(file)) {
      if (configured) throw new UserError(`signingKeyFile: there is no ${file}.`);
      const { privateKey } = generateKeyPairSync('ed25519');
      await writeWhole(file, privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(), 'keep');
    }
    const pem = await readFile(file);
    loaded = ed25519(() => createPrivateKey(pem), file, 'private');
    return loaded;
  }

  return {
    sign: async (data) => sign(null, Buffer.from(data), await privateKey()),
    file,
    exists: () => existsSync(file),
    publicKey: async () => describe(createPublicKey(await privateKey())),
  };
}
