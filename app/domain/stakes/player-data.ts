import type { PlayerData } from '../player-data';
import { settledStakes } from './tables';

export const STAKES_DATA: PlayerData = { internal: [settledStakes] };
