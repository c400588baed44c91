import { z } from 'zod';
import { agentOf } from '~/domain/agents/programme';
import { identityState } from '~/domain/identity/checks';
import { profileOf, type Player } from '~/domain/players/accounts';
import { takesPart } from '~/domain/protection/eligibility';
import type { Services } from '~/domain/services';
import { maskNumber } from '~/rules/banking';
import { COUNTRIES } from '~/rules/countries';
import { each, flag, id, maybeText, record, text, whole, type Given } from '../reply';

export const identitySchema = z.enum(['none', 'pending', 'overdue', 'failed', 'passed']);
export const profileSchema = record({
  playerCode: id,
  playerAccount: text,
  ...each(maybeText, 'playerNick', 'mobile', 'email', 'firstName', 'lastName', 'gender', 'regionAll', 'address', 'bvn'),
  birthday: z.string().date(),
  showsWins: flag,
  channelStatus: whole.describe('1 for an approved agent'),
  activityState: whole.describe('0 if the player takes part in promotions'),
  identity: identitySchema,
});

export async function profileJson({
  services,
  player,
}: {
  services: Services;
  player: Player;
}): Promise<Given<typeof profileSchema>> {
  const row = await profileOf(services.db, player.id);
  const {
    nickname,
    mobile,
    email,
    firstName,
    lastName,
    birthDate,
    gender,
    region,
    address,
    showsWins,
    sealedIdNumber,
  } = row;
  return {
    playerCode: player.id,
    playerAccount: player.login.replace(COUNTRIES[player.country].dialCode, ''),
    playerNick: nickname,
    mobile,
    email,
    firstName,
    lastName,
    birthday: birthDate,
    gender,
    regionAll: region,
    address,
    showsWins,
    bvn: sealedIdNumber && maskNumber(services.secrets.unseal(sealedIdNumber)),
    channelStatus: Number((await agentOf(services, player.id))?.status === 'approved'),
    activityState: Number(!(await takesPart(services, services.db, player))),
    identity: await identityState(services, player.id),
  };
}
