// HTTP and websocket plumbing: loopback only, every wait bounded.
const http = require('node:http');
const WebSocket = require('ws');

const HOST = '127.0.0.1';
const TIMEOUT_MS = 10_000;
// Idle connections are dropped before a server would drop them, so a request never races a close.
const pool = new http.Agent({ keepAlive: true, timeout: 2000 });

/** A promise, as `new Promise(executor)`, that rejects if it has not settled in time. */
function bounded(what, executor) {
  let timer;
  return new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`timeout: ${what}`)), TIMEOUT_MS);
    executor(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** GETs `path`, or POSTs `body` to it, and returns the JSON answer. `what` names the step in errors. */
async function request(what, { port, path, headers, body }) {
  const method = body ? 'POST' : 'GET';
  if (body) headers = { ...headers, 'Content-Type': 'application/json' };
  const text = await bounded(what, (resolve, reject) => {
    const call = http.request({ host: HOST, port, path, method, headers, agent: pool }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        if (response.statusCode < 300) resolve(Buffer.concat(chunks).toString());
        else reject(new Error(`HTTP ${response.statusCode}: ${what}`));
      });
    });
    call.on('error', reject).end(body && JSON.stringify(body));
  });
  return JSON.parse(text);
}

/** Opens a socket and resolves with it once `onText(text, socket)` has returned true, or if `silent`, once open. */
function connect({ port, path, headers }, onText, onLost, { silent } = {}) {
  return bounded('connect', (resolve, reject) => {
    const socket = new WebSocket(`ws://${HOST}:${port}${path}`, { headers, perMessageDeflate: false });
    const lost = (error) => {
      reject(error);
      onLost(error);
    };
    socket.on('error', lost).on('close', (code) => lost(new Error(`socket closed with ${code}`)));
    if (silent) socket.on('open', () => resolve(socket));
    socket.on('message', (data) => {
      try {
        if (onText(data.toString(), socket)) resolve(socket);
      } catch (error) {
        lost(error);
      }
    });
  });
}

function disconnect(socket) {
  if (socket.readyState === WebSocket.CLOSED) return undefined;
  return bounded('close', (resolve) => socket.once('close', resolve).close(1000));
}

module.exports = { bounded, request, connect, disconnect };
