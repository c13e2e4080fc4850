import { IconBuildingBank } from '@tabler/icons-react';
import type { PayerPage } from '@tajir/contracts';
import { DEFAULT_BRAND_COLOUR, inkOn, isolated, LANGUAGES, type Language } from '@tajir/domain';
import { LANGUAGE_NAMES, useLanguage } from '@tajir/i18n';
import { useFavicon } from '@tajir/ui-kit/favicon';
import { changeLanguage } from 'i18next';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPortal } from './connect';
import classes from './page-frame.module.css';

type Institution = PayerPage['institution'];

/** No other host learns that a payer has opened their link. */
function ownLogoOf({ logoUrl }: Institution): string | undefined {
  const address = logoUrl ? fromPortal(logoUrl) : undefined;
  const isOwn = address?.origin === location.origin || address?.protocol === 'data:';
  return isOwn ? address.href : undefined;
}

function Brand({ institution }: { institution: Institution }) {
  const [isBroken, setIsBroken] = useState(false);
  const logo = isBroken ? undefined : ownLogoOf(institution);
  useFavicon(logo);
  return (
    <div className={classes.brand}>
      {logo ? (
        <img src={logo} alt="" onError={() => setIsBroken(true)} />
      ) : (
        <IconBuildingBank size={22} stroke={1.7} aria-hidden />
      )}
      <bdi>{institution.name}</bdi>
    </div>
  );
}

function Footer({ institution: { name, supportPhone } }: { institution: Institution }) {
  const { t } = useTranslation();
  return (
    <footer className={classes.footer}>
      <p>{t('payer.processedBy', { institution: isolated(name) })}</p>
      {supportPhone && (
        <p>
          {t('payer.support')}{' '}
          <a dir="ltr" href={`tel:${supportPhone.replace(/[^+\d]/g, '')}`}>
            {supportPhone}
          </a>
        </p>
      )}
    </footer>
  );
}

interface PageFrameProps {
  title: string;
  institution?: Institution;
  /** For a page that is not an institution's. */
  colour?: string;
  onLanguageChosen?: (language: Language) => void;
  children: ReactNode;
}

export function PageFrame(props: PageFrameProps) {
  const { title, institution, onLanguageChosen, children } = props;
  const { language } = useLanguage();
  const colour = props.colour ?? institution?.colour ?? DEFAULT_BRAND_COLOUR;

  useEffect(() => {
    document.title = title;
  }, [title]);

  function choose(other: Language) {
    onLanguageChosen?.(other);
    void changeLanguage(other);
  }

  return (
    <div
      className={classes.page}
      style={{ '--brand': colour, '--on-brand': inkOn(colour) } as CSSProperties}
    >
      <header className={classes.band}>
        <div className={classes.bar}>
          {institution && <Brand institution={institution} />}
          {LANGUAGES.filter((other) => other !== language).map((other, place) => (
            // Keyed by place, so that the button keeps the focus when its language changes.
            <button key={place} type="button" lang={other} onClick={() => choose(other)}>
              {LANGUAGE_NAMES[other]}
            </button>
          ))}
        </div>
      </header>
      <main className={classes.content}>{children}</main>
      {institution && <Footer institution={institution} />}
    </div>
  );
}
