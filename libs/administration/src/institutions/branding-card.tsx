import { Button, ColorInput, FileButton, Group, Input, SimpleGrid, TextInput } from '@mantine/core';
import { call, upload } from '@tajir/api-client';
import {
  InstitutionChange,
  institutionSettingsEndpoints,
  LIMITS,
  MEGABYTE,
} from '@tajir/contracts';
import { DEFAULT_BRAND_COLOUR } from '@tajir/domain';
import { DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { BrandPreview } from './brand-preview';
import { InstitutionCard, type CardProps, type SettingsFormProps } from './institution-card';
import { scaleLogo, type ScaledLogo } from './scale-logo';

const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/svg+xml';

interface LogoFieldProps {
  hasLogo: boolean;
  onChange: (logo: ScaledLogo | null) => void;
}

function LogoField({ hasLogo, onChange }: LogoFieldProps) {
  const { t } = useTranslation();
  const [error, setError] = useState<string>();
  const forgetFile = useRef<() => void>(null);
  const megabytes = LIMITS.documentBytes / MEGABYTE;

  async function choose(picture: File) {
    // Or else choosing the same file again would go unnoticed.
    forgetFile.current?.();
    if (picture.size > LIMITS.documentBytes) {
      return setError(t('errors.FILE_TOO_LARGE', { megabytes }));
    }
    const logo = await scaleLogo(picture);
    setError(logo ? undefined : t('institutions.branding.notAPicture'));
    if (logo) onChange(logo);
  }

  return (
    <Input.Wrapper
      labelElement="div"
      label={t('institutions.fields.logo')}
      description={t('institutions.hints.logo', { megabytes })}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      error={error}
      errorProps={{ role: 'alert' }}
    >
      <Group gap="xs" my={4}>
        <FileButton
          accept={PICTURE_TYPES}
          resetRef={forgetFile}
          onChange={(picture) => picture && void choose(picture)}
        >
          {(props) => (
            <Button variant="default" {...props}>
              {t('institutions.branding.chooseLogo')}
            </Button>
          )}
        </FileButton>
        {hasLogo && (
          <Button variant="subtle" color="red" onClick={() => onChange(null)}>
            {t('institutions.branding.removeLogo')}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}

function BrandingForm({ settings, save, onCancel }: SettingsFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: InstitutionChange,
    initialValues: { name: settings.name, colour: settings.colour ?? DEFAULT_BRAND_COLOUR },
  });
  /** Null once it is removed; undefined while it is as it was. */
  const [newLogo, setNewLogo] = useState<ScaledLogo | null>();
  const logoUrl = newLogo === undefined ? settings.logoUrl : (newLogo?.url ?? null);
  const { name, colour } = form.values;
  const isColour = v.is(InstitutionChange.entries.colour, colour);

  async function saveAll(change: InstitutionChange) {
    if (newLogo) await upload(institutionSettingsEndpoints.uploadLogo, { file: newLogo.file });
    if (newLogo === null) await call(institutionSettingsEndpoints.removeLogo, {});
    await save(change);
  }

  return (
    <DialogForm form={form} onSubmit={form.submit(saveAll)} onCancel={onCancel}>
      <BrandPreview name={name} colour={isColour ? colour : settings.colour} logoUrl={logoUrl} />
      <SimpleGrid cols={2}>
        <TextInput
          {...form.getInputProps('name')}
          label={t('institutions.fields.name')}
          data-autofocus
        />
        <ColorInput
          {...form.getInputProps('colour')}
          label={t('institutions.fields.colour')}
          withEyeDropper={false}
          styles={{ wrapper: { direction: 'ltr' } }}
        />
      </SimpleGrid>
      <LogoField hasLogo={logoUrl !== null} onChange={setNewLogo} />
    </DialogForm>
  );
}

export function BrandingCard(props: CardProps) {
  return (
    <InstitutionCard {...props} subject="branding" Form={BrandingForm} dialogWidth={640}>
      <BrandPreview {...props.settings} />
    </InstitutionCard>
  );
}
