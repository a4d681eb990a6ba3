/** For a Node that needs no network. Where extra certificates are set, reading them would triple its start-up. */
export const OFFLINE = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
