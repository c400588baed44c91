import type { Tree } from '~/routes';
import type { Country } from '~/rules/countries';
import account from './account.css?inline';
import base from './base.css?inline';
import chart from './chart.css?inline';
import controls from './controls.css?inline';
import home from './home.css?inline';
import match from './match.css?inline';
import mobile from './mobile.css?inline';
import { paletteOf, type Theme } from './palette';
import pc from './pc.css?inline';
import { pruner } from './prune.server';
import reading from './reading.css?inline';
import shell from './shell.css?inline';
import slip from './slip.css?inline';
import sports from './sports.css?inline';
import staff from './staff.css?inline';
import tickets from './tickets.css?inline';

const shared = [base, controls, shell, sports, match, home, slip, tickets, account, reading].join('');
const SHEETS = {
  mobile: shared + mobile,
  pc: shared + pc,
  staff: base + controls + shell + account + reading + chart + pc + staff,
};

const PRUNERS = { mobile: pruner(SHEETS.mobile), pc: pruner(SHEETS.pc) };

interface Look {
  country: Country;
  colour: string;
  theme: Theme;
}

/** Inlined in the page: on a slow line, a linked sheet would delay the first paint by a round trip. */
export function stylesFor(audience: Tree | 'staff', look: Look): string {
  const dark = look.theme === 'system' ? `@media(prefers-color-scheme:dark){${variablesOf(look, 'dark')}}` : '';
  return variablesOf(look, look.theme === 'dark' ? 'dark' : 'light') + dark + SHEETS[audience];
}

/** Only the rules that this page uses, with colours written out for Opera Mini, which has no variables. */
export function liteStylesFor(tree: Tree, look: Look, html: string): string {
  const theme = look.theme === 'dark' ? 'dark' : 'light';
  const palette = paletteOf(look.country, look.colour, theme);
  const house = PRUNERS[tree](html).replace(
    /var\(--([\w-]+)\)/g,
    (variable, name: string) => palette[name] ?? variable,
  );
  return (html.includes('rel="stylesheet"') ? variablesOf(look, theme) : `:root{color-scheme:${theme}}`) + house;
}

function variablesOf({ country, colour }: Look, theme: 'light' | 'dark'): string {
  const variables = Object.entries(paletteOf(country, colour, theme)).map(([name, value]) => `--${name}:${value}`);
  return `:root{color-scheme:${theme};${variables.join(';')}}`;
}
