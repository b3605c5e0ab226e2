/** The socket to the server, which is opened again whenever it drops. The messages are those of message.rs. */

/**
 * @typedef {{lift: number} | {drop: number} | {bank: [number, number]}} Hop
 * @typedef {{number: number, board: string, hops: Hop[]}} Film
 * @typedef {"pause" | "main_menu" | "choice" | "pit" | "place" | "pits" | "typed" | "study" | "position"} Kind
 * @typedef {{id: number, kind: Kind, prompt: string, dock: string, sheets: string, seats: number[]}} Asked
 * @typedef {{
 *   title: string, status: string, task: string, board: string, game: string, working: string,
 *   notes: {html: string, after: number}[], films: Film[], milliseconds_a_seed: number, asked: Asked | null,
 * }} Update
 * @typedef {{
 *   page?: Update, who_are_you?: {trouble: string | null}, are_you?: {typed: string, near: string[]},
 *   joined?: {name: string, pass: string}, closed?: {title: string, words: string},
 * }} Message
 * @typedef {"go" | "menu" | {command: string} | {choice: number} | {text: string} | {seats: number[]}
 *   | {position: {seeds: number[], is_far_to_move: boolean}}} Answer
 * @typedef {"beat" | "look" | {hello: {pass: string | null}} | {join: {name: string, is_sure: boolean}}
 *   | {room: {code: string}} | {answer: {to: number, with: Answer}}} Request
 * @typedef {{opened(): void, heard(message: Message): void, dropped(): void}} Listener
 */

const BETWEEN_BEATS = 10_000;
/** The server replies to every message at once, so a line that is silent for this long is dead. */
const LONGEST_SILENCE = 5_000;
const LONGEST_RETRY = 3_000;

/** @type {WebSocket | null} */
let socket = null;
/** @type {Listener | null} */
let listener = null;
let retryAfter = 0;
let timer = 0;

/** @param {Listener} to */
export function connect(to) {
  hangUp();
  listener = to;
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => to.opened();
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    retryAfter = 0;
    after(BETWEEN_BEATS, () => send("beat"));
    const message = JSON.parse(data);
    if (message !== "beat") to.heard(message);
  };
  after(LONGEST_SILENCE, drop);
}

/** Closes the line until `connect` is called again. */
export function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = listener = null;
}

/**
 * Nothing is ever sent twice. If it is lost, the page that comes with the next line asks again.
 * @param {Request} request
 * @returns {boolean} whether the line was open
 */
export function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  after(LONGEST_SILENCE, drop);
  return true;
}

function drop() {
  const to = listener;
  if (!to) return;
  hangUp();
  listener = to;
  to.dropped();
  after(retryAfter, () => connect(to));
  retryAfter = Math.min(LONGEST_RETRY, 2 * retryAfter + 250);
}

/**
 * @param {number} milliseconds
 * @param {() => void} act
 */
function after(milliseconds, act) {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}

/** A phone that was locked has often lost its line without being told. */
function wake() {
  if (document.hidden || !listener) return;
  if (socket) send("look");
  else connect(listener);
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", drop);
