// Keeps a socket open to the game, and catches up whenever it may have missed something.
import { pauseAfter, setLost } from "../core/api.js";

const SILENCE_MS = 25000;
const OPENING_MS = 6000;
const NOT_IN_GAME = 4404;

/** @param {Table} table */
export function followSocket(table) {
  const { feed } = table;
  const { signal } = table.pace;
  const url = `${location.origin.replace("http", "ws")}${feed.privateUrl}/socket`;
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let failures = 0;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    socket = null;
    // Closing a socket that is still opening is logged as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function retry() {
    drop();
    if (failures) setLost(true);
    timer = setTimeout(connect, pauseAfter(failures++));
  }

  function connect() {
    drop();
    const opened = new WebSocket(url);
    socket = opened;
    timer = setTimeout(retry, OPENING_MS);
    opened.onmessage = ({ data }) => socket === opened && hear(JSON.parse(data));
    opened.onclose = ({ code }) => {
      if (socket !== opened) return;
      if (code === NOT_IN_GAME) feed.skipAhead();
      else retry();
    };
  }

  /** @param {any} message */
  function hear(message) {
    failures = 0;
    setLost(false);
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
    if (message.type === "played") feed.accept(message, message.since);
    else if (message.type === "company") feed.meet(message.company);
    else if (message.type === "honk") table.cars.honk(message.seat);
    else if (message.build !== document.body.dataset.build) location.reload();
    else {
      socket?.send("beat");
      if (message.version !== feed.version) feed.catchUp();
    }
  }

  table.cars.onHonk = (seat) => {
    if (socket?.readyState === WebSocket.OPEN && feed.company.seats[seat].mine) {
      socket.send(`honk ${seat}`);
    }
  };
  // A tablet that slept holds a dead socket, and would take half a minute to find out.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", retry, { signal });
  signal.addEventListener("abort", drop);
  connect();
}
