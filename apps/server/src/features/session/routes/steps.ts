import { accountOf } from '@acs/analysis';
import type { Account, Evidence, Step, WitnessRef } from '@acs/model';
import type { Tenants } from '@acs/store';
import {
  accountsOf,
  COLUMNS,
  columnOf,
  findStep,
  type KeyedSession,
  LINK_DIRECTIONS,
  mayLinkToParent,
  orderedWitnesses,
  stepDetail,
  stepLinks,
  witnessView,
} from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { witnessOf } from '../../../engine/analysis/read-session.ts';
import type { Family } from '../../../engine/sessions/sessions.ts';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { rangeQuery } from '../../../platform/schemas/slice.ts';
import { keyed } from '../keyed.ts';
import type { SessionNeeds } from '../needs.ts';
import { accountsSchema, linkPageSchema, stepDetailSchema, witnessPageSchema } from '../schemas/step-detail.ts';

/** Each witness read is a whole record decoded, and each parent a whole session loaded. */
const WITNESSES_READ = 20;
const PARENTS_LOADED = 50;

const params = sessionParams.extend({
  step: z.string().openapi({ description: 'The `id` of a step of that session' }),
});

const detail = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}',
  summary: "One step: its verdict, its outcome and the verdict's grounds",
  ...needs('read'),
  request: { params },
  responses: replies(stepDetailSchema, 'The step, with long lists and texts cut'),
});

const witnesses = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/witnesses',
  summary: "Each record's account of a step, those behind the verdict first",
  ...needs('read'),
  request: { params, query: rangeQuery(WITNESSES_READ) },
  responses: replies(witnessPageSchema, 'One page of witnesses'),
});

const sideBySide = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/accounts',
  summary: "The agent's, the Guardian's and the OCSF account of a step, side by side",
  ...needs('read'),
  request: { params },
  responses: replies(accountsSchema, 'One column for each party that recorded the step, and one row for each point'),
});

const links = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/links',
  summary: "A step's direct causes or effects, recorded ones first",
  ...needs('read'),
  request: { params, query: rangeQuery(200).extend({ direction: z.enum(LINK_DIRECTIONS) }) },
  responses: replies(linkPageSchema, 'One page of edges'),
});

interface Located {
  readonly tenants: Tenants;
  readonly family: Family;
  readonly home: KeyedSession;
  readonly step: Step;
}

async function locate({ sessions }: SessionNeeds, tenants: Tenants, at: z.infer<typeof params>): Promise<Located> {
  const family = found(await sessions.family(tenants, at.key), 'session');
  return { tenants, family, home: keyed(family.root), step: found(findStep(family.root.session, at.step), 'step') };
}

async function readAccounts(
  { store }: SessionNeeds,
  { tenants, home, step }: Located,
  pick: (ordered: readonly WitnessRef[]) => readonly WitnessRef[],
): Promise<{ account: Account; evidence: Evidence }[]> {
  const hashes = pick(orderedWitnesses(home.session, step)).map(({ record }) => record);
  const stored = new Map((await store.readRecords(tenants, home.key, hashes)).map((each) => [each.sha256, each]));
  return hashes.map((sha256) => {
    const evidence = found(stored.get(sha256), 'record');
    return { evidence, account: accountOf(witnessOf(evidence)) };
  });
}

async function loadParents({ sessions }: SessionNeeds, { tenants, home, step }: Located): Promise<KeyedSession[]> {
  if (!mayLinkToParent(home.session, step.id)) return [];
  const parents: KeyedSession[] = [];
  for (const { key } of (await sessions.parents(tenants, home.key)).slice(0, PARENTS_LOADED)) {
    const parent = await sessions.load(tenants, key);
    if (parent) parents.push(keyed(parent));
  }
  return parents;
}

export const stepRoutes = (services: SessionNeeds) =>
  createRouter()
    .openapi(detail, async (c) => {
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'));
      const read = await readAccounts(services, at, (all) => all.slice(0, WITNESSES_READ));
      const accounts = read.map(({ account }) => account);
      return c.json(stepDetail(at.home.session, at.step, accounts), 200);
    })
    .openapi(witnesses, async (c) => {
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'));
      const { offset, limit } = c.req.valid('query');
      const read = await readAccounts(services, at, (all) => all.slice(offset, offset + limit));
      const items = read.map(({ account, evidence }) => witnessView(account, evidence));
      return c.json({ items, total: at.step.witnesses.length }, 200);
    })
    .openapi(sideBySide, async (c) => {
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'));
      // Each column gets its own share, so that a flood from one party cannot hide another's account.
      const read = await readAccounts(services, at, (all) =>
        COLUMNS.flatMap((column) => all.filter((each) => columnOf(each) === column).slice(0, WITNESSES_READ)),
      );
      const accounts = read.map(({ account }) => account);
      return c.json(accountsOf(at.step, accounts), 200);
    })
    .openapi(links, async (c) => {
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'));
      const { direction, ...range } = c.req.valid('query');
      const relatives = { parents: await loadParents(services, at), subagents: at.family.members.slice(1).map(keyed) };
      return c.json(stepLinks(at.home, relatives, at.step.id, direction, range), 200);
    });
