import '@mantine/dropzone/styles.layer.css';
import { ActionIcon, Group, Input, Skeleton, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconPhotoPlus, IconX } from '@tabler/icons-react';
import { INVOICING_RULES } from '@tajir/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProductImage } from './product-image';
import classes from './products.module.css';
import type { ImageUploads } from './use-image-uploads';

const TILE_SIZE = 72;

interface ImagesFieldProps {
  ids: readonly string[];
  uploads: ImageUploads;
  error?: ReactNode;
  onRemove: (index: number) => void;
}

export function ImagesField({ ids, uploads, error, onRemove }: ImagesFieldProps) {
  const { t } = useTranslation();

  return (
    <Input.Wrapper
      labelElement="div"
      label={t('products.images.label')}
      description={t('products.images.hint', { most: INVOICING_RULES.productImages })}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      error={uploads.failure ?? error}
    >
      <Group gap="sm" mb={6}>
        {ids.map((id, index) => (
          <div key={id} className={classes.tile}>
            <ProductImage
              id={id}
              size={TILE_SIZE}
              alt={t('products.images.nth', { number: index + 1 })}
            />
            <ActionIcon
              variant="default"
              size={24}
              radius="xl"
              className={classes.remove}
              aria-label={t('products.images.remove', { number: index + 1 })}
              onClick={() => onRemove(index)}
            >
              <IconX size={14} aria-hidden />
            </ActionIcon>
          </div>
        ))}
        {Array.from({ length: uploads.waitingCount }, (_, index) => (
          <Skeleton key={index} w={TILE_SIZE} h={TILE_SIZE} aria-busy />
        ))}
        {uploads.hasRoom && (
          <Dropzone
            className={classes.dropzone}
            useFsAccessApi={false}
            // Only narrows the picker: the server judges a file by its content.
            inputProps={{
              'aria-label': t('products.images.label'),
              accept: 'image/jpeg,image/png',
            }}
            onDrop={(files) => void uploads.add(files)}
          >
            <Group gap={6} wrap="nowrap" c="dimmed">
              <IconPhotoPlus size={20} stroke={1.5} aria-hidden />
              <Text size="sm">{t('products.images.drop')}</Text>
            </Group>
          </Dropzone>
        )}
      </Group>
    </Input.Wrapper>
  );
}
