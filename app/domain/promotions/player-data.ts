import type { PlayerData } from '../player-data';
import { claims, helps, popUpDays, shareCodes } from './tables';

export const PROMOTIONS_DATA: PlayerData = { personal: [shareCodes], kept: [claims], internal: [helps, popUpDays] };
