import { isDeepStrictEqual } from 'node:util';
import { type Piece, piecesOf, type Witness } from '@acs/analysis';
import type { Sentence, Voice } from '@acs/model';
import { isDamage, type Store, type Tenants } from '@acs/store';
import { plural } from '@acs/text';
import {
  edgeEnd,
  flowBriefs,
  type KeyedSession,
  type Message,
  type RevealedConversation,
  type RevealedStep,
  type ScriptLine,
  scriptOf,
} from '@acs/view';
import { witnessOf } from '../../../engine/analysis/read-session.ts';
import { membersOf } from '../../../engine/sessions/members.ts';
import { createSessions } from '../../../engine/sessions/sessions.ts';
import { intactRecords } from '../stored-records.ts';
import { absences, recordsOf, unreadNotes } from './notes.ts';
import { PART_LIMITS, Part, type PartLimits } from './part.ts';

export interface ConversationJob {
  readonly tenants: Tenants;
  readonly key: string;
  /** The place of the first step. */
  readonly from: number;
}

interface ReadConversation extends Pick<RevealedConversation, 'from' | 'to' | 'total'> {
  /** A `RevealedConversation`, written here so that the requests' thread only passes it on. */
  readonly json: string;
  /** The keys of the sessions that it has content of. */
  readonly sessions: readonly string[];
}

/** Where `readConversation` runs. */
export type ConversationRunner = (job: ConversationJob) => Promise<ReadConversation | null>;

const RECORDS_AT_ONCE = 100;

/** Damage to one record costs only that record. */
async function witnessesOf(store: Store, tenants: Tenants, { key, session }: KeyedSession): Promise<Witness[]> {
  const witnesses: Witness[] = [];
  try {
    for await (const block of store.readEvidence(tenants, key))
      for (const each of block) witnesses.push(witnessOf(each));
  } catch (error) {
    if (!isDamage(error)) throw error;
    const read = new Set(witnesses.map(({ record }) => record));
    const rest = [...new Set(session.steps.flatMap(recordsOf))].filter((record) => !read.has(record));
    for (let at = 0; at < rest.length; at += RECORDS_AT_ONCE)
      for (const each of (await intactRecords(store, tenants, key, rest.slice(at, at + RECORDS_AT_ONCE))).values())
        witnesses.push(witnessOf(each));
  }
  return witnesses;
}

const messageOf = (
  { voice, leaves, isPartial, isCut, hasBinary, isReasoning }: Piece,
  closed: ScriptLine | null,
): Message => ({
  voice,
  fields: leaves.map(({ path, text }) => ({ name: path.join('.'), text })),
  ...{ isPartial, isCut, hasBinary, isReasoning },
  closes: closed ? { ...edgeEnd(closed.row), depth: closed.thread.depth } : undefined,
});

/** The framework's record and the hook's may both hold a tool's result. */
function isSecondCopy({ fields, closes, isPartial, isCut, hasBinary }: Message, earlier: readonly Message[]): boolean {
  const last = earlier.at(-1);
  const isAlike =
    !closes && !isPartial && !isCut && hasBinary === last?.hasBinary && last?.voice === 'tool' && !last.closes;
  return isAlike && isDeepStrictEqual(last.fields, fields);
}

interface Remarks extends Pick<RevealedStep, 'notes' | 'damaged'> {
  /** What is not recorded of it. */
  readonly lacks: readonly string[];
}

