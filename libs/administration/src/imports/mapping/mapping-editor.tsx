import { Group, Select, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  FEED_KINDS,
  importEndpoints,
  isMapped,
  type FeedImport,
  type ImportProfile,
  type MappingProposal,
  type ReadingAnswers,
  type SavedProfile,
  type TablePlace,
} from '@tajir/contracts';
import { HeaderRowField, SheetSelect } from '@tajir/data-kit';
import { ConfirmDialog, useConfirmation } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MerchantIdField } from '../layout-fields';
import classes from './mapping.module.css';
import { tidied } from './profile-edits';
import { ProfileFields } from './profile-fields';
import { SaveBar } from './save-bar';
import { TrialPanel } from './trial-panel';

interface MappingEditorProps {
  feedImport: FeedImport;
  proposal: MappingProposal;
  place: TablePlace;
  onPlace: (place: TablePlace) => void;
}

export function MappingEditor({ feedImport, proposal, place, onPlace }: MappingEditorProps) {
  const { t } = useTranslation();
  const { id } = feedImport;
  const [kind, setKind] = useState(proposal.kind);
  // One for each kind, so that a look at another kind loses nothing.
  const [drafts, setDrafts] = useState(proposal.profiles);
  const [typedMerchant, setTypedMerchant] = useState(feedImport.merchantId ?? '');
  const [showsFaults, setShowsFaults] = useState(false);
  const isEdited = drafts !== proposal.profiles;
  const move = useConfirmation((next: TablePlace) => Promise.resolve(onPlace(next)));
  const moveTo = isEdited ? move.ask : onPlace;

  const profile = drafts.find((draft) => draft.kind === kind);
  if (!profile) return null;
  const change = (next: ImportProfile) =>
    setDrafts(drafts.map((draft) => (draft.kind === kind ? next : draft)));

  const namesMerchant = isMapped(profile, 'merchantId') || isMapped(profile, 'merchantAccount');
  // One that came with the upload stays in force, so that the file is held against it.
  const merchantId = namesMerchant
    ? (feedImport.merchantId ?? undefined)
    : typedMerchant.trim() || undefined;
  const lacksMerchant = !namesMerchant && merchantId === undefined;

  const answer = ({ sheet, dateOrder, decimalMark }: ReadingAnswers) =>
    sheet === undefined
      ? change({
          ...profile,
          dateOrder: dateOrder ?? profile.dateOrder,
          decimalMark: decimalMark ?? profile.decimalMark,
        })
      : moveTo({ sheet });

  const readAgain = (saved: SavedProfile) =>
    call(importEndpoints.rereadImport, {
      params: { id },
      body: { profile: saved.profile.name, merchantId, ...place },
    });

  return (
    <>
      <div className={classes.editor}>
        <Stack>
          <Group gap="sm" align="flex-end">
            <Select
              label={t('importMapping.kind')}
              flex={proposal.sheets.length > 1 ? '100%' : 1}
              allowDeselect={false}
              data={FEED_KINDS.map((value) => ({ value, label: t(`imports.kinds.${value}`) }))}
              value={kind}
              onChange={(chosen) => setKind(FEED_KINDS.find((each) => each === chosen) ?? kind)}
            />
            {proposal.sheets.length > 1 && (
              <SheetSelect
                sheets={proposal.sheets}
                value={proposal.sheet ?? undefined}
                onChange={(sheet) => moveTo({ sheet })}
              />
            )}
            <div className={classes.headerRow}>
              <HeaderRowField
                value={proposal.headerRow}
                onChange={(headerRow) => moveTo({ ...place, headerRow })}
              />
            </div>
          </Group>
          <ProfileFields
            key={kind}
            profile={profile}
            onChange={change}
            file={proposal}
            showsFaults={showsFaults}
            merchantOfFile={
              !namesMerchant && (
                <MerchantIdField
                  label={undefined}
                  aria-label={t('importMapping.merchant.label')}
                  description={t('importMapping.merchant.hint')}
                  error={showsFaults && lacksMerchant && t('importMapping.merchant.missing')}
                  value={typedMerchant}
                  onChange={(event) => setTypedMerchant(event.target.value)}
                />
              )
            }
          />
        </Stack>
        <div className={classes.trial}>
          <TrialPanel
            key={kind}
            importId={id}
            profile={tidied(profile)}
            file={proposal}
            settings={{ merchantId, ...place }}
            onAnswer={answer}
          />
        </div>
      </div>
      <SaveBar
        id={proposal.savedId ?? undefined}
        profile={profile}
        headers={proposal.columns.map(({ header }) => header)}
        isEdited={isEdited}
        submitLabel={t('importMapping.save.andPreview')}
        isIncomplete={lacksMerchant}
        onIncomplete={() => setShowsFaults(true)}
        onSaved={readAgain}
        leadsTo={`/imports?open=${id}`}
      />
      <ConfirmDialog
        {...move.dialog}
        title={t('forms.discardQuestion')}
        confirmLabel={t('forms.discard')}
        isDestructive
      >
        <Text>{t('importMapping.placeChange')}</Text>
      </ConfirmDialog>
    </>
  );
}
