import type { PlayerData } from '../player-data';
import { favourites } from './tables';

export const FAVOURITES_DATA: PlayerData = { personal: [favourites] };
