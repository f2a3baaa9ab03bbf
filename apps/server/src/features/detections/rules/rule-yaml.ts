import type { Rule } from '@acs/model';
import { Document, Scalar, visit } from 'yaml';
import { printableJson } from '../../../platform/json-text.ts';

/** As an item of a rule file. It shows every character, so what is copied is what was read. */
export function ruleYaml(rule: Rule): string {
  const document = new Document([rule]);
  visit(document, {
    Seq(_, node, path) {
      node.flow = path.length > 1;
    },
    Scalar(_, node) {
      // Only within double quotes is an escape read as one.
      if (typeof node.value === 'string' && printableJson(node.value) !== node.value) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return printableJson(document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}
