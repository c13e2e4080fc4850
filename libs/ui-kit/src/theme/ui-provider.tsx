import { DirectionProvider, localStorageColorSchemeManager, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { useLanguage } from '@tajir/i18n';
import { setNonce } from 'get-nonce';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './global.css';
import { resolveCssVariables, themeFor } from './theme';

const TOAST_MS = 3000;

/** `static/colour-scheme.js` reads the same key, before the first paint. */
const COLOUR_SCHEME_KEY = 'tajir-colour-scheme';

/** The server allows only styles that carry this page's nonce. */
function shareStyleNonce(): () => string {
  const nonce = document.querySelector<HTMLElement>('meta[property="csp-nonce"]')?.nonce ?? '';
  // The scroll lock behind dialogs looks for it here.
  setNonce(nonce);
  return () => nonce;
}

interface UiProviderProps {
  /** A hex colour, from which every shade of the brand is derived. */
  brandColour?: string | null;
  /** Overrides the user's choice. */
  colourScheme?: 'light' | 'dark';
  children: ReactNode;
}

export function UiProvider({ brandColour = null, colourScheme, children }: UiProviderProps) {
  const { t } = useTranslation();
  const { direction } = useLanguage();
  const [getStyleNonce] = useState(shareStyleNonce);
  const [schemeManager] = useState(() =>
    localStorageColorSchemeManager({ key: COLOUR_SCHEME_KEY }),
  );
  const theme = useMemo(() => themeFor(brandColour, t('common.close')), [brandColour, t]);

  return (
    <DirectionProvider initialDirection={direction}>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={resolveCssVariables}
        getStyleNonce={getStyleNonce}
        colorSchemeManager={schemeManager}
        defaultColorScheme="auto"
        forceColorScheme={colourScheme}
      >
        <Notifications autoClose={TOAST_MS} position="bottom-center" containerWidth={400} />
        {children}
      </MantineProvider>
    </DirectionProvider>
  );
}
