/** The name of the `meta` element that the server adds to the page. Its content is the API's address. */
export const SERVER_MARK = 'hindsight-api';
