import type { PlayerData } from '../player-data';
import { postbacks, sources } from './tables';

export const ATTRIBUTION_DATA: PlayerData = { personal: [postbacks, sources] };
