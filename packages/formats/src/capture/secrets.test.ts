import { describe, expect, it } from 'vitest';
import { decodeRecord } from '../index.ts';
import { only, outline, read, showAttributes } from '../testing/read.ts';
import { batch, decisionEvent, keyValues, logs, ocsfEvent, samples, span } from '../testing/samples.ts';

const SECRET = 'hunter2';
const shown = async (attributes) => showAttributes((await only(span(attributes))).record.attributes).slice(3);

describe('withholding', () => {
  it.each(Object.entries(samples({ 'db.password': SECRET })))('works in %s', async (_, sample) => {
    for (const { body, content } of await read(sample)) {
      expect(content).toContain(SECRET);
      expect(body).not.toContain(SECRET);
      expect(showAttributes(decodeRecord(body).attributes)).toContain('db.password = WITHHELD');
    }
  });

  it.each(
    `password PASSWD db_pass clientSecret x-api-key APIKey private_key token access_token refreshTokens credentials auth
     http.request.header.authorization Set-Cookie aws_secret_access_key acs.lab.api_key connectionString
     OPENAI_KEY env.ACME_KEY stripeKey x-functions-key GITHUB_PAT secret_id`.split(/\s+/),
  )('covers %s', async (key) => {
    expect(await shown({ [key]: SECRET })).toEqual([`${key} = WITHHELD`]);
  });

  it.each(
    `authorizations acs.compact.estimated_input_tokens gen_ai.usage.input_tokens gen_ai.usage.token input_tokens max_tokens
     maxTokensAllowed token_count gen_ai.token.type tokenizer credential_uid auth_protocol author secretary bypass key
     user.email cache_key PARTITION_KEY secretName password_file ai.usage.inputTokenDetails.cacheReadTokens`.split(
      /\s+/,
    ),
  )('leaves %s', async (key) => {
    expect(await shown({ [key]: '12' })).toEqual([`${key} = "12"`]);
  });

  it('withholds lists and numeric passwords, but no figure about a token', async () => {
    expect(await shown({ cookies: [SECRET], password: 1234, time_to_first_token: 0.5, token: 7 })).toEqual([
      'cookies = WITHHELD',
      'password = WITHHELD',
      'time_to_first_token = 0.5',
      'token = 7',
    ]);
  });

  it('reaches the resource, events, links and nested lists', async () => {
    const attributes = keyValues({ token: SECRET });
    const spans = [
      span({ a: [{ b: { token: SECRET } }] }, { events: [{ name: 'e', attributes }], links: [{ attributes }] }),
    ];
    const { body, record } = await only(batch(spans, { token: SECRET }));
    expect(body).not.toContain(SECRET);
    expect([record.resource, record.events[0].attributes, record.links[0].attributes].flatMap(showAttributes)).toEqual(
      Array(3).fill('token = WITHHELD'),
    );
    expect(showAttributes(record.attributes)).toContain('a = [{b = {token = WITHHELD}}]');
    expect((await only(batch([span()], { token: SECRET }))).body).not.toContain(SECRET);
  });

  it.each([
    [`{"to":"a","password":"${SECRET}"}`, '{"password":"[withheld]","to":"a"}'],
    [`{"pa\\u0073sword":"${SECRET}"}`, '{"password":"[withheld]"}'],
    [`{"password":"${SECRET}","password":"x"}`, '{"password":"[withheld]","password":"[withheld]"}'],
    [`{"__proto__":{"token":"${SECRET}"}}`, '{"__proto__":{"token":"[withheld]"}}'],
    [`[{"name":"Authorization","value":"${SECRET}"}]`, '[{"name":"Authorization","value":"[withheld]"}]'],
    [`{"body":"{\\"token\\":\\"${SECRET}\\"}"}`, '{"body":"{\\"token\\":\\"[withheld]\\"}"}'],
    [`{"password": "a\\"${SECRET}", "cut": "of`, '{"password": "[withheld]", "cut": "of'],
    [`{"body":"{\\"token\\":\\"a\\\\\\"${SECRET}\\",\\"cu`, '{"body":"{\\"token\\":\\"[withheld]\\",\\"cu'],
    [`{"credentials":{"a":"}${SECRET}"},"cu`, '{"credentials":[withheld],"cu'],
    [`{"api_key":"${SECRET}`, '{"api_key":"[withheld]'],
    [`called with {'secret': '${SECRET}'}`, "called with {'secret': '[withheld]'}"],
    [`https://h/a?page=2&access_token=${SECRET}&b=1#top`, 'https://h/a?page=2&access_token=[withheld]&b=1#top'],
    [`/blob?X-Amz-Signature=${SECRET}&sig=${SECRET}`, '/blob?X-Amz-Signature=[withheld]&sig=[withheld]'],
    [`postgres://app:p@${SECRET}@db/x?to=a@b`, 'postgres://[withheld]@db/x?to=a@b'],
    [`API_KEY="a ${SECRET}" run --password=${SECRET};ls`, 'API_KEY="[withheld]" run --password=[withheld];ls'],
    [`curl -H "Authorization: Bearer ${SECRET}" h`, 'curl -H "Authorization: Bearer [withheld]" h'],
    [`{"url":"https://h/?token=${SECRET}"}`, '{"url":"https://h/?token=[withheld]"}'],
    ['token=`evil`; password==x; max_tokens=5 token=12', 'token=`evil`; password==x; max_tokens=5 token=12'],
    ['{ "b": 1.0, "a": "untouched" }', '{ "b": 1.0, "a": "untouched" }'],
  ])('looks inside the text %s', async (text, kept) => {
    expect((await only(span({ arguments: text }))).record.attributes[3]).toEqual({ key: 'arguments', value: kept });
  });

  it('finds a list of headers however it is written', async () => {
    const headers = [{ name: 'Authorization', value: SECRET }];
    for (const sample of [span({ headers }), ocsfEvent({ headers }), logs(ocsfEvent({ headers }))])
      expect(showAttributes((await only(sample)).record.attributes)).toContain(
        'headers = [{name = "Authorization", value = WITHHELD}]',
      );
  });

  it('searches reasons and sources, but never rewrites an id', async () => {
    const url = `https://h/?token=${SECRET}`;
    const keys = ['acs.request_id_ref', 'acs.reasoning', 'acs.provenance.source_id', 'acs.failure.url'];
    expect(await shown(Object.fromEntries(keys.map((key) => [key, url])))).toEqual([
      `acs.request_id_ref = "${url}"`,
      'acs.reasoning = "https://h/?token=[withheld]"',
      'acs.provenance.source_id = ["https://h/?token=[withheld]:2ab96390c7db"]',
      'acs.failure.url = "https://h/?token=[withheld]"',
    ]);
  });

  it('searches references, and keeps two names apart that differ only in a secret', async () => {
    const refs = async (secret) => {
      const url = `https://h/?token=${secret}`;
      const attributes = { evidence_ref: url, receipt_ref: url, resource_ref: url, case_ref: 'secret:prod/db2' };
      return showAttributes((await only(decisionEvent({ attributes }))).record.attributes);
    };
    const [one, same, other] = [await refs(SECRET), await refs(SECRET), await refs('another')];
    expect(one).toEqual([
      'case_ref = "secret:prod/db2"',
      ...['evidence', 'receipt', 'resource'].map((kind) => `${kind}_ref = "https://h/?token=[withheld]:2ab96390c7db"`),
    ]);
    expect(same).toEqual(one);
    expect(other.filter((ref) => one.includes(ref))).toEqual([one[0]]);
  });

  const TOKEN = `ghp_${'aB3d'.repeat(9)}`;
  const everywhere = {
    note: `sent ${TOKEN}`,
    [`seen.${TOKEN}`]: 'x',
    argv: ['login', '--password', SECRET],
    pair: ['X-Auth-Token', SECRET],
    json: JSON.stringify({ [TOKEN]: 1, argv: ['--token', SECRET], config: `db:\n  password: ${SECRET}` }),
    'gen_ai.tool.name': `fetch?key=${SECRET}`,
  };
  it.each([
    ...Object.entries(samples(everywhere)).filter(([name]) => !name.includes('protobuf')),
    ['a name and a status', span({}, { name: `GET /?key=${SECRET}`, status: { message: `bad token ${TOKEN}` } })],
    ["an event's name", span({}, { events: [{ name: `Cookie: sid=${SECRET}` }] })],
  ])('finds secrets in keys, names, lists and values of %s', async (_, sample) => {
    for (const { body, content } of await read(sample)) {
      expect(content).toContain(SECRET);
      expect(body).not.toMatch(/hunter2|aB3d/);
    }
  });

  it('loses no value whose key held a secret, and leaves ordinary lists', async () => {
    const lists = { a: ['password', 'email'], b: ['Authorization', 'Content-Type'], c: ['--token', '--help'] };
    const { record } = await only(ocsfEvent({ ...lists, [TOKEN]: 'one', [`${TOKEN}x`]: 'two' }));
    const values = record.attributes.map(({ value }) => value);
    expect(values).toEqual(expect.arrayContaining([...Object.values(lists), 'one', 'two']));
  });

  it('lets no value pose as withheld', async () => {
    const posing = { a: '[withheld]', b: '[withheld 2] digest:0', c: { withheld: true } };
    const expected = ['a = "[withheld]"', 'b = "[withheld 2] digest:0"', 'c = {withheld = true}'];
    expect(await shown(posing)).toEqual(expected);
    expect(await shown({ ...posing, token: SECRET })).toEqual([...expected, 'token = WITHHELD']);
    const escaped = JSON.stringify(ocsfEvent({ a: '[withheld]', token: SECRET })).replace('[w', '\\u005bw');
    expect(showAttributes((await only(logs(escaped))).record.attributes)).toContain('a = "[withheld]"');
  });

  it('keeps records apart that differ only in a secret', async () => {
    const [one, two] = await read([span({ token: 'one' }), span({ token: 'two' })]);
    expect(one.body).toBe(two.body);
    expect(one.content).not.toBe(two.content);
  });

  it('withholds the prohibited fields of a decision trace', async () => {
    const attributes = { Customer_Email: SECRET, account_number: 12345, input_tokens: 7, more: { prompt: SECRET } };
    expect(showAttributes((await only(decisionEvent({ attributes }))).record.attributes)).toEqual([
      'Customer_Email = WITHHELD',
      'account_number = WITHHELD',
      'input_tokens = 7',
      'more = {prompt = WITHHELD}',
    ]);
  });

  it.each(['customerName', 'Account-Number', 'CUSTOMERNAME', 'billing.customer.name', 'e-mail', 'toolResultRaw'])(
    'takes %s for a prohibited fragment',
    async (key) => {
      expect((await only(decisionEvent({ attributes: { [key]: SECRET } }))).body).not.toContain(SECRET);
    },
  );

  it.each(['multi_bank', 'graph_one', 'sec_retention', 'customer_tier'])('finds no fragment in %s', async (key) => {
    expect((await only(decisionEvent({ attributes: { [key]: SECRET } }))).body).toContain(SECRET);
  });

  it('never quotes the input in a rejection', async () => {
    const items = await outline(`{"password": ${SECRET}}\n${SECRET}\n{"preview":false,"result":{"_raw":"{${SECRET}"}}`);
    expect(items).toEqual(Array(3).fill(expect.stringContaining('rejected')));
    expect(items.join()).not.toContain(SECRET);
  });
});
