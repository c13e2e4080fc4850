import { Anchor } from '@mantine/core';
import { DetailList, Identifier, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { fullName } from '../session/full-name';
import { useSession } from '../session/use-session';

const linkTo = (scheme: 'mailto' | 'tel', address: string) => (
  <Anchor inherit href={`${scheme}:${address}`}>
    <Identifier value={address} />
  </Anchor>
);

/** Who looks after the user's business at the bank, if anyone does. */
export function TeamContactCard() {
  const { t } = useTranslation();
  const { relationManager: manager, institution } = useSession();
  if (!manager) return null;

  const items = [
    { label: t('profile.details.name'), value: <bdi>{fullName(manager)}</bdi> },
    { label: t('auth.email'), value: linkTo('mailto', manager.email) },
    manager.phone !== null && {
      label: t('profile.details.phone'),
      value: linkTo('tel', manager.phone),
    },
  ];

  return (
    <SettingsCard
      title={t('managers.teamContact.title')}
      description={t('managers.teamContact.description', { institution: institution.name })}
    >
      <DetailList items={items.filter((item) => item !== false)} />
    </SettingsCard>
  );
}
