import { Anchor } from '@mantine/core';
import type { FeedImport, ImportReplacement } from '@tajir/contracts';
import { useOpenRecord } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { DetailList, DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { hasChanges } from './import-status';
import classes from './imports.module.css';

interface WithdrawalProps {
  title: string;
  /** The other side of a replacement. */
  other: { label: string; id: string; fileName: string } | null;
  withdrawal: Omit<ImportReplacement, 'id' | 'fileName'>;
  isCounted: boolean;
}

function Withdrawal({ title, other, withdrawal, isCounted }: WithdrawalProps) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const { linkTo } = useOpenRecord();

  const counts = (['removedRows', 'keptRows'] as const).map((key) => ({
    label: t(`imports.undoing.${key}`),
    value: formatCount(withdrawal[key]),
  }));
  const link = other && {
    label: other.label,
    value: (
      <Anchor
        component={Link}
        to={linkTo(other)}
        inherit
        underline="always"
        className={classes.fullName}
      >
        <bdi>{other.fileName}</bdi>
      </Anchor>
    ),
  };
  const reason = {
    label: t('imports.undoing.reason'),
    value: <bdi className={classes.fullName}>{withdrawal.reason}</bdi>,
  };

  return (
    <DetailSection title={title}>
      <DetailList items={[...(link ? [link] : []), reason, ...(isCounted ? counts : [])]} />
    </DetailSection>
  );
}

/** How an import was undone, and which import it corrects. */
export function ImportWithdrawals(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { reversal, replaces } = feedImport;
  return (
    <>
      {reversal && (
        <Withdrawal
          title={t('imports.reverse.title')}
          other={reversal.replacedBy && { label: t('imports.replace.by'), ...reversal.replacedBy }}
          withdrawal={reversal}
          isCounted
        />
      )}
      {replaces && (
        <Withdrawal
          title={t('imports.replace.title')}
          other={{ label: t('imports.history.file'), ...replaces }}
          withdrawal={replaces}
          isCounted={hasChanges(feedImport)}
        />
      )}
    </>
  );
}
