import * as oidc from 'openid-client';
import type { OidcSettings } from '../../../platform/config/oidc.ts';
import { type Claims, claimAt, nameIn } from './claims.ts';

/** What ties the provider's answer to the browser that asked. */
export interface Attempt {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

export interface Provider {
  /** `fresh` makes the provider ask for credentials even if it knows the browser. */
  begin(redirectUri: string, fresh: boolean): Promise<{ url: string; attempt: Attempt }>;
  /** The provider's tokens go no further than this. */
  finish(callback: URL, attempt: Attempt): Promise<Claims>;
  faultOf(error: unknown): 'refused' | 'unreachable' | 'invalid';
}

const TIMEOUT_SECONDS = 10;
/** Short, so that a provider that is down is noticed here rather than on a browser's error page. */
const DISCOVERY_MS = 10_000;

function clientAuth(secret: string | undefined): oidc.ClientAuth {
  if (secret === undefined) return oidc.None();
  return (server, ...rest) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    return (takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(secret)(server, ...rest);
  };
}

export function createProvider(settings: OidcSettings, now: () => number): Provider {
  const issuer = new URL(settings.issuer);
  const execute = [
    oidc.enableNonRepudiationChecks,
    ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
  ];
  let known: { at: number; config: Promise<oidc.Configuration> } | undefined;

  function discover(): Promise<oidc.Configuration> {
    if (known === undefined || now() - known.at > DISCOVERY_MS) {
      const options = { execute, timeout: TIMEOUT_SECONDS };
      const config = oidc.discovery(issuer, settings.clientId, undefined, clientAuth(settings.clientSecret), options);
      known = { at: now(), config };
    }
    return known.config;
  }

  return {
    async begin(redirectUri, fresh) {
      const attempt = { state: oidc.randomState(), nonce: oidc.randomNonce(), verifier: oidc.randomPKCECodeVerifier() };
      const url = oidc.buildAuthorizationUrl(await discover(), {
        redirect_uri: redirectUri,
        scope: [...new Set(['openid', ...settings.scopes])].join(' '),
        state: attempt.state,
        nonce: attempt.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: 'S256',
        ...(fresh && { prompt: 'login' }),
      });
      return { url: url.href, attempt };
    },
    async finish(callback, { state, nonce, verifier }) {
      const config = await discover();
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier, idTokenExpected: true };
      const tokens = await oidc.authorizationCodeGrant(config, callback, checks);
      const claims = tokens.claims() as Claims;
      const wanted = [nameIn(claims), claimAt(claims, settings.roles.claim), claimAt(claims, settings.tenants.claim)];
      if (!wanted.includes(undefined) || !config.serverMetadata().userinfo_endpoint) return claims;
      return { ...(await oidc.fetchUserInfo(config, tokens.access_token, claims.sub)), ...claims };
    },
    faultOf(error) {
      if (error instanceof oidc.AuthorizationResponseError) return 'refused';
      const isTimeout = error instanceof oidc.ClientError && error.code === 'OAUTH_TIMEOUT';
      return isTimeout || (error instanceof TypeError && error.message === 'fetch failed') ? 'unreachable' : 'invalid';
    },
  };
}
