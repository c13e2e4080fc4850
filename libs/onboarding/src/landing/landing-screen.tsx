import { Anchor, Button, Group, Text } from '@mantine/core';
import { PATHS, useBrand } from '@tajir/auth-session';
import { LEGAL_DOCUMENTS, type Institution } from '@tajir/contracts';
import { Brand, Identifier, Preferences, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useHostInstitution } from './use-host-institution';
import { Features } from './features';
import { JoiningSteps } from './joining-steps';
import classes from './landing.module.css';
import { PortalPicture } from './portal-picture';

function Hero({ institution }: { institution?: Institution }) {
  const { t } = useTranslation();
  return (
    <section className={classes.hero}>
      <div>
        <StatusBadge tone="done">{t('landing.free')}</StatusBadge>
        <h1 className={classes.headline}>{t('landing.headline')}</h1>
        <p className={classes.lead}>{t('landing.lead')}</p>
        <Group gap="sm">
          <Button component={Link} to={PATHS.signUp} size="md">
            {t('landing.signUp')}
          </Button>
          <Button component={Link} to={PATHS.signIn} size="md" variant="default">
            {t('auth.signIn')}
          </Button>
        </Group>
        <Text c="dimmed" mt="lg" mih="1lh">
          {institution && t('landing.providedBy', { institution: institution.name })}
        </Text>
      </div>
      <PortalPicture />
    </section>
  );
}

function Closing() {
  const { t } = useTranslation();
  return (
    <section className={classes.closing}>
      <div>
        <h2>{t('landing.closing.title')}</h2>
        <p>{t('landing.closing.text')}</p>
      </div>
      <Button component={Link} to={PATHS.signUp} size="md" variant="white" color="brand.8">
        {t('landing.signUp')}
      </Button>
    </section>
  );
}

function Footer({ institution }: { institution?: Institution }) {
  const { t } = useTranslation();
  const search = institution && `fiCode=${encodeURIComponent(institution.code)}`;
  const phone = institution?.supportPhone;
  return (
    <footer className={classes.bar}>
      <Group gap="lg">
        <Text fw={600}>{institution?.name}</Text>
        {phone && (
          <Anchor href={`tel:${phone.replace(/[^+\d]/g, '')}`} c="dimmed">
            {t('landing.support')} <Identifier value={phone} />
          </Anchor>
        )}
      </Group>
      <Group gap="lg">
        {LEGAL_DOCUMENTS.map((document) => (
          <Anchor
            key={document}
            component={Link}
            to={{ pathname: PATHS[document], search }}
            c="dimmed"
          >
            {t(`legal.titles.${document}`)}
          </Anchor>
        ))}
      </Group>
    </footer>
  );
}

export function LandingScreen() {
  const { t } = useTranslation();
  const institution = useHostInstitution();
  return (
    <div className={classes.page}>
      <header className={classes.bar}>
        <Brand {...useBrand()} />
        <Group gap="xs">
          <Preferences />
          <Button component={Link} to={PATHS.signIn} variant="default">
            {t('auth.signIn')}
          </Button>
        </Group>
      </header>
      <main>
        <Hero institution={institution} />
        <Features />
        <JoiningSteps />
        <Closing />
      </main>
      <Footer institution={institution} />
    </div>
  );
}
