import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { expect, test, vi } from 'vitest';
import { hostileAlert, sendTo } from '../../apps/server/src/features/detections/alerts/senders/testing/alerts.ts';
import { SECRET } from '../../apps/server/src/features/detections/alerts/senders/testing/receiver.ts';
import { toolCall } from '../harness/calls.ts';
import { newCertificate } from '../harness/keys.ts';
import { listen } from '../harness/listen.ts';
import { startMailpit } from '../harness/mailpit.ts';
import { configured, serve } from '../harness/server.ts';

const DELIVERED = { isDelivered: true };
const [USER, PASSWORD] = ['soc@example.com', 'p%w@/x'];
const LOGIN = `${USER}:${PASSWORD}`;

const email = (url, keys) => ({ type: 'email', url, from: 'acs@example.com', to: 'soc@example.com', ...keys });
const faultOf = async (destination) => (await sendTo(destination)).fault;

test('a finding arrives as a mail whose link leads to its step', async () => {
  const mailpit = await startMailpit();
  const alerts = [{ name: 'mail', settle: '500ms', ...email(`smtp://127.0.0.1:${mailpit.port}`) }];
  const server = await serve({ flags: configured({ alerts }) });
  await server.send(toolCall({ session: 'live', verdict: 'deny', ran: true, at: Date.now() }));
  const mail = await vi.waitUntil(async () => (await mailpit.messages())[0], { timeout: 60_000 });
  expect(mail.Subject).toBe('[ACS Console] Critical: Ran after deny');
  expect(mail.Text).toContain('"email.send" was denied');
  const link = new URL(/^http\S+/m.exec(mail.Text)[0]);
  expect(link.origin).toBe(server.url);
  const { matches } = await server.api(`/resolve${link.search}`);
  expect(matches).toMatchObject([{ session: { id: 'live' }, stepId: expect.any(String) }]);
});

test('hostile text adds no header, recipient, markup or link, and a refused recipient stops no other', async () => {
  const mailpit = await startMailpit(['--smtp-allowed-recipients=^soc@']);
  const url = `smtp://127.0.0.1:${mailpit.port}`;
  const text = 'x\r\nBcc: soc@evil.example\r\n\r\n.\r\n<a href="https://evil.example">=?utf-8?b?QQ==?=';
  expect(await sendTo(email(url), hostileAlert(text))).toEqual(DELIVERED);
  expect(await sendTo(email(url, { to: ['gone@example.com', USER] }))).toEqual({
    isDelivered: true,
    fault: expect.stringContaining('refused 1 recipient'),
  });
  expect(await faultOf(email(url, { to: 'gone@example.com' }))).toMatch(/answered 5\d\d to every recipient/);

  const mails = await mailpit.messages();
  const [hostile, plain] = ['Rule odd-one', 'Ran after deny'].map((end) =>
    mails.find(({ Subject }) => Subject === `[ACS Console] Critical: ${end}`),
  );
  expect(mails).toHaveLength(2);
  expect(Object.keys(hostile.headers)).toEqual(Object.keys(plain.headers));
  expect(hostile).toMatchObject({ To: [{ Address: USER }], Bcc: [], HTML: '', MessageID: 'msg_1@example.com' });
  expect(hostile.Text).toContain('"x\\r\\nBcc: soc[@]evil[.]example\\r\\n');
  expect(hostile.Text.match(/\w+:\/\/[\w.]+|evil\.example/g)).toEqual(['https://acs.example.com']);
});

test.each([
  ['smtp', '--smtp-require-starttls'],
  ['smtps', '--smtp-require-tls'],
])('%s signs in over TLS, only to a server that it trusts', async (scheme, flag) => {
  const { keyFile, caFile } = newCertificate();
  const mailpit = await startMailpit([flag, `--smtp-tls-cert=${caFile}`, `--smtp-tls-key=${keyFile}`], LOGIN);
  const address = `127.0.0.1:${mailpit.port}`;
  const url = `${scheme}://${encodeURIComponent(USER)}@${address}`;
  expect(await faultOf(email(url, { secret: PASSWORD }))).toContain('certificate is not trusted');
  expect(await faultOf(email(url, { secret: 'wrong', caFile }))).toContain('refused the sign-in');
  expect(await faultOf(email(`${scheme}://${address}`, { caFile }))).toContain('wants a sign-in');
  expect(await mailpit.messages()).toEqual([]);
  expect(await sendTo(email(url, { secret: PASSWORD, caFile }))).toEqual(DELIVERED);
  expect(await mailpit.messages()).toMatchObject([{ Username: USER }]);
});

test('a password goes without TLS to loopback only', async () => {
  const mailpit = await startMailpit(['--smtp-auth-allow-insecure'], LOGIN);
  const at = (host, scheme = 'smtp') => email(`${scheme}://${USER}@${host}:${mailpit.port}`, { secret: PASSWORD });
  // The system reads this as 127.0.0.1, but to the console it is a name like any other.
  expect(await faultOf(at('127.1'))).toContain('a password is not sent without it');
  expect(await faultOf(at('127.0.0.1', 'smtps'))).toContain('speaks another protocol');
  expect(await mailpit.messages()).toEqual([]);
  expect(await sendTo(at('127.0.0.1'))).toEqual(DELIVERED);
});

test('a mail server that says nothing is given up on', async () => {
  const port = await listen(createServer());
  expect(await faultOf(email(`smtp://127.0.0.1:${port}`, { timeout: '100ms' }))).toContain('within 0.1 s');
  expect(await faultOf(email(`smtps://127.0.0.1:${port}`))).toContain('speaks another protocol');
});

test("a webhook's certificate is held to caFile", async () => {
  const { keyFile, caFile } = newCertificate();
  const keys = { key: readFileSync(keyFile), cert: readFileSync(caFile) };
  const port = await listen(createTlsServer(keys, (_, reply) => reply.end()));
  const hook = { type: 'webhook', url: `https://127.0.0.1:${port}`, secret: SECRET };
  expect(await faultOf(hook)).toContain('is not trusted');
  expect(await faultOf({ ...hook, caFile: keyFile })).toContain('holds no certificate');
  expect(await sendTo({ ...hook, caFile })).toEqual(DELIVERED);
});
