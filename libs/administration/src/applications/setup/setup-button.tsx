import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FormDialog } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { ReviewProps } from '../use-decision';
import { SetupForm } from './setup-form';

export function SetupButton(props: ReviewProps) {
  const { t } = useTranslation();
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <>
      <Button onClick={open}>{t('review.setup.action')}</Button>
      <FormDialog
        opened={isOpen}
        onClose={close}
        title={t('review.setup.of', { name: props.review.businessName })}
        width={640}
        isDismissible={false}
      >
        <SetupForm {...props} onClose={close} />
      </FormDialog>
    </>
  );
}
