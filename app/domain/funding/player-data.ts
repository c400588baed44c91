import type { PlayerData } from '../player-data';
import { rewards } from './tables';

export const REWARDS_DATA: PlayerData = { kept: [rewards] };
