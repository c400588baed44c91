import type { Country } from './countries';
import { GAME_NAMES, type Game } from './games/catalogue';
import type { Paytables } from './games/paytable';
import { FIVE_NINETY_DRAWS } from './games/schedule';
import { minor, type Minor } from './money';

export interface Range {
  min: Minor;
  max: Minor;
}

/** Rates by what they are levied on. The stake's rate is included in the stake; the others are taken off or added. */
export interface TaxRates {
  deposit: string;
  stake: string;
  netWin: string;
  withdrawal: string;
}

const UNTAXED: TaxRates = { deposit: '0', stake: '0', netWin: '0', withdrawal: '0' };

export const TAX_PRESETS = {
  'ke-2021': { ...UNTAXED, stake: '0.075', netWin: '0.2' },
  'ke-2025': { ...UNTAXED, deposit: '0.05', withdrawal: '0.05' },
  'ng-none': UNTAXED,
  'ng-lagos-2026': { ...UNTAXED, netWin: '0.05' },
} satisfies Record<string, TaxRates>;
export type TaxPreset = keyof typeof TAX_PRESETS;

export interface RewardSettings {
  minOdds: string;
  /** Ascending steps of qualifying legs, and the share of the gross return that each adds. */
  ladder: [legs: number, share: string][];
}

export interface BettingSettings {
  stake: Range;
  defaultStake: Minor;
  quickStakes: Minor[];
  maxPayout: Minor;
  tax: TaxRates;
  reward: RewardSettings;
}

/** Presets in the order in which they come into force. */
export type TaxSchedule = [{ preset: TaxPreset; from: Date }, ...{ preset: TaxPreset; from: Date }[]];

export interface WithdrawalTerms {
  fee: Minor;
  /** Staff review a withdrawal of more than this. */
  reviewAbove: Minor;
}

export interface HouseSettings extends BettingSettings {
  deposit: Range & { suggested: Minor[] };
  withdrawal: Range & WithdrawalTerms;
  /** M-Pesa moves whole shillings only. */
  wholeUnitsOnly: boolean;
  /** An outcome stops taking bets once its win would be likely to cost more than this. */
  liabilityCap: Minor;
  site: SiteDetails;
  paytables: Paytables;
  /** The hour of each 5/90 draw, in Nigeria. */
  drawHours: Record<string, number>;
  maintenance: boolean;
  stopped: Record<Game | 'sports' | 'all', boolean>;
}

/** Contacts and the licence are empty until the operator gives them. */
export interface SiteDetails {
  brand: string;
  colour: string;
  phone: string;
  whatsApp: string;
  email: string;
  licence: string;
  arbitration: string;
}

const REWARD: RewardSettings = {
  minOdds: '1.30',
  ladder: [
    [3, '0.03'],
    [5, '0.1'],
    [10, '0.17'],
    [20, '0.45'],
    [30, '1.2'],
    [40, '3'],
    [50, '10'],
  ],
};

const DEFAULTS: Record<
  Country,
  Omit<HouseSettings, 'tax' | 'withdrawal' | 'site' | 'paytables' | 'drawHours' | 'maintenance' | 'stopped'> & {
    withdrawal: Range;
  }
> = {
  ng: {
    stake: { min: minor(10_00), max: minor(2_000_000_00) },
    defaultStake: minor(100_00),
    quickStakes: [50_00, 500_00, 1_000_00, 10_000_00].map(minor),
    maxPayout: minor(50_000_000_00),
    reward: REWARD,
    deposit: {
      min: minor(100_00),
      max: minor(5_000_000_00),
      suggested: [1_000_00, 2_000_00, 5_000_00, 10_000_00].map(minor),
    },
    withdrawal: { min: minor(500_00), max: minor(5_000_000_00) },
    wholeUnitsOnly: false,
    liabilityCap: minor(1_000_000_000_00),
  },
  ke: {
    stake: { min: minor(20_00), max: minor(500_000_00) },
    defaultStake: minor(20_00),
    quickStakes: [10_00, 100_00, 500_00, 1_000_00].map(minor),
    maxPayout: minor(1_000_000_00),
    reward: REWARD,
    deposit: {
      min: minor(10_00),
      max: minor(250_000_00),
      suggested: [500_00, 1_000_00, 2_000_00, 5_000_00].map(minor),
    },
    withdrawal: { min: minor(50_00), max: minor(250_000_00) },
    wholeUnitsOnly: true,
    liabilityCap: minor(100_000_000_00),
  },
};

const SANDBOX_TAX: Record<Country, TaxPreset> = { ng: 'ng-none', ke: 'ke-2021' };

export function defaultBettingSettings(country: Country, taxPreset: TaxPreset): BettingSettings {
  return { ...DEFAULTS[country], tax: TAX_PRESETS[taxPreset] };
}

export function houseSettingsAt(
  country: Country,
  now: Date,
  chosen: { withdrawal: WithdrawalTerms; tax?: TaxSchedule; brand: string; paytables: Paytables },
): HouseSettings {
  const preset = chosen.tax?.filter(({ from }) => from <= now).at(-1)?.preset ?? SANDBOX_TAX[country];
  const defaults = DEFAULTS[country];
  return {
    ...defaults,
    tax: TAX_PRESETS[preset],
    withdrawal: { ...defaults.withdrawal, ...chosen.withdrawal },
    site: {
      brand: chosen.brand,
      colour: { ng: '#19b864', ke: '#ffc21a' }[country],
      phone: '',
      whatsApp: '',
      email: '',
      licence: '',
      arbitration: 'Lagos, Nigeria',
    },
    paytables: chosen.paytables,
    drawHours: FIVE_NINETY_DRAWS,
    maintenance: false,
    stopped: Object.fromEntries(
      ['all', 'sports', ...GAME_NAMES].map((product) => [product, false]),
    ) as HouseSettings['stopped'],
  };
}

export function withoutReward(house: BettingSettings): BettingSettings {
  return { ...house, reward: { ...house.reward, ladder: [] } };
}

export function isStopped({ stopped }: HouseSettings, product: Game | 'sports'): boolean {
  return stopped.all || stopped[product];
}
