import { Button, Group, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  importMappingEndpoints,
  MAX_PROFILE_NAME_LENGTH,
  missingFields,
  SavedProfileName,
  type ImportProfile,
  type SavedProfile,
} from '@tajir/contracts';
import { DiscardGuard, FormFailure, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router';
import * as v from 'valibot';
import classes from './mapping.module.css';
import { tidied } from './profile-edits';

interface SaveBarProps {
  /** Of the saved profile that this one replaces. */
  id: string | undefined;
  profile: ImportProfile;
  headers: string[];
  isEdited: boolean;
  submitLabel: string;
  /** Something that is no part of the profile is still missing. */
  isIncomplete?: boolean;
  onIncomplete: () => void;
  onSaved?: (saved: SavedProfile) => Promise<unknown>;
  /** Where saving, and cancelling, lead. */
  leadsTo: string;
}

/** Names and saves a profile. It stays in view below the fields. */
export function SaveBar({
  profile,
  headers,
  onIncomplete,
  onSaved,
  leadsTo,
  ...props
}: SaveBarProps) {
  const { t } = useTranslation();
  // If what follows the saving fails, the next attempt must not make a second profile.
  const [id, setId] = useState(props.id);
  const [isDone, setIsDone] = useState(false);
  const form = useSchemaForm({
    schema: v.object({ name: SavedProfileName }),
    initialValues: { name: profile.name },
    fieldOfRefusal: { IMPORT_PROFILE_NAME_TAKEN: 'name' },
  });

  const save = form.submit(async ({ name }) => {
    if (props.isIncomplete || missingFields(profile).length > 0) {
      flushSync(onIncomplete);
      return document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
    const body = { profile: { ...tidied(profile), name }, headers };
    const saved = await (id === undefined
      ? call(importMappingEndpoints.createImportProfile, { body })
      : call(importMappingEndpoints.updateImportProfile, { params: { id }, body }));
    setId(saved.id);
    await onSaved?.(saved);
    showToast(t('importMapping.save.done'));
    setIsDone(true);
  });

  if (isDone) return <Navigate to={leadsTo} replace />;

  return (
    <form noValidate onSubmit={save} className={classes.saveBar}>
      <FormFailure>{form.failure}</FormFailure>
      <Group align="flex-end" gap="xs">
        <TextInput
          label={t('importMapping.save.name')}
          placeholder={t('importMapping.save.namePlaceholder')}
          autoComplete="off"
          maxLength={MAX_PROFILE_NAME_LENGTH}
          inputWrapperOrder={['label', 'error', 'input']}
          flex={1}
          maw="22rem"
          me="auto"
          {...form.getInputProps('name')}
        />
        <Button component={Link} to={leadsTo} variant="default">
          {t('common.cancel')}
        </Button>
        <Button type="submit" loading={form.submitting}>
          {props.submitLabel}
        </Button>
      </Group>
      <DiscardGuard isEdited={props.isEdited} consequence={t('importMapping.save.unsaved')} />
    </form>
  );
}
