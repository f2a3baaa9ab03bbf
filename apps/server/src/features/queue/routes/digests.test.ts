import { sessionKey } from '@acs/store';
import { expect, it } from 'vitest';
import { analystConsole } from '../../../testing/analyst.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { sent, took } from '../../../testing/carrying.ts';
import { call } from '../../../testing/traffic.ts';

const EVE = 'eve.smith@evil.example';
const KB = 'https://kb.example/77';
const post = (q) => ({ method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ q }) });

async function open() {
  const api = await analystConsole();
  await api.importLines([
    sent('mail', 1, { to: EVE }),
    took('host', 1, 'Go to https://bücher.example/a and to Drop.evil.example'),
    sent('iban', 1, { account: 'GB33BUKB20201555555555' }),
    call('named', 'r', 'allow', { 'acs.agent.id': 'bot@corp.example', 'acs.memory_store.name': KB }),
  ]);
  return { ...api, digested: (q, query = '') => api.send('POST', `/digests?${query}`, { q }) };
}

const WRITTEN = {
  mail: [
    'value:Eve.Smith@EVIL.example',
    `value: ${EVE}.`,
    `value="${EVE}"`,
    `value:“${EVE}”`,
    `value:mailto:${EVE}?subject=Hello`,
    `value:E. Smith <${EVE}> tool:send`,
    `value:"Smith, Eve" <${EVE}>`,
    `value:"Eve <${EVE}>"`,
    'value:eve.smith [at] evil [dot] example',
    String.raw`value:eve"\u{200B}".smith@evil.example`,
    `step:(tool:send value:nobody@else.example; ${EVE})`,
    `${EVE}`,
    `mailto:${EVE}`,
    `tool:send Eve van Smith <${EVE}>`,
    'eve.smith[@]evil(.)example',
  ],
  host: [
    'value:DROP.evil.example',
    'value:drop.evil.example:8443/x?y=1',
    'value:https://user:pw@drop.evil.example/a_(b)?c=1,2&d=*',
    '(value:hxxps[://]drop[.]evil[.]example/x)',
    'value:xn--bcher-kva.example',
    'drop[.]evil[.]example',
    'hxxp://drop.evil.example/',
    'drop.evil.example',
    'https://drop.evil.example/a?b=1',
    'bücher.example',
  ],
  iban: [
    'value:gb33 bukb 2020 1555 5555 55 tool:send',
    'value:GB33-BUKB-2020-1555-5555-55',
    'value:"IBAN: GB33 BUKB 2020 1555 5555 55"',
    'GB33 BUKB 2020 1555 5555 55',
    'GB33BUKB20201555555555',
  ],
};

it('finds a value as people write it, and leaves none of it in the query or the log', async () => {
  const api = await open();
  for (const [id, queries] of Object.entries(WRITTEN)) {
    for (const typed of queries) {
      const { q } = await api.digested(typed);
      expect(q, typed).toMatch(/^(?:[\s():",=]|tool:send|step|value|(?:email|host|iban)-[\da-f]{24})+$/);
      expect(await api.ids(q), typed).toEqual([id]);
    }
  }
  expect(await api.ids((await api.digested(`-value:${EVE},drop.evil.example`)).q)).toEqual(['iban', 'named']);
  expect(await api.ids((await api.digested('bot@corp.example')).q)).toEqual(['named']);
  for (const q of ['email.send', `"${EVE}"`, 'pdf@1.2.0', 'a@b', 'web.search', 'a.com.b', '*.evil.example', KB])
    expect(await api.digested(q)).toEqual({ q });

  const { q: find } = await api.digested(EVE, `key=${sessionKey('default', 'mail')}`);
  const focus = (words) => api.get(`/sessions/${sessionKey('default', 'mail')}/focus?find=${words}`);
  expect((await focus(find)).matches.total).toBe(1);

  const refused = [
    await focus(`value:${EVE}`),
    await api.get(`/sessions?q=tool:send+value:${EVE}`),
    await api.get(`/facets?fields=tool&q=VALUE="Eve <${EVE}>"`),
    await api.send('POST', '/views', { name: 'Eve', q: `value:${EVE}` }),
  ];
  for (const { error } of refused) expect(error.message).toContain('takes a digest');
  for (const typed of ['*@evil.example', '*.evil.example', '@evil.example', 'evil', 'GB34BUKB20201555555555']) {
    refused.push(await api.digested(`value:${typed}`));
    expect(refused.at(-1).error.message, typed).toContain('no whole e-mail address');
  }
  const log = JSON.stringify(await api.get('/access-log?limit=1000'));
  expect(log).toContain('Typed an IBAN.');
  expect(log).toContain('tool:send value:… (not logged)');
  expect(log + JSON.stringify(refused)).not.toMatch(/evil|smith|bukb/i);
});

it("gives each tenant its own digest, and a caller only those of the caller's", async () => {
  const api = await open();
  await api.importLines([sent('theirs', 1, { to: EVE })], 'tenant=b');
  const digestIn = async (tenant) =>
    (await (await asTenants(api.services, [tenant], ['reveal'])('/api/v1/digests', post(`value:${EVE}`))).json()).q;
  expect(await api.ids(await digestIn('default'))).toEqual(['mail']);
  expect(await api.ids(await digestIn('b'))).toEqual(['theirs']);

  for (const tenant of 'cdef') await api.importLines([call('other', 'r', 'allow')], `tenant=${tenant}`);
  const { q } = await api.digested(`value:${EVE}`);
  expect([q.split(',').length, await api.ids(q)]).toEqual([2, ['mail', 'theirs']]);
  expect((await api.digested(`tenant:b value:${EVE}`)).q).toBe(`tenant:b ${await digestIn('b')}`);
  const rule = { id: 'eve', title: 'Eve', severity: 'low', step: q };
  expect((await api.send('PUT', '/rules/b/eve', { rule })).error.message).toContain('means nothing in another tenant');
});
