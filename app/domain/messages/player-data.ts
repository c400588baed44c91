import type { PlayerData } from '../player-data';
import { messages } from './tables';

export const MESSAGES_DATA: PlayerData = { personal: [messages] };
