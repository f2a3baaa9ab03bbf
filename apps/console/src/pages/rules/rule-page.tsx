import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleView } from '#features/detections/rule/rule-view.tsx';
import { WithRule } from '#features/detections/with-rule.tsx';

export function RulePage(): ReactNode {
  const { tenant, id } = useParams({ from: '/rules/$tenant/$id' });
  return <WithRule at={{ tenant, id }}>{(rule) => <RuleView key={`${tenant} ${id}`} of={rule} />}</WithRule>;
}
