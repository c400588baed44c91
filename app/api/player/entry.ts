import { z } from 'zod';
import { confirmCode, deliveryRefusal, findVerification, resendCode, sendCode } from '~/domain/players/codes';
import { resetPassword } from '~/domain/players/credentials';
import { logIn, logInByPartner } from '~/domain/players/login';
import { completeRegistration, isRegistered, startRegistration } from '~/domain/players/registration';
import { endSession, type Login } from '~/domain/players/sessions';
import { giveAppGift } from '~/domain/promotions/gifts';
import { isReferralCode } from '~/domain/promotions/reactions';
import { noteLoginDay } from '~/domain/promotions/tasks';
import type { Services } from '~/domain/services';
import { MOBILE_BLOCKS } from '~/rules/contact';
import { COUNTRIES } from '~/rules/countries';
import { PLATFORMS } from '~/rules/native';
import { accept, refuse, type Result } from '~/rules/refusal';
import { CODE_PATTERN, codeField } from '~/fields/account';
import {
  birthDateField,
  contactField,
  currentPasswordField,
  newPasswordField,
  PASSWORD_PATTERN,
  plainText,
} from '~/fields/common';
import { openCall, playerCall, type Call, type Caller } from './call';
import { profileJson } from './profile-json';

const APP_PLATFORMS = [PLATFORMS.ios, PLATFORMS.android];

const verificationId = plainText(100);

/** Registering, logging in and resetting a password. */
export const entryCalls: Call[] = [
  openCall(
    'POST /user/un/login',
    (country) => ({ playerAccount: contactField(country), password: currentPasswordField, platform: z.unknown() }),
    async ({ playerAccount: contact, password, platform }, { services, country, origin }) => {
      const login = await logIn(services, { country, contact, password }, origin);
      if (login.ok && APP_PLATFORMS.includes(Number(platform))) await giveAppGift(services, login.value.player);
      return loginReply(login, services);
    },
  ),
  openCall('POST /user/un/third/login', { token: plainText(2000) }, async ({ token }, { services, country, origin }) =>
    loginReply(await logInByPartner(services, country, token, origin), services),
  ),
  playerCall('POST /user/api/logout', {}, async (_, { services, token }) => {
    await endSession(services, token);
    return accept(null);
  }),

  openCall(
    'POST /user/un/preregister',
    (country) => ({
      playerAccount: contactField(country),
      birthDate: birthDateField,
      acceptTerms: z.unknown().refine((accepted) => accepted === true, 'terms-required'),
    }),
    async ({ playerAccount: contact, birthDate }, caller) =>
      codeReply(
        await startRegistration(caller.services, { country: caller.country, contact, birthDate }, caller.origin),
        caller,
      ),
  ),
  ...(['authregister', 'checkVerificationCode'] as const).map((name) =>
    openCall(`POST /user/un/${name}`, { verificationId, code: codeField }, (input, { services }) =>
      confirmCode(services, input.verificationId, input.code),
    ),
  ),
  openCall(
    'POST /user/un/register',
    { verificationId, password: newPasswordField, promotionCode: plainText(40).optional() },
    async (input, { services, country, origin }) => {
      const code = input.promotionCode;
      if (code && !(await isReferralCode(services.db, country, code))) return refuse('share-code-unknown');
      return loginReply(
        await completeRegistration(
          services,
          input.verificationId,
          input.password,
          origin,
          code ? { code, channel: 'link' } : undefined,
        ),
        services,
      );
    },
  ),

  openCall(
    'POST /user/un/getVerificationCode',
    (country) => ({
      playerAccount: contactField(country).optional(),
      purpose: z.enum(['reset', 'payment-password']).default('reset'),
      verificationId: verificationId.optional(),
    }),
    async ({ playerAccount, purpose, verificationId: earlier }, caller) => {
      const { services, country, origin } = caller;
      if (earlier) return codeReply(await resendCode(services, earlier, country, origin), caller);
      return playerAccount
        ? codeReply(await sendCode(services, { ...playerAccount, purpose, country }, origin), caller)
        : refuse('phone-missing');
    },
  ),
  openCall('POST /user/un/retrievePwd', { verificationId, password: newPasswordField }, (input, { services }) =>
    resetPassword(services, input.verificationId, input.password),
  ),

  openCall(
    'POST /user/un/checkPlayerAccount',
    (country) => ({ playerAccount: contactField(country) }),
    async ({ playerAccount }, { services, country, origin }) => {
      const exists = await isRegistered(services, country, playerAccount, origin);
      return exists.ok ? accept({ exists: exists.value }) : exists;
    },
  ),
  openCall('POST /user/un/queryPasswordReg', {}, (_, { country }) =>
    accept({
      registLimit: COUNTRIES[country].offersEmailLogin ? ['mobile', 'email'] : ['mobile'],
      mobilLimit: [MOBILE_BLOCKS[country].source],
      passwordConfig: PASSWORD_PATTERN.source,
      withDrwaPwdConfig: PASSWORD_PATTERN.source,
      valifyConfig: CODE_PATTERN.source,
    }),
  ),
];

/** For a call that sent a code. */
export async function codeReply(sent: Result<string>, { services, country }: Caller): Promise<Result<object>> {
  if (!sent.ok) return sent;
  const delivery = (await findVerification(services.db, sent.value, country))?.delivery;
  return deliveryRefusal(delivery) ?? accept({ verificationId: sent.value, delivery });
}

async function loginReply(login: Result<Login>, services: Services): Promise<Result<object>> {
  if (!login.ok) return login;
  await noteLoginDay(services, login.value.player);
  return accept({ token: login.value.token, ...(await profileJson({ services, player: login.value.player })) });
}
