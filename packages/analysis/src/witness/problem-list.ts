import {
  type Attributes,
  FAILURE_CLASSES,
  POSTURES,
  type ProblemKind,
  type Sentence,
  type Value,
  VERDICTS,
} from '@acs/model';
import { orNone } from '../base/lists.ts';
import { say } from '../base/wording.ts';
import { isList, normalised, says, textOf, textsOf, valuesOf } from './attributes.ts';
import { REPORTERS, reportersOf } from './failures.ts';
import type { Problem, Witness } from './witness.ts';

const FIVE_VERDICTS = VERDICTS.filter((verdict) => verdict !== 'unrecognized');
const REPLAY_DETECTED = '-32005';

/** Collects one record's problems, with the checks that spans and OCSF events share. Fields are the console's words. */
export class ProblemList {
  readonly #problems: Problem[] = [];

  get all(): readonly Problem[] {
    return orNone(this.#problems);
  }

  add(kind: ProblemKind, field: string, sentence: Sentence): void {
    this.#problems.push({ kind, field, sentence });
  }

  missing(field: string): void {
    this.add('missing', field, say`The required ${[field]} is missing.`);
  }

  require(attributes: Attributes, key: string, prefix = ''): void {
    if (!attributes.some((each) => each.key === key && each.value !== null && each.value !== '')) {
      this.missing(prefix + key);
    }
  }

  /** Reports each of `keys` that holds an empty array. */
  emptyArrays(attributes: Attributes, keys: ReadonlySet<string>): void {
    for (const { key, value } of attributes) {
      if (isList(value) && value.length === 0 && keys.has(key)) {
        this.add('empty', key, say`The array ${[key]} is empty; an empty one is to be left out.`);
      }
    }
  }

  verdicts(field: string, values: readonly Value[]): void {
    this.#oneOf(field, 'verdict', values, FIVE_VERDICTS);
  }

  /** `fields` are the failure's attributes without `prefix`. */
  failure(fields: Attributes, prefix: string, witness: Witness): void {
    this.require(fields, 'class', prefix);
    this.require(fields, 'posture', prefix);
    const stated = (key: string): readonly Value[] => valuesOf(fields, key).filter((value) => value !== '');
    this.#oneOf(`${prefix}class`, 'failure class', stated('class'), FAILURE_CLASSES);
    this.#oneOf(`${prefix}posture`, 'posture', stated('posture'), POSTURES);
    this.#oneOf(`${prefix}reported_by`, 'reporter', stated('reported_by'), [...REPORTERS.keys()]);
    if (says(fields, 'class', 'other') && textOf(fields, 'detail') === null) {
      this.add('missing', `${prefix}detail`, say`A failure of class other needs a detail, and has none.`);
    }
    const byGuardian =
      witness.party === 'guardian' || (!witness.partyConfigured && reportersOf(fields).includes('guardian'));
    if (byGuardian && textsOf(fields, 'error_code').includes(REPLAY_DETECTED)) {
      this.add(
        'replay',
        `${prefix}error_code`,
        say`The Guardian reports a failure for a replay (-32005), although those ids belong to the earlier request.`,
      );
    }
  }

  #oneOf(field: string, noun: string, values: readonly Value[], list: readonly string[]): void {
    for (const value of values) {
      if (typeof value === 'string' && list.includes(value)) continue;
      if (typeof value === 'object')
        this.add('spelling', field, say`The ${[noun]} is a list or an object, not a word.`);
      else if (value === '') this.add('spelling', field, say`The ${[noun]} is empty.`);
      else {
        const word = list.find((each) => each === normalised(String(value)));
        const fault = word ? `should be spelt ${word}` : 'is not one that ACS lists';
        this.add('spelling', field, say`The ${[noun]} ${String(value)} ${[fault]}.`);
      }
    }
  }
}
