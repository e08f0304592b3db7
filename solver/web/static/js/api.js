// Questions to the server.

import { query } from "./place.js";

/** The route's JSON. A refusal is thrown, with the server's sentence as its message. */
export async function ask(route, options = {}) {
  const response = await fetch(`api/${route}?${query(options)}`).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error("The server cannot be reached. Check the connection, and try again.");
  // The sentences are the command line's, where options begin with dashes.
  if (!response.ok) throw new Error(answer.error.replace(/(^| )--(?=[a-z])/g, "$1"));
  const note = response.headers.get("X-Ladder-Note");
  if (note) showNote(note.split(/(?<=\.) /)[0]); // the rest is for whoever runs the server
  return answer;
}

/** What the server says about its answers, above the view. */
export function showNote(text) {
  document.getElementById("note").textContent = text;
}
