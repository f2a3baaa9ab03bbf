import { needsSignIn } from '../../../platform/config/auth.ts';
import type { Settings } from '../../../platform/config/settings.ts';
import { UserError } from '../../../platform/errors.ts';
import { isLoopback } from '../../../platform/loopback.ts';

const CURE = 'Set auth.accessToken or auth.oidc in the configuration file, or start with --make-token.';

/** Without a sign-in, only this machine may reach the console. The gRPC listener shares its host. */
export function checkExposure(host: string, { auth, publicUrl }: Settings): void {
  if (auth.oidc && publicUrl === undefined && !isLoopback(host))
    throw new UserError('auth.oidc: set publicUrl too, the address that the provider sends browsers back to.');
  if (needsSignIn(auth)) return;
  const danger = 'with no access token, anyone who reaches it could read every trace';
  if (!isLoopback(host)) throw new UserError(`Refusing to listen on ${host}: ${danger}. ${CURE}`);
  if (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname))
    throw new UserError(`Refusing to serve ${publicUrl}: ${danger}. ${CURE}`);
  if (auth.ingestTokens.length > 0)
    throw new UserError(`auth.ingestTokens: with no access token, a sender could leave its token out. ${CURE}`);
}
