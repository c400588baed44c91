import { expect, test } from 'vitest';
import { compareNames } from '~/rules/names';

const compare = (verified, onAccount) => {
  const [firstName, lastName] = verified.split(' / ');
  return compareNames({ firstName, lastName }, onAccount);
};

test.each([
  ['Tèst / Player', 'PLAYER, TEST MIDDLE'],
  ['Test / Demo-Player', 'DEMO PLAYER TEST'],
  ['Musa / Ɗanjuma', 'DANJUMA MUSA'],
  ['Ƙabiru / Ɓello', 'KABIRU BELLO'],
  ['Ọlá / Adéṣọ̀kàn', 'ADESOKAN OLA'],
  ['Abdul-Rahman / Musa', 'MUSA ABDULRAHMAN'],
  ['Abdulrahman / Musa', 'ABDUL-RAHMAN MUSA'],
  ['Abdul Rahman / Musa', 'ABDULRAHMAN MUSA'],
  ['Sa’id / Umar', 'SAID UMAR'],
  ['Sa’id / Umar', 'SA ID UMAR'],
  ['Said / Umar', 'SA`ID UMAR'],
  ["Asha / Ng'ang'a", 'NGANGA ASHA A'],
  ['Ada N. / Okafor', 'OKAFOR ADA NGOZI'],
  ['Ada Ngozi / Okafor', 'ADA N. OKAFOR'],
  ['Ada N.C. / Okafor', 'ADA N C OKAFOR'],
  ['Ada / Okafor', 'OKAFOR ADA.N'],
  ['N. Ada / Okafor', 'NGOZI ADA OKAFOR'],
])('%s is %s', (verified, onAccount) => expect(compare(verified, onAccount)).toBe('same'));

test.each([
  ['Muhammad / Bello', 'MOHAMMED BELLO'],
  ['Oluwaseun / Adeyemi', 'SEUN ADEYEMI'],
  ['Ada / Okafor', 'ADA OKAFFOR'],
  ['Ada / Okafor', 'A OKAFOR'],
  ['A. / Okafor', 'ADA OKAFOR'],
  ['Ada Ngozi / Okafor', 'ADA OKAFOR'],
  ['Ada Ngozi / Okafor', 'A NGOZI OKAFOR'],
  ['Ada / Okafor-Bello', 'ADA BELLO'],
  ['Test / Player', 'TESTER PLAYER'],
])('staff decide whether %s is %s', (verified, onAccount) => expect(compare(verified, onAccount)).toBe('near'));

test.each([
  ['Test / Player', 'SOMEBODY ELSE'],
  ['John / Okafor', 'JANE OKAFOR'],
  ['Ada / Okafor', 'ADA BELLO'],
  ['Ada / Okafor', 'ADA O'],
  ['Ada / O’Neil', 'ADA O BELLO'],
  ['Test / Test', 'TEST PLAYER'],
  ['Ade / Bayo', 'ADEBAYO OKAFOR'],
  ['Abdul-Rahman / Musa', 'ABDUL RAHMAN BELLO'],
  ['Ada / Okafor', '---'],
])('%s is not %s', (verified, onAccount) => expect(compare(verified, onAccount)).toBe('other'));
