import type { PlayerData } from '../player-data';
import { protections } from './tables';

export const PROTECTION_DATA: PlayerData = { kept: [protections] };
