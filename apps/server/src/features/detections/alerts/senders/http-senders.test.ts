import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { AT, findingAlert, hostileAlert, sendTo } from './testing/alerts.ts';
import { detectionFinding } from './testing/ocsf-schema.ts';
import { receiver, SECRET } from './testing/receiver.ts';

const DELIVERED = { isDelivered: true };
const answering = (status, body, headers) => (reply) => reply.writeHead(status, headers).end(body);

describe('a webhook', () => {
  const hook = (url, keys) => ({ type: 'webhook', url: `${url}/hook/?key=PRIVATE`, secret: SECRET, ...keys });

  it('gets an event that either of two secrets verifies, and no other', async () => {
    const { url, requests } = await receiver();
    const [next, other] = [2, 3].map((byte) => `whsec_${Buffer.alloc(25, byte).toString('base64')}`);
    const keys = { secret: [SECRET, next.replace(/=+$/, '')], headers: { 'x-team': 'soc' } };
    expect(await sendTo(hook(url, keys), hostileAlert('é\u202e\ud800😀'))).toEqual(DELIVERED);
    const [{ path, headers, body }] = requests;
    expect([path, headers['webhook-id'], headers['x-team']]).toEqual(['/hook/?key=PRIVATE', 'msg_1', 'soc']);
    for (const secret of [SECRET, next]) detectionFinding.parse(new Webhook(secret).verify(body, headers));
    expect(() => new Webhook(other).verify(body, headers)).toThrow('No matching signature');
  });

  it('follows no redirect', async () => {
    const elsewhere = await receiver();
    const { url } = await receiver(answering(307, '', { location: elsewhere.url }));
    expect((await sendTo(hook(url))).fault).toMatch(/HTTP 307. Redirects are not followed/);
    expect(elsewhere.requests).toEqual([]);
  });

  it('passes on Retry-After, and quotes neither reply nor address', async () => {
    const standIn = await receiver(answering(429, 'PRIVATE', { 'retry-after': '7' }));
    expect(await sendTo(hook(standIn.url))).toEqual({
      isDelivered: false,
      fault: 'The receiver answered HTTP 429. It asks for fewer messages.',
      retryAfterMs: 7000,
    });
    standIn.answer = (reply) => reply.destroy();
    expect((await sendTo(hook(standIn.url))).fault).toMatch(/^The connection to the receiver failed \(ECONNRESET\)/);
  });

  it('reads no more of an endless reply than its limit', async () => {
    const pour = (reply) => reply.write(Buffer.alloc(65_536), (error) => error || pour(reply));
    expect(await sendTo(hook((await receiver(pour)).url))).toEqual(DELIVERED);
  });

  it('gives up at its timeout, or when it is told to', async () => {
    const standIn = await receiver(() => {});
    const { fault } = await sendTo(hook(standIn.url, { timeout: '50ms' }));
    expect(fault).toBe('The receiver did not answer in full within 0.05 s.');
    const stop = new AbortController();
    standIn.answer = () => stop.abort();
    expect((await sendTo(hook(standIn.url), findingAlert(), stop.signal)).isDelivered).toBe(false);
  });
});

describe('Splunk', () => {
  const splunk = (url, keys) => ({ type: 'splunk', url, secret: 'hec-token', ...keys });

  it.each(['', '/', '/services/collector', '/services/collector/event/1.0'])('is reached from "%s"', async (path) => {
    const { url, requests } = await receiver(answering(200, '{"text":"Success","code":0}'));
    expect(await sendTo(splunk(url + path, { index: 'acs' }))).toEqual(DELIVERED);
    const [request] = requests;
    expect([request.path, request.headers.authorization]).toEqual(['/services/collector/event', 'Splunk hec-token']);
    expect(request.json).toMatchObject({ time: AT / 1000, index: 'acs', sourcetype: 'acs-console:finding' });
    detectionFinding.parse(request.json.event);
  });

  it.each([
    [200, '{"text":"HEC queue is approaching its capacity limit","code":24}', undefined],
    [200, '{"text":"HEC is healthy","code":17}', 'not what Splunk sends'],
    [200, '<html>Sign in</html>', 'not what Splunk sends'],
    [403, '{"text":"Invalid token","code":4}', 'Check `secret`'],
    [400, '{"text":"Incorrect index","code":7,"invalid-event-number":1}', 'Check `index`'],
    [503, '{"text":"Server is busy","code":9}', 'It is busy'],
  ])('is understood when it answers %i %s', async (status, body, words) => {
    const outcome = await sendTo(splunk((await receiver(answering(status, body))).url));
    expect(outcome).toEqual(words ? { isDelivered: false, fault: expect.stringContaining(words) } : DELIVERED);
  });

  it('gets an event that it need not cut, however long the values are', async () => {
    const { url, requests } = await receiver();
    for (const character of ['x', '\u202e', '語']) await sendTo(splunk(url), hostileAlert(character.repeat(20_000)));
    expect(requests.map(({ body }) => Buffer.byteLength(body) < 10_000)).toEqual([true, true, true]);
  });
});

describe('Slack', () => {
  async function posted(alert) {
    const { url, requests } = await receiver();
    expect(await sendTo({ type: 'slack', url }, alert)).toEqual(DELIVERED);
    return requests[0].json;
  }

  it('gets a headline, plain text and the link', async () => {
    const link = '<https://acs.example.com/open?tenant=emea&amp;session=s-1&amp;request=r-1|Open the step>';
    const { blocks, ...rest } = await posted(findingAlert());
    expect(rest).toEqual({ text: `Critical: Ran after deny\n${link}`, unfurl_links: false, unfurl_media: false });
    expect(blocks.map(({ text }) => [text.type, text.text])).toEqual([
      ['mrkdwn', '*Critical: Ran after deny*'],
      ['plain_text', expect.stringMatching(/^"email.send" was denied.*\nAgent: "support-bot"\nSession: "s-1"\n/)],
      ['mrkdwn', link],
    ]);
  });

  it("has no trace value or rule's word as markup", async () => {
    const { text, blocks } = await posted(hostileAlert('ODD <!channel> <https://evil.example|x> *b* @here'));
    const [headline, plain, link] = blocks.map((block) => block.text);
    expect(JSON.stringify([text, headline, link])).not.toContain('ODD');
    expect(plain).toEqual({ type: 'plain_text', emoji: false, text: expect.stringContaining('ODD &lt;!channel&gt;') });
    expect(plain.text).not.toMatch(/[<>]|:\/\/|@here/);
  });

  it.each(['&', '\u202e', '.'])('stays within the length of a section, with values full of %j', async (character) => {
    const { text } = (await posted(hostileAlert(character.repeat(5000)))).blocks[1].text;
    expect(text.length).toBeLessThanOrEqual(3000);
    expect(text).toMatch(/more characters\) and 4 more$/);
  });

  it.each([
    [410, 'channel_is_archived', 'The channel is archived.'],
    [404, 'no_service', 'It knows no such webhook.'],
    [403, 'action_prohibited', 'do not let this webhook post'],
  ])('is understood when it answers %i %s', async (status, body, words) => {
    const { url } = await receiver(answering(status, body));
    expect((await sendTo({ type: 'slack', url })).fault).toContain(words);
  });
});
