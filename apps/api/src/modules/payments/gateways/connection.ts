import { maskCardNumbersIn } from '@tajir/domain';
import type { Config } from '../../../platform/config';
import { describeSilence, isTimeout } from '../../../platform/silence';
import type { Credentials } from './credentials';
import { GatewayFailure } from './gateway';
import { cutTo, parseJsonExactly } from './wire';

const MAX_ANSWER_BYTES = 1024 * 1024;
const MAX_QUOTE_LENGTH = 200;

export interface GatewayRequest {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface Answer {
  status: number;
  /** Its numbers are text. Undefined if it was not JSON. */
  body: unknown;
}

export const JSON_TYPE = 'application/json; charset=utf-8';

export function isAllowedAddress({ gateways }: Config, address: string): boolean {
  return gateways.paymentOrigins.includes(address);
}

async function readAnswer({ status, body }: Response): Promise<Answer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) return { status, body: undefined };
    chunks.push(chunk);
  }
  return { status, body: parseJsonExactly(Buffer.concat(chunks).toString()) };
}

/** The only way out to a gateway. It keeps to the allow-list, and keeps secrets out of errors. */
export function connect(config: Config, address: string, credentials: Credentials) {
  const { password, apiKey, callbackSecret } = credentials;
  const basicOf = (user: string) => Buffer.from(`${user}:${password}`).toString('base64');
  const secrets = [password, apiKey, callbackSecret].flatMap((secret) =>
    secret ? [secret, encodeURIComponent(secret)] : [],
  );

  /** Makes the gateway's own words fit to store and show: they may repeat what it was sent. */
  function quote(words: string): string {
    const plain = secrets
      .reduce((text, secret) => text.replaceAll(secret, '…'), words)
      .replace(/\bBasic [\w+/]{12,}=*/g, 'Basic …');
    return cutTo(MAX_QUOTE_LENGTH, maskCardNumbersIn(plain).replace(/[\p{Cc}\p{Cs}]+/gu, ' '));
  }

  async function send(user: string, { path, headers, ...request }: GatewayRequest) {
    if (!isAllowedAddress(config, address)) {
      throw new GatewayFailure(`${address} is not in GATEWAY_ORIGINS`, 'unreachable');
    }
    try {
      const response = await fetch(address + path, {
        ...request,
        headers: { authorization: `Basic ${basicOf(user)}`, 'content-type': JSON_TYPE, ...headers },
        redirect: 'manual',
        signal: AbortSignal.timeout(config.gateways.timeoutMs),
      });
      return await readAnswer(response);
    } catch (error) {
      const fault = isTimeout(error) ? 'timedOut' : 'unreachable';
      throw new GatewayFailure(`${address} ${describeSilence(error)}`, fault);
    }
  }

  /** For an answer that settles nothing. */
  function failure({ status }: Answer, words?: string, isAboutCredentials = false) {
    const message = `${address} answered ${status}${words ? `: ${quote(words)}` : ''}`;
    const isRefused = isAboutCredentials || status === 401 || status === 403;
    return new GatewayFailure(message, isRefused ? 'credentialsRefused' : 'unexpectedAnswer');
  }

  return { address, credentials, send, quote, failure };
}

export type Connection = ReturnType<typeof connect>;
