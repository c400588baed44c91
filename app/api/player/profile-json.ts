import { agentOf } from '~/domain/agents/programme';
import { identityState } from '~/domain/payments/identity';
import { profileOf, type Player } from '~/domain/players/accounts';
import { takesPart } from '~/domain/protection/eligibility';
import type { Services } from '~/domain/services';
import { maskNumber } from '~/rules/banking';
import { COUNTRIES } from '~/rules/countries';

export async function profileJson({ services, player }: { services: Services; player: Player }): Promise<object> {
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
    playerCode: String(player.id),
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
