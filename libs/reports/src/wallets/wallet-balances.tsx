import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { Wallet } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { DateTime, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ChoiceCard, ChoiceCards } from '../choice-cards/choice-cards';

/** A card for each wallet. Choosing one narrows the entries to it, and choosing it again undoes that. */
export function WalletBalances({ wallets }: { wallets: Wallet[] }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { params, linkWith } = useAddress();
  const chosen = params.getAll('walletId');

  return (
    <ChoiceCards label={t('wallets.balances')}>
      {wallets.map(({ walletId, outletId, outletName, balances, lastEntryDate }) => (
        <ChoiceCard
          key={walletId}
          to={linkWith({ walletId: chosen.includes(walletId) ? undefined : walletId })}
          isChosen={chosen.includes(walletId)}
          name={outletName || outletId}
          code={walletId}
        >
          {balances.map(({ currency, balance }) => (
            <Text key={currency} fz="xl" fw={600}>
              <Money amount={balance} currency={currency} />
            </Text>
          ))}
          <Text size="xs" c="dimmed" mt="auto" pt={4}>
            {lastEntryDate ? (
              <>
                {t('wallets.lastEntry')} · <DateTime value={lastEntryDate} timeZone={timeZone} />
              </>
            ) : (
              t('wallets.noEntries')
            )}
          </Text>
        </ChoiceCard>
      ))}
    </ChoiceCards>
  );
}
