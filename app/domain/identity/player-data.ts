import type { PlayerData } from '../player-data';
import { bankAccounts, identityChecks } from './tables';

export const IDENTITY_DATA: PlayerData = { personal: [bankAccounts, identityChecks] };