/** Adds a session's messages to the part, and gives what there is to remark on each of its steps there. */
function hear(
  part: Part,
  { session }: KeyedSession,
  witnesses: readonly Witness[],
  lineOf: ReadonlyMap<string, ScriptLine>,
): [string, Remarks][] {
  const voices = new Map<string, Set<Voice>>();
  const firstRecords = new Map<string, string>();
  for (const piece of piecesOf(session.steps, witnesses)) {
    const line = lineOf.get(piece.stepId);
    if (!line) continue;
    voices.set(piece.stepId, (voices.get(piece.stepId) ?? new Set<Voice>()).add(piece.voice));
    const isResult = piece.voice === 'tool';
    const place = lineOf.get(piece.after ?? '')?.place ?? (isResult ? (line.result ?? line.end) : line.place);
    if (!part.holds(place)) continue;
    const message = messageOf(piece, place === line.place || place === line.result ? null : line);
    if (isResult && isSecondCopy(message, part.messagesAt(place))) continue;
    const subject = `${line.call ?? line.place} ${piece.voice}`;
    const first = firstRecords.get(subject) ?? piece.record;
    firstRecords.set(subject, first);
    const isVariant = first !== piece.record && line.row.step.kind.startsWith('toolCall');
    part.add(place, isVariant ? { ...message, isVariant } : message);
  }
  const intact = new Set(witnesses.map(({ record }) => record));
  const withContent = new Set(witnesses.flatMap(({ record, content }) => (content ? record : [])));
  const absent = absences(session, { voices, withContent });
  return session.steps.flatMap((step): [string, Remarks][] => {
    const line = lineOf.get(step.id);
    if (!line || !part.holds(line.place)) return [];
    const damaged = recordsOf(step).filter((record) => !intact.has(record)).length;
    const unread = unreadNotes(step);
    // What is damaged or unreadable may well have been recorded.
    const lacks = damaged > 0 || unread.length > 0 ? [] : absent(step);
    const isLate = line.result === undefined && line.end > line.place && voices.get(step.id)?.has('tool');
    return [[step.id, { damaged, lacks, notes: isLate ? [...unread, ['Its result is further down.']] : unread }]];
  });
}

const cutNote = (characters: number): Sentence => [
  `This step alone holds more than one Reveal gives. ${plural(characters, 'more character')} are in its records, which the inspector reveals.`,
];

/** The content of a session and its subagents, from stored evidence. One session's records are in memory at a time. */
export async function readConversation(
  store: Store,
  { tenants, key, from }: ConversationJob,
  limits: PartLimits = PART_LIMITS,
): ReturnType<ConversationRunner> {
  const family = await createSessions(store).family(tenants, key);
  if (family === null) return null;
  const members = membersOf(family);
  const { lines, lineOf } = scriptOf(members);
  const part = new Part(Math.min(from, lines.length), lines.length, limits);
  const remarks = new Map<string, Remarks>();
  const read = new Set<KeyedSession>();
  for (let place = part.from; place < part.to; place++) {
    const member = lines[place]?.row.member;
    if (!member || read.has(member)) continue;
    read.add(member);
    for (const [id, each] of hear(part, member, await witnessesOf(store, tenants, member), lineOf))
      remarks.set(id, each);
  }

  const isBare = part.isEmpty && [...remarks.values()].every(({ damaged, notes }) => damaged + notes.length === 0);
  const steps = lines.slice(part.from, part.to).map(({ place, row: { step, member } }): RevealedStep => {
    const { notes: remarked = [], lacks = [], damaged = 0 } = remarks.get(step.id) ?? {};
    const notes = isBare ? [] : [...remarked, ...lacks.map((lack) => [lack])];
    const messages = part.messagesAt(place);
    return {
      stepId: step.id,
      sessionKey: member.key,
      // Of the steps that end here, the innermost answers first.
      messages: [...messages.filter(({ closes }) => !closes), ...inwardOut(messages, lineOf)],
      notes: place === part.from && part.cut > 0 ? [...notes, cutNote(part.cut)] : notes,
      damaged,
      flows: flowBriefs(members, step.id, true),
    };
  });
  const extent = { from: part.from, to: part.to, total: lines.length };
  const json = JSON.stringify({ revision: family.revision, ...extent, isBare, steps } satisfies RevealedConversation);
  return { ...extent, json, sessions: [...read].map((member) => member.key) };
}

function inwardOut(messages: readonly Message[], lineOf: ReadonlyMap<string, ScriptLine>): Message[] {
  const placeOf = ({ closes }: Message): number => lineOf.get(closes?.stepId ?? '')?.place ?? 0;
  return messages.filter(({ closes }) => closes).sort((a, b) => placeOf(b) - placeOf(a));
}
