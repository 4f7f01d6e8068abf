// The line to the kiosk. It comes back by itself after a sleep or a restart.

const REFUSED = 1008;
const waiting = new Map();
let socket;
let lastId = 0;

export function connect(receive, lost) {
  const key = location.hash.slice(1);
  const query = key ? new URLSearchParams({ key, token: localStorage.getItem("token") ?? "" }) : "";
  socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "reply") waiting.get(message.id)?.(message);
    else receive(message);
    waiting.delete(message.id);
  };
  socket.onclose = ({ code, reason }) => {
    waiting.clear();
    lost(reason || "Looking for the table ...");
    if (code !== REFUSED) setTimeout(() => connect(receive, lost), 1000);
  };
}

let fading;

export function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text[0].toUpperCase() + text.slice(1);
  clearTimeout(fading);
  fading = setTimeout(() => (node.textContent = ""), 4000);
}

// Calls `then` with the answer, or shows why there is none.
export function ask(type, details = {}, then = () => {}) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type, id: ++lastId, ...details }));
  waiting.set(lastId, ({ value, error }) => (error ? toast(error) : then(value)));
}
