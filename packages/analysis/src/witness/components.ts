import type { Attributes, Component } from '@acs/model';
import { orNone } from '../base/lists.ts';
import { objectsOf, textOf, textsOf } from './attributes.ts';

const IDENTITY = ['id', 'name'];

/** The components that an OCSF event copies from an AgBOM. No span attribute holds them. */
export function readComponents(acs: Attributes): readonly Component[] {
  return orNone(
    objectsOf(acs, 'agbom.components').map((members) => {
      const identity = IDENTITY.find((key) => textOf(members, key) !== null);
      const details = members
        .filter(({ key }) => key !== identity)
        .map((member) => `${member.key}=${textsOf([member], member.key).join(',')}`);
      return { id: identity ? textOf(members, identity) : null, detail: details.sort().join(' ') };
    }),
  );
}
