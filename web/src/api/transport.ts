/** Carries a request to whatever hosts the games. Nothing else in the page touches the network, live streams included. */
export function transport(request: Request): Promise<Response> {
  return fetch(request);
}
