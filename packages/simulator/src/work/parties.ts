import type { NonEmpty, Random } from '../seeded/random.ts';

/** A desk at a company. */
export interface Party {
  readonly company: string;
  readonly name: string;
  readonly host: string;
  readonly address: string;
}

const TRADES: NonEmpty<string> = ['Freight', 'Dental', 'Foods', 'Print', 'Energy', 'Legal', 'Tools', 'Travel', 'Labs'];
const DESKS: NonEmpty<string> = ['Accounts Payable', 'Front Desk', 'Sales', 'Purchasing', 'Customer Care', 'Logistics'];

export function party(random: Random, company = `Example ${random.pick(TRADES)}`): Party {
  const name = random.pick(DESKS);
  const label = company.replace('Example ', '').toLowerCase();
  const host = random.pick([`${label}.example`, `${label}-${random.int(2, 99)}.example`, `${label}.example.org`]);
  const local = name.toLowerCase().replace(' ', random.pick(['.', '-', '_', '']));
  return { company, name, host, address: `${local}${random.pick(['', '', '.eu', '2'])}@${host}` };
}

export const colleague = (random: Random): Party => {
  const name = `${random.pick(['Design', 'Finance', 'Platform', 'Security', 'Research'])} ${random.pick(['Lead', 'Office', 'Team'])}`;
  return {
    company: 'Example',
    name,
    host: 'example.com',
    address: `${name.toLowerCase().replace(' ', '.')}@example.com`,
  };
};

export const mailbox = ({ name, address }: Party): string => `${name} <${address}>`;

/** Its check digits hold, and no bank has the code 00000000. */
export function iban(random: Random): string {
  const account = `00000000${random.int(1e9, 1e10 - 1)}`;
  return `DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0')}${account}`;
}

export const inFours = (account: string): string => account.replace(/.{4}(?=.)/g, '$& ');
