import { isPlain, isStandIn, matchAt, type Range, rangeAt } from './values.ts';

const AFTER_SCHEME = /:(?:\/\/|\\\/\\\/)/g;
const USERINFO = /[^\s/?#"'`\\<>()[\]|;]{1,2000}@/y;
/** People paste passwords into URLs unescaped, so one may hold what should have ended the host. */
const UNESCAPED =
  /[\w.%+@-]{0,100}:(?!\/\/|(?:\d{0,5}|[${][^\s/]{1,40})\/(?:[^\s@]{0,200}\/)?@)[^\s"'`\\<>@]{1,200}@(?=[\w[])/y;
const AFTER_AT_SIGN = /[^\s"'`\\<>@.:=]{1,100}(?<!\/)@(?=[\w[])/y;
const HOST_AND_PORT = /[\w.-]{1,100}:(?:\d{0,5}|\$?\{?[A-Z_]*(?:PORT|port)\}?)[/?#,;)]/y;
const BEFORE_HOST = /[^\s"'`\\<>@/?=&]{1,200}(?=@[\w[])/y;
/** Elsewhere a user without a password may be a token. */
const HAS_ACCOUNTS = /(?:ssh|s?ftp|scp|rsync|postgres|sql)$/i;
/** In `https://bank.example@drop.example` the user is there to be taken for the host. */
const DECOY = /^(?:[a-z\d-]{1,30}\.){1,5}[a-z]{2,10}@$/;
/** Go's MySQL driver and Oracle's have addresses of their own. */
const DSN = /@(?:(?=tcp\(|unix\()(?<=[\w.-]:([^\s"'`:]{1,200})@)|(?<=oracle:\w{1,8}:\w{1,60}\/([^\s"'`@]{1,200})@))/g;

function userinfoAt(text: string, at: number, scheme: string): number {
  const userinfo = matchAt(USERINFO, text, at) || matchAt(UNESCAPED, text, at);
  const end = at + userinfo.length;
  const colon = userinfo.indexOf(':');
  if (userinfo === 'git@' || text.startsWith('sha256:', end)) return at;
  if (colon < 0) return HAS_ACCOUNTS.test(scheme) || DECOY.test(userinfo) ? at : end;
  return isStandIn(userinfo.slice(0, -1), colon + 1) ? at : end + matchAt(AFTER_AT_SIGN, text, end).length;
}

/**
 * `http://app:12/x@db` reaches the host `app`, which is evidence and stays. Its writer may have meant the password
 * `12/x`, so the rest goes unless it reads as a path.
 */
function afterPort(text: string, at: number, host: string): Range {
  const start = at + host.length;
  const isPath = /\.|^localhost:/.test(host) || isPlain(matchAt(/[^@.]{0,20}/y, text, start), 0);
  return isPath ? [start, start] : rangeAt(BEFORE_HOST, text, start);
}

/** The user and password of each URL. */
export function inUrls(text: string, found: Range[]): void {
  for (const { 0: slashes, index } of text.matchAll(AFTER_SCHEME)) {
    const at = index + slashes.length;
    const scheme = text.slice(Math.max(0, index - 8), index);
    const host = /(?:http|ws)s?$/i.test(scheme) && !matchAt(USERINFO, text, at) && matchAt(HOST_AND_PORT, text, at);
    const range: Range = host ? afterPort(text, at, host) : [at, userinfoAt(text, at, scheme) - 1];
    if (range[1] > range[0]) found.push(range);
  }
  for (const { 1: go, 2: password = go ?? '', index } of text.matchAll(DSN))
    found.push([index - password.length, index]);
}
