/** A request's path parameters, query and body together. Only the site's own adapters send them. */
export type Fields = Partial<Record<string, string>>;

/** A stand-in's answers, by method and path. */
export type StandInCalls = Record<string, (fields: Fields) => Promise<[status: number, body: object]>>;
