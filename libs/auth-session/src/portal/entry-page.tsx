import { Text, Title } from '@mantine/core';
import { SplitPage } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePortal } from './portal-context';
import { useBrand } from './use-brand';

interface EntryPageProps {
  title: string;
  prompt: ReactNode;
  /** Shown above the title. */
  progress?: ReactNode;
  children: ReactNode;
}

/** The page of each form that leads into an account. It fits a phone. */
export function EntryPage({ title, prompt, progress, children }: EntryPageProps) {
  const { t } = useTranslation();
  const { application } = usePortal();
  return (
    <SplitPage
      brand={useBrand()}
      headline={t(`auth.welcome.${application}.headline`)}
      detail={t(`auth.welcome.${application}.detail`)}
    >
      {progress}
      <Title>{title}</Title>
      <Text c="dimmed" mt={4} mb="lg">
        {prompt}
      </Text>
      {children}
    </SplitPage>
  );
}
