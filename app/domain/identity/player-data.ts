import type { PlayerData } from '../player-data';
import { bankAccounts, identityChecks } from '../payments/tables';

export const IDENTITY_DATA: PlayerData = { personal: [bankAccounts, identityChecks] };
