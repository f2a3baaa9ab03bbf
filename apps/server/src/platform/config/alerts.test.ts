import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempDirectory } from '../../testing/test-console.ts';
import { createOwnAddress } from '../own-address.ts';
import { loadConfig } from './config.ts';

const secret = `whsec_${'PRIVATE0'.repeat(4)}`;
const HOOK = { name: 'soc', type: 'webhook', url: 'https://PRIVATE.example/PRIVATE', secret };
const MAIL = { name: 'soc', type: 'email', url: 'smtp://mail.example', from: 'a@b.example', to: 'c@d.example' };

function load(...alerts) {
  const file = join(tempDirectory(), 'console.yaml');
  writeFileSync(file, JSON.stringify({ alerts }));
  return loadConfig(file, {});
}

describe('alerts', () => {
  it('sends everything to machines, and the worst at a limited rate to people', async () => {
    const { alerts } = await load(HOOK, { ...MAIL, name: 'mail' });
    expect(alerts).toMatchObject([
      { when: { text: '', filter: undefined }, settle: 30_000 },
      { when: { text: 'severity:>=high', filter: { op: 'severity' } }, rateLimit: { messages: 10, per: 600_000 } },
    ]);
  });

  it('takes no wait or a short one, one tenant, and a caFile beside the file', async () => {
    const more = ['0s', 0, '500ms'].map((settle, at) => ({ ...HOOK, name: `d${at}`, settle }));
    const { alerts } = await load({ ...HOOK, tenants: 'emea', caFile: 'ca.pem' }, ...more);
    expect(alerts.map(({ settle }) => settle)).toEqual([30_000, 0, 0, 500]);
    expect([alerts[0].tenants, dirname(alerts[0].caFile)]).toEqual([['emea'], expect.stringContaining('acs-console-')]);
  });

  it.each([
    [{ ...HOOK, url: 'http://PRIVATE.example' }, 'url', 'loopback only'],
    [{ ...HOOK, url: 'http://127.0.0.1.PRIVATE.example' }, 'url', 'loopback only'],
    [{ ...HOOK, url: 'PRIVATE.example' }, 'url', 'starts with https://'],
    [{ ...HOOK, url: `\${HOOK_URL}` }, 'url', 'HOOK_URL is not set'],
    [{ ...HOOK, secret: undefined }, 'secret.0', 'expected whsec_'],
    [{ ...HOOK, secret: 'PRIVATE0'.repeat(4) }, 'secret.0', 'expected whsec_'],
    [{ ...HOOK, secret: [secret, 'whsec_PRIVATE0'] }, 'secret.1', 'at least 16 bytes'],
    [{ ...HOOK, secret: [secret, secret, secret] }, 'secret', 'or two'],
    [{ ...HOOK, when: 'severity:>=hihg' }, 'when', 'At character'],
    [{ ...HOOK, when: 'tenant:emea' }, 'when', 'Use the key tenants'],
    [{ ...HOOK, settle: 30 }, 'settle', 'expected a duration'],
    [{ ...HOOK, tenants: [] }, 'tenants', 'name a tenant'],
    [{ ...HOOK, type: 'pager' }, 'type', 'webhook, splunk, slack or email'],
    [{ ...HOOK, type: 'splunk', secret: 'Splunk PRIVATE' }, 'secret', 'token alone'],
    [{ ...MAIL, to: 'a@b.example\r\nBcc: c@d.example' }, 'to.0', 'one bare address'],
    [{ ...MAIL, secret: 'PRIVATE' }, 'url', 'name the user'],
    [{ ...MAIL, url: 'smtp://PRIVATE@mail.example' }, 'secret', 'give the password'],
    [{ ...MAIL, url: 'smtp://mail.example?ignoreTLS=PRIVATE' }, 'url', 'host and port only'],
    [{ ...HOOK, name: 'soc', headers: { 'x-key': 'PRIVATE\n' } }, 'headers.x-key', 'one line'],
  ])('names the destination and the key of mistake %#, and no secret', async (destination, key, words) => {
    const { message } = await load(destination).catch((error) => error);
    expect(message).toContain(`alerts.0.${key} (destination soc): `);
    expect(message).toContain(words);
    expect(message).not.toMatch(/PRIVATE/i);
  });

  it('refuses a name that is used twice', async () => {
    await expect(load(HOOK, MAIL)).rejects.toThrow('alerts.1.name (destination soc): another destination');
  });
});

describe('links', () => {
  it('use publicUrl, or else an address that can be opened', () => {
    const originOf = (publicUrl, listening) => {
      const address = createOwnAddress(publicUrl);
      address.listensAt(listening);
      return address.origin();
    };
    expect(originOf('https://acs.example', 'http://127.0.0.1:1')).toBe('https://acs.example');
    expect(originOf(undefined, 'http://[::1]:1')).toBe('http://[::1]:1');
    expect(originOf(undefined, 'http://0.0.0.0:1')).not.toContain('0.0.0.0');
  });
});
