import { Skeleton, Stack } from '@mantine/core';
import type { SavedProfile } from '@tajir/contracts';
import { BackLink, ErrorState, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { ProfileFields } from '../mapping/profile-fields';
import { SaveBar } from '../mapping/save-bar';
import { useSavedProfiles } from './use-saved-profiles';

function ProfileEditor({ id, profile: saved, headers }: SavedProfile) {
  const { t } = useTranslation();
  const [profile, setProfile] = useState(saved);
  const [showsFaults, setShowsFaults] = useState(false);
  // The file that it was made from is gone, so its columns have no values to show.
  const file = {
    columns: headers.map((header) => ({ header, samples: [], words: [] })),
    meanings: {},
  };

  return (
    <Stack maw="44rem">
      <ProfileFields
        profile={profile}
        onChange={setProfile}
        file={file}
        showsFaults={showsFaults}
      />
      <SaveBar
        id={id}
        profile={profile}
        headers={headers}
        isEdited={profile !== saved}
        submitLabel={t('common.save')}
        onIncomplete={() => setShowsFaults(true)}
        leadsTo="/imports/profiles"
      />
    </Stack>
  );
}

export function ImportProfileScreen() {
  const { t } = useTranslation();
  const { id } = useParams();
  const { data, errorMessage, isLoading, reload } = useSavedProfiles();
  const saved = data?.find((each) => each.id === id);

  return (
    <>
      <BackLink to="/imports/profiles">{t('importMapping.profiles.title')}</BackLink>
      <PageHeader
        title={saved ? <bdi>{saved.profile.name}</bdi> : t('importMapping.profiles.editTitle')}
        description={t('importMapping.profiles.editHint')}
      />
      {isLoading && <Skeleton h={400} maw="44rem" />}
      {saved && <ProfileEditor key={saved.id} {...saved} />}
      {!isLoading && !saved && (
        <ErrorState message={errorMessage ?? t('errors.NOT_FOUND')} onRetry={reload} />
      )}
    </>
  );
}
