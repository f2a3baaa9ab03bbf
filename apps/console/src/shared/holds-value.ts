import { typedValues } from '@acs/query';

export const holdsValue = (query: string, alsoBare: boolean): boolean => typedValues(query, alsoBare).length > 0;
