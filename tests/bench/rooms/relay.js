// The peer: a Colyseus room that sends each message to its four clients, and keeps nothing.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  maxClients = 4;

  onCreate() {
    // It has no state, so it is spared the timer that would send changes of that.
    this.patchRate = null;
    this.onMessageBytes(1, (_sender, bytes) => this.broadcastBytes(1, bytes, {}));
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`Listening on 127.0.0.1:${transport.server.address().port}`);
