import * as account from './account';
import * as betting from './betting';
import { markets } from './markets';
import { refusals } from './refusals';
import * as site from './site';
import * as sports from './sports';
import * as staff from './staff';

export const en = { ...site, ...sports, ...betting, ...account, ...staff, markets, refusals };
