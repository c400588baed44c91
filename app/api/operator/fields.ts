import { z } from 'zod';
import { COUNTRY_CODES } from '~/rules/countries';

export const time = z
  .union([z.string().datetime({ offset: true }), z.string().date()])
  .pipe(z.coerce.date().max(new Date('2090-01-01')));
export const country = z.string().toLowerCase().pipe(z.enum(COUNTRY_CODES));
