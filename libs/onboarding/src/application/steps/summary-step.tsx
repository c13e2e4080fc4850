import { Anchor, Group } from '@mantine/core';
import { useAddress } from '@tajir/data-kit';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Draft } from '../draft/use-draft';
import { ProfileSummary } from './profile-summary';

export function SummaryStep({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const address = useAddress();

  return (
    <ProfileSummary
      profile={draft.form.values}
      documents={draft.documents}
      steps={draft.steps}
      renderAction={(step) => (
        <Group gap="sm">
          {draft.unfinished.has(step) && (
            <StatusBadge tone="waiting">{t('application.summary.incomplete')}</StatusBadge>
          )}
          <Anchor
            component={Link}
            to={address.linkWith({ step })}
            size="sm"
            aria-label={t('application.summary.editSection', {
              section: t(`applicationWords.sections.${step}`),
            })}
          >
            {t('application.summary.edit')}
          </Anchor>
        </Group>
      )}
    />
  );
}
