import { accountOf } from '@acs/analysis';
import type { Account, Evidence, WitnessRef } from '@acs/model';
import {
  accountsOf,
  COLUMNS,
  columnOf,
  flowCounts,
  holderOf,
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
import { keyed } from '../../../engine/sessions/members.ts';
import { createRouter, needs, replies } from '../../../platform/http/route.ts';
import { rangeQuery } from '../../../platform/schemas/slice.ts';
import { type Located, locate, stepParams as params, withinQuery } from '../locate-step.ts';
import type { SessionNeeds } from '../needs.ts';
import { accountsSchema, linkPageSchema, stepDetailSchema, witnessPageSchema } from '../schemas/step-detail.ts';
import { damagedRecord, intactRecords } from '../stored-records.ts';

/** Each witness read is a whole record decoded, and each parent a whole session loaded. */
const WITNESSES_READ = 20;
const PARENTS_LOADED = 50;

const detail = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}',
  summary: "One step: its verdict, its outcome and the verdict's grounds",
  ...needs('read'),
  request: { params, query: withinQuery },
  responses: replies(stepDetailSchema, 'The step, with long lists and texts cut'),
});

const witnesses = createRoute({
  method: 'get',
  path: '/sessions/{key}/steps/{step}/witnesses',
  summary: "Each record's account of a step, those behind the verdict first",
  ...needs('read'),
  request: {
    params,
    query: rangeQuery(WITNESSES_READ).extend({
      of: z.literal('context').optional().openapi({ description: 'Instead, the records around it that are no step' }),
    }),
  },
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
  request: { params, query: rangeQuery(200).extend({ ...withinQuery.shape, direction: z.enum(LINK_DIRECTIONS) }) },
  responses: replies(linkPageSchema, 'One page of edges'),
});

type Choice = (ordered: readonly WitnessRef[]) => readonly WitnessRef[];
type Read = { account: Account; evidence: Evidence };

const recordsOf = ({ home, step }: Located, pick: Choice = (all) => all): string[] =>
  pick(orderedWitnesses(home.session, step)).map(({ record }) => record);

async function readIntact(
  { store }: SessionNeeds,
  { tenants, home }: Located,
  hashes: readonly string[],
): Promise<{ read: Read[]; damaged: string[] }> {
  const stored = await intactRecords(store, tenants, home.key, hashes);
  const intact = hashes.flatMap((sha256) => stored.get(sha256) ?? []);
  return {
    read: intact.map((evidence) => ({ evidence, account: accountOf(witnessOf(evidence)) })),
    damaged: hashes.filter((sha256) => !stored.has(sha256)),
  };
}

/** For an answer that is told from all of them, and would be another with one left out. */
async function readAccounts(services: SessionNeeds, at: Located, pick: Choice): Promise<Read[]> {
  const { read, damaged } = await readIntact(services, at, recordsOf(at, pick));
  if (damaged.length > 0) throw damagedRecord();
  return read;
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
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'), c.req.valid('query').within);
      const read = await readAccounts(services, at, (all) => all.slice(0, WITNESSES_READ));
      const accounts = read.map(({ account }) => account);
      const step = stepDetail(at.home.session, at.step, accounts);
      const cited = new Set(step.findings.flatMap(({ cited = [] }) => cited.map(({ sessionId }) => sessionId)));
      const citedMembers = at.family.flatMap(({ key, session: { id } }) => (cited.has(id) ? { id, key } : []));
      const flows = flowCounts(at.family, at.step);
      return c.json({ ...step, holder: holderOf(at.family, at.home), citedMembers, flows }, 200);
    })
    .openapi(witnesses, async (c) => {
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'));
      const { offset, limit, of } = c.req.valid('query');
      const all = of ? (at.step.context ?? []) : recordsOf(at);
      const { read, damaged } = await readIntact(services, at, all.slice(offset, offset + limit));
      const items = read.map(({ account, evidence }) => witnessView(account, evidence));
      return c.json({ items, damaged, total: all.length }, 200);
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
      const { within, direction, ...range } = c.req.valid('query');
      const at = await locate(services, c.var.principal.tenants, c.req.valid('param'), within);
      const relatives = { parents: await loadParents(services, at), family: at.family };
      return c.json(stepLinks(at.home, relatives, at.step.id, direction, range), 200);
    });
