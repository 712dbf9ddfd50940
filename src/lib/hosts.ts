/** For a host name or an address, which may be in the brackets that a URL gives IPv6. */
export const isLoopback = (host: string): boolean =>
  /^(127(\.\d{1,3}){3}|::1|\[::1\]|([\w-]+\.)*localhost)$/i.test(host);
