import ReconnectingSocket from "partysocket/ws";
import { CLOSE_CODES, type LiveMessage, SOCKET_PROTOCOL } from "../../../rules/sharing/protocol.ts";

export interface SocketListener {
  message(message: LiveMessage): void;
  dropped(): void;
  ended(why: keyof typeof CLOSE_CODES): void;
}

export interface LiveSocket {
  /** Finds out now, not at the next heartbeat, whether the connection still works. */
  check(): void;
  close(): void;
}

const HEARTBEAT = 25_000;
const TIMEOUT = 5_000;

/** A socket that comes back by itself, even when wifi dies without closing it. */
export function openSocket(
  address: URL,
  key: string,
  WebSocket: unknown,
  listener: SocketListener,
): LiveSocket {
  const socket = new ReconnectingSocket(
    address.href.replace(/^http/, "ws"),
    [SOCKET_PROTOCOL, key],
    { WebSocket, minReconnectionDelay: 500 + Math.random() * 500, connectionTimeout: 10_000 },
  );
  let unanswered: ReturnType<typeof setTimeout> | undefined;
  const heard = (): void => {
    clearTimeout(unanswered);
    unanswered = undefined;
  };
  const ping = (): void => {
    if (socket.readyState !== socket.OPEN) return;
    socket.send("ping");
    unanswered ??= setTimeout(() => socket.reconnect(), TIMEOUT);
  };
  const heartbeat = setInterval(ping, HEARTBEAT);
  // Until a client has spoken, workerd takes ten seconds to hang up on it.
  socket.onopen = ping;
  socket.onmessage = ({ data }) => {
    heard();
    if (data !== "pong") listener.message(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    heard();
    if (code === CLOSE_CODES.revoked) listener.ended("revoked");
    else if (code === CLOSE_CODES.deleted) listener.ended("deleted");
    else listener.dropped();
  };
  socket.onerror = () => listener.dropped();
  return {
    check: () => (socket.readyState === socket.CLOSED ? socket.reconnect() : ping()),
    close(): void {
      heard();
      clearInterval(heartbeat);
      socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
      socket.close();
    },
  };
}
