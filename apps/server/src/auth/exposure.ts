import type { Settings } from '../config/settings.ts';
import { isLoopback } from '../http/origin-guard.ts';
import { UserError } from '../user-error.ts';

const CURE = 'Set auth.accessToken in the configuration file, or start with --make-token.';

/** Without an access token, only this machine may reach the console. The gRPC listener shares its host. */
export function checkExposure(host: string, { auth, publicUrl }: Settings): void {
  if (auth.accessToken !== undefined) return;
  const danger = 'with no access token, anyone who reaches it could read every trace';
  if (!isLoopback(host)) throw new UserError(`Refusing to listen on ${host}: ${danger}. ${CURE}`);
  if (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname))
    throw new UserError(`Refusing to serve ${publicUrl}: ${danger}. ${CURE}`);
  if (auth.ingestTokens.length > 0)
    throw new UserError(`auth.ingestTokens: with no access token, a sender could leave its token out. ${CURE}`);
}
