import { sessionEndpoints, type ErrorCode, type Tokens } from '@tajir/contracts';
import { ApiError } from './api-error';
import { readJson, send, type Exchange } from './transport';

interface TokenPair {
  token: string;
  refreshToken: string;
}

/** Where the tokens are kept. Every tab shares it, so it is read afresh before each use. */
interface CredentialStore {
  read(): TokenPair | null;
  write(tokens: TokenPair): void;
  /** The server no longer accepts this sign-in, for the reason given. */
  end(reason: ApiError): void;
  /** A refusal shows that the user's stage or role is not what the app took it for. */
  outdate(): void;
}

const CLOSED_ACCOUNT = new Set<string>([
  'ACCOUNT_BLOCKED',
  'ACCOUNT_FROZEN',
  'ACCOUNT_REMOVED',
] satisfies ErrorCode[]);

const OUTDATED_SESSION = new Set<string>([
  'EMAIL_NOT_VERIFIED',
  'PHONE_NOT_VERIFIED',
  'PROFILE_INCOMPLETE',
  'APPLICATION_PENDING',
  'APPLICATION_REJECTED',
  'TWO_STEP_SETUP_REQUIRED',
  'FORBIDDEN',
] satisfies ErrorCode[]);

let store: CredentialStore | undefined;
let refreshing: Promise<void> | undefined;

export function connectCredentials(credentials: CredentialStore): void {
  store = credentials;
}

const isExpiry = (error: unknown) => error instanceof ApiError && error.code === 'TOKEN_EXPIRED';

/** Only the server's own refusal ends a sign-in: never a dead line, nor a proxy's error page. */
function endsSession({ code, status }: ApiError): boolean {
  if (code === 'TOKEN_EXPIRED' || code === 'UNEXPECTED_RESPONSE') return false;
  return status === 401 || CLOSED_ACCOUNT.has(code);
}

/** A late answer about older tokens must not touch those that have replaced them. */
const isCurrent = (tokens: TokenPair | null) => store?.read()?.token === tokens?.token;

async function watchForEnd<Result>(tokens: TokenPair | null, answer: Promise<Result>) {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof ApiError && tokens && isCurrent(tokens)) {
      if (endsSession(error)) store?.end(error);
      else if (OUTDATED_SESSION.has(error.code)) store?.outdate();
    }
    throw error;
  }
}

async function refreshIfCurrent(expired: TokenPair) {
  const tokens = store?.read();
  if (tokens?.token !== expired.token) return;

  const fresh = await watchForEnd(
    tokens,
    send({
      endpoint: sessionEndpoints.refreshTokens,
      parts: { body: { refreshToken: tokens.refreshToken } },
      read: readJson<Tokens>,
    }),
  );
  if (isCurrent(tokens)) {
    store?.write({ token: fresh.access_token, refreshToken: fresh.refresh_token });
  }
}

/** Plain HTTP has no Web Locks. There, the server's grace for a just-used token covers the race. */
async function oneTabAtATime(task: () => Promise<void>) {
  await ('locks' in navigator ? navigator.locks.request('tajir-refresh', task) : task());
}

function refresh(expired: TokenPair): Promise<void> {
  refreshing ??= oneTabAtATime(() => refreshIfCurrent(expired)).finally(() => {
    refreshing = undefined;
  });
  return refreshing;
}

/** Sends as whoever is signed in, and once more if the access token had to be renewed. */
export async function sendSignedIn<Result>(exchange: Exchange<Result>): Promise<Result> {
  const sendWith = (tokens: TokenPair | null) => watchForEnd(tokens, send(exchange, tokens?.token));
  const tokens = store?.read() ?? null;
  try {
    return await sendWith(tokens);
  } catch (error) {
    if (!tokens || !isExpiry(error)) throw error;
    await refresh(tokens);
    return sendWith(store?.read() ?? null);
  }
}
