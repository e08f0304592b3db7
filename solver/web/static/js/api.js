// Questions to the server.

import { query } from "./place.js";

/** The route's JSON. A refusal is thrown, with the server's sentence as its message. */
export async function ask(route, options = {}) {
  const response = await fetch(`api/${route}?${query(options)}`).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error("The server cannot be reached. Check the connection, and try again.");
  // The sentences are the command line's, where options begin with dashes.
  if (!response.ok) throw new Error(answer.error.replace(/(^| )--(?=[a-z])/g, "$1"));
  return answer;
}
