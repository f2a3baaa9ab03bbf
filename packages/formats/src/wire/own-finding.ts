import { type Attributes, OWN_PRODUCT } from '@acs/model';
import { idOf } from './attributes.ts';

export const OWN_FINDINGS = "the console's own findings";

/** Where an ACS event has its verdict, its failures and its step. The console writes none of these. */
const EVIDENCE =
  /(?:^|\.)acs(?:\.|$)|^(?:action|action_id|disposition|disposition_id|authorizations|evidences|enrichments|actor|ai_agent|finding_info\.types)(?:\.|$)/;

/** Whether an event is an alert that the console sent. Naming the product is not enough to hide a record. */
export const isOwnFinding = (event: Attributes): boolean =>
  idOf(event, 'metadata.product.name') === OWN_PRODUCT &&
  idOf(event, 'class_uid') === '2004' &&
  idOf(event, 'finding_info.analytic.uid') !== null &&
  !event.some(({ key, value }) => value !== null && EVIDENCE.test(key));
