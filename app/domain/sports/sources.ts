/** The source of matches that came from season files. */
export const FILE_SOURCE = 'football-data';
