import { IDEMPOTENCY_HEADER, type Endpoint } from '@tajir/contracts';
import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import { Refusal } from '../refusal';

const MAX_KEY_LENGTH = 255;

export interface IdempotencyKey {
  endpoint: string;
  key: string;
  /** Tells a repeat from another request under the same key. */
  requestHash: string;
  isKeptForGood: boolean;
}

/** `body` is the schema's output, whose fields are in one order however they were sent. */
export function readIdempotencyKey(
  endpoint: Endpoint,
  request: FastifyRequest,
  body: unknown,
): IdempotencyKey | undefined {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  const isRequired = endpoint.idempotency === 'required';
  if (!endpoint.idempotency || (!key && !isRequired)) return undefined;
  if (typeof key !== 'string' || key === '' || key.length > MAX_KEY_LENGTH) {
    throw new Refusal('IDEMPOTENCY_KEY_REQUIRED');
  }

  const json = JSON.stringify({ ...(body as object), credentials: undefined });
  return {
    endpoint: endpoint.path,
    key,
    requestHash: createHash('sha256').update(json).digest('hex'),
    isKeptForGood: isRequired,
  };
}
