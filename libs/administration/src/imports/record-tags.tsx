import { Anchor, Text } from '@mantine/core';
import type { RecordSample } from '@tajir/contracts';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './imports.module.css';

interface RecordTagsProps extends RecordSample {
  addressOf?: (code: string) => string;
}

/** Merchants, outlets or terminals: the first few, and how many more there are. */
export function RecordTags({ count, first, addressOf }: RecordTagsProps) {
  const { t } = useTranslation();
  return (
    <ul className={classes.tags}>
      {first.map(({ code, name }) => (
        <li key={code}>
          {addressOf ? (
            <Anchor component={Link} to={addressOf(code)} inherit underline="always">
              <Identifier value={code} />
            </Anchor>
          ) : (
            <Identifier value={code} />
          )}
          {name !== code && (
            <Text component="bdi" inherit c="dimmed">
              {name}
            </Text>
          )}
        </li>
      ))}
      {count > first.length && <li>{t('imports.changes.more', { more: count - first.length })}</li>}
    </ul>
  );
}
