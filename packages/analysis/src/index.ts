export { analyzeSession, RULES_VERSION } from './analyze-session.ts';
export { healthOf } from './health/health.ts';
export { stepIdOf } from './steps/step-id.ts';
export { linkSubagents, outlineOf } from './subagents.ts';
export { summarize } from './summary.ts';
export { eachStepTerm, termsOf } from './terms.ts';
export { readWitness } from './witness/read-witness.ts';
export { accountOf, type Witness } from './witness/witness.ts';
