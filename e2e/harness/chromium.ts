import { findChromium } from '../../scripts/find-chromium.mjs';

export const VIEWPORT: { width: number; height: number } = { width: 1440, height: 900 };

/** How tests and the benchmark launch the browser. */
export const CHROMIUM: { executablePath: string | undefined; args: string[] } = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // No request leaves the machine. Intercepting each one would do that too, but turns the cache off.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
