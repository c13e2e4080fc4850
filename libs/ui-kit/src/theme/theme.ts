import { createTheme, type CSSVariablesResolver, type MantineThemeOverride } from '@mantine/core';
import { DEFAULT_BRAND_COLOUR } from '@tajir/domain';
import { shadesOf } from './shades';

const FONTS = "'Inter Variable', 'Vazirmatn Variable', system-ui, sans-serif";
const OVERLAY = { backgroundOpacity: 0.4, color: '#0c1017' };

export function themeFor(brandColour: string | null, closeLabel: string): MantineThemeOverride {
  const closeButtonProps = { 'aria-label': closeLabel };
  return createTheme({
    primaryColor: 'brand',
    primaryShade: { light: 7, dark: 6 },
    black: '#161b26',
    colors: {
      brand: shadesOf(brandColour ?? DEFAULT_BRAND_COLOUR),
      green: shadesOf('#1c8a55'),
      yellow: shadesOf('#d9890b'),
      red: shadesOf('#d93a3f'),
      // prettier-ignore
      gray: [
        '#f7f8fa', '#f0f2f5', '#e6e9ee', '#dde1e7', '#c9cfd9',
        '#98a1b0', '#5c6575', '#474f5e', '#303744', '#1d222c',
      ],
      // prettier-ignore
      dark: [
        '#e4e7ec', '#c2c8d2', '#9ea6b4', '#6c7585', '#363c48',
        '#2a2f39', '#1f232b', '#171a21', '#111318', '#0b0d11',
      ],
    },
    fontFamily: FONTS,
    fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
    headings: {
      fontFamily: FONTS,
      fontWeight: '600',
      sizes: {
        h1: { fontSize: '1.5rem', lineHeight: '1.35' },
        h2: { fontSize: '1.125rem', lineHeight: '1.4' },
        h3: { fontSize: '1rem', lineHeight: '1.45' },
        h4: { fontSize: '0.875rem', lineHeight: '1.5' },
      },
    },
    radius: { xs: '0.1875rem', sm: '0.375rem', md: '0.5rem', lg: '0.75rem', xl: '2rem' },
    defaultRadius: 'sm',
    shadows: {
      xs: '0 1px 2px rgb(16 24 40 / 6%)',
      sm: '0 1px 3px rgb(16 24 40 / 8%), 0 1px 2px rgb(16 24 40 / 5%)',
      md: '0 8px 24px -4px rgb(16 24 40 / 14%), 0 2px 6px rgb(16 24 40 / 6%)',
    },
    cursorType: 'pointer',
    respectReducedMotion: true,
    // Named as text, since `Modal.extend` would load every one of these with the first screen.
    components: {
      Drawer: { defaultProps: { overlayProps: OVERLAY, closeButtonProps } },
      Menu: { defaultProps: { shadow: 'md', radius: 'md' } },
      Modal: {
        defaultProps: { overlayProps: OVERLAY, closeButtonProps, radius: 'lg', padding: 'lg' },
      },
      Notification: { defaultProps: { closeButtonProps } },
      Popover: { defaultProps: { shadow: 'md', radius: 'md' } },
      Tooltip: { defaultProps: { fz: 'xs', events: { hover: true, focus: true, touch: false } } },
    },
  });
}

const colour = (name: string) => `var(--mantine-color-${name})`;

/** Our own surfaces, and those of Mantine's text colours that fall short of WCAG AA. */
export const resolveCssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--tajir-subtle': colour('gray-0'),
    '--tajir-hover': colour('gray-1'),
    '--tajir-rule': colour('gray-2'),
    '--mantine-color-default-border': colour('gray-3'),
    '--mantine-color-error': colour('red-7'),
    '--mantine-color-placeholder': '#6b7484',
    // Thinned from the deep main shade, as Mantine would have it, amber turns to beige.
    '--mantine-color-yellow-light': `color-mix(in srgb, ${colour('yellow-4')} 13%, transparent)`,
  },
  dark: {
    '--tajir-subtle': colour('dark-8'),
    '--tajir-hover': colour('dark-6'),
    '--tajir-rule': colour('dark-5'),
    '--mantine-color-error': colour('red-4'),
    '--mantine-color-placeholder': '#8d96a5',
  },
});
