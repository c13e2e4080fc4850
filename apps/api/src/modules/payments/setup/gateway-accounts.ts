import type { GatewaySettings } from '@tajir/contracts';
import { auditBooks, type Books } from '../books/books';
import { sealCredentials } from '../gateways/credentials';
import type { GatewayAccount } from '../gateways/open-gateway';
import { completeSettings, isAt } from './complete-settings';
import { accountsOf, type StoredAccount } from './queries';

const CREDENTIALS = ['username', 'password', 'apiKey', 'callbackSecret'] as const;

/** What a gateway keeps its books by: IXOPAY by connector, and MPGS by merchant ID. */
const ACCOUNT_NAMES = { ixopay: 'apiKey', mpgs: 'username' } as const;

function isSameAccount(stored: StoredAccount, account: GatewayAccount): boolean {
  if (!isAt(stored, account)) return false;
  // Credentials that can no longer be read are being entered again.
  if (!stored.credentials) return stored.isInUse;
  const name = ACCOUNT_NAMES[account.gateway];
  return stored.credentials[name] === account.credentials[name];
}

export async function retireAccount(books: Books): Promise<void> {
  const retired = await books.trx
    .updateTable('gateway_accounts')
    .set({ retired_at: books.now })
    .where('merchant_id', '=', books.merchant.id)
    .where('retired_at', 'is', null)
    .returning(['id', 'gateway', 'address'])
    .executeTakeFirst();
  if (!retired) return;

  const { id, ...place } = retired;
  await auditBooks(books, 'gateway_account.retired', id, place);
}

async function addAccount(books: Books, { gateway, address, credentials }: GatewayAccount) {
  const { services, trx, merchant, now } = books;
  const { id } = await trx
    .insertInto('gateway_accounts')
    .values({
      merchant_id: merchant.id,
      gateway,
      address,
      credentials: sealCredentials(services.secrets, credentials),
      created_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await auditBooks(books, 'gateway_account.added', id, { gateway, address });
}

/** In place, so that its earlier payments are refunded with the new credentials too. */
async function renewAccount(books: Books, stored: StoredAccount, account: GatewayAccount) {
  const { credentials, gateway, address } = account;
  const changed = CREDENTIALS.filter((name) => credentials[name] !== stored.credentials?.[name]);
  if (stored.isInUse && changed.length === 0) return;

  await books.trx
    .updateTable('gateway_accounts')
    .set({ credentials: sealCredentials(books.services.secrets, credentials), retired_at: null })
    .where('id', '=', stored.id)
    .execute();
  const action = stored.isInUse ? 'gateway_account.changed' : 'gateway_account.restored';
  await auditBooks(books, action, stored.id, { gateway, address, changed });
}

export async function saveAccount(books: Books, settings: GatewaySettings): Promise<void> {
  const accounts = await accountsOf(books.services, books.trx, books.merchant.id);
  const inUse = accounts.find(({ isInUse }) => isInUse);
  const account = completeSettings(books.services.config, settings, inUse);

  const stored = accounts.find((candidate) => isSameAccount(candidate, account));
  if (!stored?.isInUse) await retireAccount(books);
  await (stored ? renewAccount(books, stored, account) : addAccount(books, account));
}
