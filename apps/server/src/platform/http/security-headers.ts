import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const securityHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    // Dialogs position themselves with inline styles.
    styleSrc: [...SELF, "'unsafe-inline'"],
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: SELF,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: 'DENY',
  // The console speaks plain HTTP; whatever terminates TLS in front of it decides this.
  strictTransportSecurity: false,
});
