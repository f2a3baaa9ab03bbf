import type { AccessEvent, Permission } from '@acs/model';
import { OpenAPIHono, z } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { ApiError } from '../errors.ts';
import type { Principal } from '../principal.ts';
import { invalidRequest } from './invalid-request.ts';

/** The route that a request reached, and whether the caller may use it. */
export interface Need {
  readonly permission: Permission;
  readonly route: string;
  readonly parameters: Record<string, string>;
  readonly isAllowed: boolean;
}

/** What only a handler knows about a request, for its entry in the access log. `sessions` are keys. */
export type AccessNote = Partial<
  Pick<AccessEvent, 'sessions' | 'tenants' | 'detail' | 'action' | 'outcome' | 'actor'>
> & {
  /** For a route outside the API. */
  readonly route?: string;
};

export interface Env {
  readonly Variables: {
    readonly principal: Principal;
    readonly access: { declare(need: Need): Promise<void>; note(note: AccessNote): void };
  };
}

/** A router that answers an invalid request in the one error shape, naming the parameter. */
export const createRouter = (): OpenAPIHono<Env> =>
  new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidRequest(result.error);
    },
  });

/** Spread into every route: enforces the permission, has the request logged, and states the need in the OpenAPI file. */
export function needs(permission: Permission): { middleware: MiddlewareHandler<Env>; 'x-permission': Permission } {
  return {
    'x-permission': permission,
    async middleware(c, next) {
      const isAllowed = c.var.principal.permissions.includes(permission);
      await c.var.access.declare({ permission, route: routePath(c), parameters: c.req.param(), isAllowed });
      if (!isAllowed) throw new ApiError('forbidden', `This needs the ${permission} permission.`);
      await next();
    },
  };
}

interface JsonReply<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

const jsonReply = <Schema extends z.ZodType>(schema: Schema, description: string): JsonReply<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) }).openapi('Error');

/** A route's responses. Errors are thrown, so they are described here but are no part of the handler's type. */
export function replies<Schema extends z.ZodType>(schema: Schema, description: string): { 200: JsonReply<Schema> } {
  const responses = { 200: jsonReply(schema, description), default: jsonReply(errorSchema, 'Any error') };
  return responses;
}

export const jsonBody = <Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: JsonReply<Schema>['content'] } => ({
  required: true,
  content: { 'application/json': { schema } },
});

export const sessionParams = z.object({ key: z.string().openapi({ description: 'The `key` of a queue item' }) });
