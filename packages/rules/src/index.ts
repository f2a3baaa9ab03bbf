export { checkRule, RULE_LIMITS } from './base/check-rule.ts';
export { type Detections, detectionsOf } from './base/detections.ts';
export type { Reading } from './base/member.ts';
export { checkMute, coversIn, vouchedTerms } from './cover.ts';
export { detect, detectAll, detectedPart, undetected } from './detect.ts';
export { candidatesOf } from './narrow.ts';
export { isTakenBy } from './needs.ts';
export { familiesOf, type Kinship, kinshipOf, scenesOf } from './relatives.ts';
export { starterRules } from './starter.ts';
