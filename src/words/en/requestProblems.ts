/** Why the server refuses a request, or storage or the network fails. */
export const requestProblems = {} as const;
