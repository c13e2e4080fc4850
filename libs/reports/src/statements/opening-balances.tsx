import { Button, Group, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { statementEndpoints, type OpeningBalance } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import {
  ConfirmDialog,
  ErrorState,
  FormDialog,
  Money,
  RowMenu,
  SettingsCard,
  showToast,
  useConfirmation,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OpeningBalanceForm } from './opening-balance-form';

interface OpeningBalancesProps {
  merchantId: string;
  onChange: () => void;
}

/** For admins, above a merchant's statements. */
export function OpeningBalances({ merchantId, onChange }: OpeningBalancesProps) {
  const { t } = useTranslation();
  const { formatMoney, formatMonth, formatCode } = useFormat();
  const [editing, setEditing] = useState<{ balance?: OpeningBalance }>();
  const { data, errorMessage, reload } = useQuery(merchantId, (signal) =>
    call(statementEndpoints.listOpeningBalances, { params: { merchantId } }, { signal }),
  );
  const balances = data?.data ?? [];

  function announce(change: 'saved' | 'removed') {
    setEditing(undefined);
    showToast(t(`statements.balances.${change}`));
    reload();
    onChange();
  }

  const removal = useConfirmation<OpeningBalance>(async ({ currency }) => {
    await call(statementEndpoints.removeOpeningBalance, { params: { merchantId, currency } });
    announce('removed');
  });
  const moneyOf = ({ amount, currency }: OpeningBalance) => formatMoney(amount, currency);

  const rows = balances.map((balance) => (
    <Group key={balance.currency} gap="sm" mih={32} fz="sm">
      <Text span inherit fw={600}>
        <Money amount={balance.amount} currency={balance.currency} />
      </Text>
      <Text span inherit c="dimmed" me="auto">
        {t('statements.balances.entered', {
          month: formatMonth(balance.month),
          email: formatCode(balance.enteredBy),
        })}
      </Text>
      <RowMenu
        label={t('statements.balances.actions', { currency: balance.currency })}
        actions={[
          { label: t('statements.balances.edit'), onClick: () => setEditing({ balance }) },
          {
            label: t('statements.balances.remove'),
            onClick: () => removal.ask(balance),
            isDestructive: true,
          },
        ]}
      />
    </Group>
  ));

  return (
    <>
      <SettingsCard
        title={t('statements.balances.title')}
        description={t('statements.balances.explanation')}
        actions={
          <Button variant="default" onClick={() => setEditing({})}>
            {t('statements.balances.enter')}
          </Button>
        }
      >
        {errorMessage === undefined ? (
          rows.length > 0 && rows
        ) : (
          <ErrorState message={errorMessage} onRetry={reload} />
        )}
      </SettingsCard>

      <FormDialog
        opened={editing !== undefined}
        title={t('statements.balances.enter')}
        onClose={() => setEditing(undefined)}
      >
        <OpeningBalanceForm
          merchantId={merchantId}
          balance={editing?.balance}
          takenCurrencies={balances.map(({ currency }) => currency)}
          onSaved={() => announce('saved')}
          onCancel={() => setEditing(undefined)}
        />
      </FormDialog>

      <ConfirmDialog
        {...removal.dialog}
        title={t('statements.balances.confirmRemoval', {
          amount: removal.subject ? moneyOf(removal.subject) : '',
        })}
        confirmLabel={t('statements.balances.remove')}
        isDestructive
      >
        {t('statements.balances.removalConsequence')}
      </ConfirmDialog>
    </>
  );
}
