import { API_BASES, successStatusOf, type Endpoint } from '@tajir/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { takePriority } from '../give-way';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { preferredLanguage } from '../translate';
import { authorize } from './authorize';
import type { Authenticate, Caller, RequestOrigin } from './caller';
import { clientAddress } from './client-address';
import { readIdempotencyKey } from './idempotency-key';
import { limitCalls, limitFiles } from './limit-calls';
import { decodeQuery, parseInput } from './parse-input';
import type { Callback, Route } from './route';
import { sendFile, type MakeFile } from './send-file';
import { uploadReceiver } from './upload';

const originOf = (request: FastifyRequest): RequestOrigin => ({
  requestId: request.id,
  ipAddress: clientAddress(request),
});

function readInput(endpoint: Endpoint, request: FastifyRequest, caller?: Caller) {
  const parse = (schema: v.GenericSchema | undefined, input: unknown) =>
    schema && parseInput(schema, input, caller);

  return {
    params: parse(endpoint.params, request.params),
    query: parse(endpoint.query, decodeQuery(request.query)),
    ...(endpoint.isUpload
      ? { receiveUpload: uploadReceiver(request, (fields) => parse(endpoint.body, fields)) }
      : { body: parse(endpoint.body, request.body) }),
  };
}

function callbackOf({ method, url, headers, body }: FastifyRequest): Callback {
  return { method, url, headers, body: Buffer.isBuffer(body) ? body : Buffer.alloc(0) };
}

async function answer(
  endpoint: Endpoint,
  reply: FastifyReply,
  work: () => unknown,
  caller?: Caller,
) {
  if (endpoint.response === 'file') return sendFile(reply, work as MakeFile, caller?.userId);

  const result = await work();
  reply.status(successStatusOf(endpoint));
  if (endpoint.response === 'empty') return reply.send();
  if (endpoint.response === 'text') return reply.type('text/plain').send(result);
  if (endpoint.response === 'redirect') return reply.header('location', result).send();

  const isPending = endpoint.mayStayPending && (result as { status: string }).status === 'PENDING';
  if (isPending) reply.status(202);
  // Parsing drops whatever the contract does not name, so no column leaks by accident.
  return reply.send(v.parse(endpoint.response, result));
}

export function mountRoute(
  server: FastifyInstance,
  { endpoint, handle }: Route,
  { services, authenticate }: { services: Services; authenticate: Authenticate },
): void {
  const callers = new WeakMap<FastifyRequest, Caller>();
  const movesFile = endpoint.isUpload === true || endpoint.response === 'file';

  server.route({
    method: endpoint.method,
    url: API_BASES[endpoint.base] + endpoint.path.replace(/\{(\w+)\}/g, ':$1'),

    // Before the body is read, so that a stranger's upload costs nothing.
    async onRequest(request, reply) {
      if (!movesFile) reply.raw.once('close', takePriority());
      reply.header('cache-control', 'no-store');
      await limitCalls(services, endpoint, clientAddress(request));
      if (endpoint.permission === 'public') return;

      const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
      if (!token) throw new Refusal('UNAUTHENTICATED');
      const caller = await authenticate(services, token, originOf(request), endpoint);
      request.log = request.log.child({ userId: caller.userId });
      authorize(caller, endpoint.permission);
      await limitFiles(services, endpoint, caller);
      callers.set(request, caller);
    },

    async handler(request, reply) {
      const caller = callers.get(request);
      const input = readInput(endpoint, request, caller);
      const context = {
        ...input,
        idempotencyKey: readIdempotencyKey(endpoint, request, 'body' in input && input.body),
        callback: endpoint.isCallback && callbackOf(request),
        services: { ...services, log: services.log.child({ requestId: request.id }) },
        caller,
        origin: originOf(request),
        language: preferredLanguage(request.headers['accept-language']),
      };
      // `route` has checked the handler against this very endpoint's types.
      return answer(endpoint, reply, () => handle(context as never), caller);
    },
  });
}
