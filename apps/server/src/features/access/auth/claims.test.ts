import { describe, expect, it } from 'vitest';
import { settingsSchema } from '../../../platform/config/settings.ts';
import { grantOf } from './claims.ts';
import { checkExposure } from './exposure.ts';

const settingsOf = (oidc, rest) =>
  settingsSchema.parse({ auth: { oidc: { issuer: 'https://id.example', clientId: 'c', ...oidc } }, ...rest });
const grant = (claims, oidc) => grantOf({ sub: 's', ...claims }, settingsOf(oidc).auth.oidc);

describe('claims', () => {
  it.each([
    [{ roles: ['auditor', 'analyst', 'root', 7] }, undefined, ['analyst', 'auditor']],
    [{ roles: 'viewer' }, undefined, ['viewer']],
    [{ roles: { admin: true } }, undefined, []],
    [{ realm_access: { roles: ['viewer'] } }, { claim: 'realm_access.roles' }, ['viewer']],
    [{ 'https://a.example/roles': ['viewer'] }, { claim: ['https://a.example/roles'] }, ['viewer']],
    [{ roles: ['leads'] }, { map: { leads: ['analyst', 'auditor'] } }, ['analyst', 'auditor']],
    [{ roles: ['admin', 'constructor', '__proto__'] }, { map: { leads: 'admin' } }, []],
  ])('%j with roles: %j give %j', (claims, roles, expected) => {
    expect(grant(claims, { roles }).roles).toEqual(expected);
  });

  it.each([
    [{}, undefined, []],
    [{ tenants: ['emea', 'apac', 'emea', '*', 'a b', ''] }, undefined, ['apac', 'emea']],
    [{ tenants: 'all' }, undefined, ['all']],
    [{}, { everyone: 'default' }, ['default']],
    [{ groups: ['eu', 'apac'] }, { claim: 'groups', map: { eu: 'emea' } }, ['emea']],
    [{ groups: ['leads'] }, { claim: 'groups', map: { leads: '*' } }, 'all'],
  ])('%j with tenants: %j give %j', (claims, tenants, expected) => {
    expect(grant(claims, { tenants }).tenants).toEqual(expected);
  });
});

describe('the provider settings', () => {
  it.each(['http://id.example', 'http://127.0.0.1.example', 'ftp://localhost', 'id.example'])(
    'refuse the issuer %s',
    (issuer) => {
      expect(() => settingsOf({ issuer })).toThrow('loopback only');
    },
  );

  it('need publicUrl beyond loopback, and no access token', () => {
    expect(() => checkExposure('0.0.0.0', settingsOf({}))).toThrow('set publicUrl');
    expect(() => checkExposure('0.0.0.0', settingsOf({}, { publicUrl: 'https://acs.example' }))).not.toThrow();
  });
});
