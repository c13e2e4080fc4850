import type { Endpoint, EndpointRequest, EndpointResponse } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import type { Services } from '../services';
import type { Caller, RequestOrigin } from './caller';
import type { IdempotencyKey } from './idempotency-key';
import type { ReceiveUpload } from './upload';

export interface FileReply {
  fileName: string;
  contentType: string;
  content: Readable | Buffer;
}

/** Another server's request, exactly as it came, so that its signature can be checked. */
export interface Callback {
  method: string;
  /** The path, with any query. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** An upload's fields may follow its file, so they come from `receiveUpload`, not as `body`. */
type Input<E extends Endpoint> = E extends { isUpload: true }
  ? Omit<EndpointRequest<E>, 'body'> & {
      receiveUpload: ReceiveUpload<EndpointRequest<E>['body' & keyof EndpointRequest<E>]>;
    }
  : EndpointRequest<E>;

export type Context<E extends Endpoint> = Input<E> & {
  services: Services;
  caller: E['permission'] extends 'public' ? undefined : Caller;
  origin: RequestOrigin;
  language: Language;
  idempotencyKey: E extends { idempotency: string } ? IdempotencyKey | undefined : undefined;
  callback: E extends { isCallback: true } ? Callback : undefined;
};

type Reply<E extends Endpoint> = E['response'] extends 'file'
  ? FileReply
  : E['response'] extends 'empty'
    ? unknown
    : E['response'] extends 'text' | 'redirect'
      ? string
      : EndpointResponse<E>;

export interface Route {
  endpoint: Endpoint;
  handle: (context: never) => unknown;
}

/** Serves an endpoint. By the time the handler runs, permission and input have been checked. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (context: Context<E>) => Reply<E> | Promise<Reply<E>>,
): Route {
  return { endpoint, handle };
}
