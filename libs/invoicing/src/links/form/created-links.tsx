import { Anchor, Button, Stack } from '@mantine/core';
import type { PaymentLink } from '@tajir/contracts';
import { Money, PageHeader, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DeliveryNote } from '../delivery-note';
import { linkPath, LINKS_PATH } from '../link-paths';
import { LinkShare } from '../link-share';

/** Several links that were made in one go, each ready to share. */
export function CreatedLinks({ links }: { links: readonly PaymentLink[] }) {
  const { t } = useTranslation();

  return (
    <Stack maw={720} gap={0}>
      <PageHeader
        title={t('links.created.title', { count: links.length })}
        actions={
          <Button component={Link} to={LINKS_PATH} autoFocus>
            {t('links.created.done')}
          </Button>
        }
      />
      <Stack>
        {links.map((link, index) => (
          <SettingsCard
            key={link.id}
            title={link.payerName ?? t('links.form.payer', { number: index + 1 })}
            status={<Money amount={link.total} currency={link.currency} />}
            actions={
              <Anchor component={Link} to={linkPath(link.id)} size="sm">
                {t('links.created.view')}
              </Anchor>
            }
          >
            <DeliveryNote link={link} />
            <LinkShare link={link} />
          </SettingsCard>
        ))}
      </Stack>
    </Stack>
  );
}
