import { Anchor, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconPhone, type Icon } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { Identifier } from '@tajir/ui-kit';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './outcome.module.css';

interface OutcomePageProps {
  icon: Icon;
  colour: 'green' | 'red' | 'brand';
  title: string;
  message: string;
  applicationNumber: string;
  children: ReactNode;
}

function TeamContact({ applicationNumber }: { applicationNumber: string }) {
  const { t } = useTranslation();
  const { name, supportPhone } = useSession().institution;

  return (
    <Stack component="aside" gap="sm" className={classes.contact}>
      <Title order={2} size="h3">
        {t('application.team.title')}
      </Title>
      <Text c="dimmed">{t('application.team.body', { institution: name })}</Text>
      {supportPhone && (
        <Anchor href={`tel:${supportPhone.replaceAll(' ', '')}`} className={classes.phone}>
          <IconPhone size={18} stroke={1.6} aria-hidden />
          <Identifier value={supportPhone} />
        </Anchor>
      )}
      <div>
        <Text size="sm" c="dimmed">
          {t('application.team.number')}
        </Text>
        <Identifier value={applicationNumber} copyable />
      </div>
    </Stack>
  );
}

/** Where an application stands, beside whom to ask about it. */
export function OutcomePage(props: OutcomePageProps) {
  const { icon: OutcomeIcon, colour, title, message, applicationNumber, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);

  // A decision arrives by itself, and a screen reader should say so.
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [colour]);

  return (
    <div className={classes.page}>
      <header className={classes.header}>
        <ThemeIcon variant="light" color={colour} size={48} radius="xl">
          <OutcomeIcon size={24} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <div>
          <Title ref={heading} tabIndex={-1}>
            {title}
          </Title>
          <Text c="dimmed">{message}</Text>
        </div>
      </header>
      <Stack gap="lg">{children}</Stack>
      <TeamContact applicationNumber={applicationNumber} />
    </div>
  );
}
