import type { Country } from '~/rules/countries';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const LIGHT = {
  paper: '#fff',
  ground: '#eef1f4',
  soft: '#f6f8fa',
  line: '#e3e7ec',
  ink: '#16202c',
  muted: '#566170',
  pale: '#b9c6cf',
  good: '#075f31',
  'good-ground': '#d9f3e4',
  bad: '#a81621',
  'bad-ground': '#fde4e6',
  warn: '#5c4100',
  'warn-ground': '#fff1c9',
};

const DARK: typeof LIGHT = {
  paper: '#1a2129',
  ground: '#0f1318',
  soft: '#212a34',
  line: '#2e3945',
  ink: '#e9eef3',
  muted: '#a5b1bf',
  pale: '#b9c6cf',
  good: '#7fe0a9',
  'good-ground': '#143524',
  bad: '#ff9ba2',
  'bad-ground': '#451a1f',
  warn: '#ffdf8e',
  'warn-ground': '#3a2d09',
};

type CountryColours = Record<'night' | 'dusk' | 'dawn', string> &
  Record<'light' | 'dark', { deep: string; tint: string }>;

/** `deep` is the brand's colour as text, and `tint` the ground that goes with it. */
const COUNTRY_COLOURS: Record<Country, CountryColours> = {
  ng: {
    night: '#0c1f16',
    dusk: '#17382a',
    dawn: '#08713a',
    light: { deep: '#08713a', tint: '#e4f6ec' },
    dark: { deep: '#6fdca1', tint: '#1b3529' },
  },
  ke: {
    night: '#0b1a3c',
    dusk: '#18306a',
    dawn: '#1c46b0',
    light: { deep: '#1c46b0', tint: '#e9efff' },
    dark: { deep: '#a9c2ff', tint: '#1f2d4d' },
  },
};

export function nightOf(country: Country): string {
  return COUNTRY_COLOURS[country].night;
}

/** The values of the style sheets' variables. */
export function paletteOf(country: Country, brand: string, theme: 'light' | 'dark'): Record<string, string> {
  const { night, dusk, dawn, [theme]: accents } = COUNTRY_COLOURS[country];
  return {
    ...(theme === 'dark' ? DARK : LIGHT),
    ...accents,
    night,
    dusk,
    dawn,
    brand,
    'on-brand': night,
    chosen: theme === 'dark' ? DARK.ink : night,
    'on-chosen': theme === 'dark' ? night : '#fff',
  };
}
