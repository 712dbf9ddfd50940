/** The server refuses a request. Each of these needs a status. */
export type RequestProblem = never;

/** Something that the page depends on has failed. */
export type ServiceProblem = never;
