import type { AppType } from '@acs/server';
import { type ClientResponse, hc } from 'hono/client';

export const api = hc<AppType>('/').api.v1;

/** A refusal by the server, in its own words, or with status 0 a server that did not answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

interface ErrorBody {
  readonly error?: { readonly code: string; readonly message: string };
}

const unreachable = (): ApiError => new ApiError(0, 'unreachable', 'The server did not answer.');

/** A proxy in between may answer with a body that is not ours. */
export function refusal(status: number, body: unknown): ApiError {
  const error = (body as ErrorBody | null)?.error;
  return new ApiError(status, error?.code ?? 'unknown', error?.message ?? `The server answered with status ${status}.`);
}

type AnyResponse = ClientResponse<unknown, number, string>;
type Success<R> =
  R extends ClientResponse<infer Body, infer Status, string> ? (200 extends Status ? Body : never) : never;

/** The response to a successful call; any other outcome throws an `ApiError`. */
export async function succeeded<R extends AnyResponse>(call: R | Promise<R>): Promise<R> {
  const response = await Promise.resolve(call).catch((error: unknown) => {
    throw error instanceof TypeError ? unreachable() : error;
  });
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => null));
  return response;
}

/** Its body. */
export const unwrap = async <R extends AnyResponse>(call: R | Promise<R>): Promise<Success<R>> =>
  (await (await succeeded(call)).json()) as Success<R>;
