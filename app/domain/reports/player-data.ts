import type { PlayerData } from '../player-data';
import { lastPlayed } from './tables';

export const REPORTS_DATA: PlayerData = { internal: [lastPlayed] };
