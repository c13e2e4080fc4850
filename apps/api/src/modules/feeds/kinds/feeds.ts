import type { FeedKind } from '@tajir/contracts';
import { authorizationFeed } from './authorization-feed';
import type { Feed } from './feed';
import { payoutFeed } from './payout-feed';
import { settlementFeed } from './settlement-feed';
import { terminalFeed } from './terminal-feed';
import { walletFeed } from './wallet-feed';

export const FEEDS: Record<FeedKind, Feed> = {
  transactions: settlementFeed,
  authorizations: authorizationFeed,
  payouts: payoutFeed,
  wallet_entries: walletFeed,
  terminals: terminalFeed,
};
