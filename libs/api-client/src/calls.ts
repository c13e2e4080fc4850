import {
  sessionEndpoints,
  type Endpoint,
  type EndpointInput,
  type EndpointResponse,
} from '@tajir/contracts';
import { sendSignedIn } from './credentials';
import { fetchWithProgress } from './fetch-with-progress';
import { fileNameOf } from './file-name';
import { countAsPending } from './pending-calls';
import { readJson, send, type Exchange, type RequestParts } from './transport';

export interface CallOptions {
  signal?: AbortSignal;
  /** Leaves the global loading bar alone, for calls that the user is not waiting for. */
  silent?: boolean;
}

export interface DownloadedFile {
  blob: Blob;
  fileName: string;
}

interface UploadInput {
  file: File;
  /** From 0 to 100. */
  onProgress?: (percent: number) => void;
}

function run<Result>(exchange: Exchange<Result>, { signal, silent }: CallOptions = {}) {
  const sender = exchange.endpoint.permission === 'public' ? send : sendSignedIn;
  const answer = sender({ ...exchange, signal });
  return silent ? answer : countAsPending(answer);
}

/** Calls an endpoint that answers with JSON, or with nothing. */
export function call<E extends Endpoint>(
  endpoint: E,
  input: EndpointInput<E>,
  options?: CallOptions,
): Promise<EndpointResponse<E>> {
  const read = readJson<EndpointResponse<E>>;
  return run({ endpoint, parts: input as RequestParts, read }, options);
}

export function download<E extends Endpoint & { response: 'file' }>(
  endpoint: E,
  input: EndpointInput<E>,
  options?: CallOptions,
): Promise<DownloadedFile> {
  const read = async (response: Response) => ({
    blob: await response.blob(),
    fileName: fileNameOf(response.headers.get('Content-Disposition')),
  });
  return run({ endpoint, parts: input as RequestParts, read }, options);
}

export async function upload<E extends Endpoint & { isUpload: true }>(
  endpoint: E,
  input: EndpointInput<E> & UploadInput,
  options?: CallOptions,
): Promise<EndpointResponse<E>> {
  // Renews an expired token first, so that a large file is not sent only to be refused.
  await call(sessionEndpoints.getSession, {}, options);

  const { params, query, body } = input as RequestParts;
  const form = new FormData();
  for (const [name, value] of Object.entries((body ?? {}) as Record<string, string | undefined>)) {
    if (value !== undefined) form.append(name, value);
  }
  // Last, so that a server reading the form as a stream knows the fields before the file.
  form.append('file', input.file);

  const read = readJson<EndpointResponse<E>>;
  const fetch = fetchWithProgress(form, input.onProgress);
  return run({ endpoint, parts: { params, query }, read, fetch }, options);
}
