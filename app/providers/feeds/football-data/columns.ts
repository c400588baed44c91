import type { Columns } from '~/platform/csv/table';

type Goals = 'FTHG' | 'FTAG' | 'FTR' | 'HTHG' | 'HTAG' | 'HTR';
export type ColumnName = 'Div' | 'League' | 'Country' | 'Date' | 'Time' | 'HomeTeam' | 'AwayTeam' | Goals;

type Has = (column: ColumnName) => boolean;

// Fixtures have no result columns at all. A file with some of them has lost the others.
const withHalfTime = (has: Has): boolean => has('HTHG') || has('HTAG');
const withResults = (has: Has): boolean => has('FTHG') || has('FTAG') || has('FTR') || withHalfTime(has);

/** All but the prices. The aliases are those of the extra-league files, and of a few old ones. */
export const COLUMNS: Columns<ColumnName> = {
  Div: { required: (has) => !has('League') },
  League: {},
  Country: {},
  Date: { required: true },
  Time: {},
  HomeTeam: { aliases: ['Home', 'HT'], required: true },
  AwayTeam: { aliases: ['Away', 'AT'], required: true },
  FTHG: { aliases: ['HG'], required: withResults },
  FTAG: { aliases: ['AG'], required: withResults },
  FTR: { aliases: ['Res'] },
  HTHG: { required: withHalfTime },
  HTAG: { required: withHalfTime },
  HTR: {},
};
