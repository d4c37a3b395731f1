import { createSocket } from "node:dgram";
import { once } from "node:events";

const HEADER_BYTES = 12;
const TYPE_A = 1;
// The question's name, type A, class IN, one second to live, and the four bytes of 127.0.0.1.
const LOOPBACK_RECORD = Buffer.from(
  "c00c" + "0001" + "0001" + "00000001" + "0004" + "7f000001",
  "hex",
);

/** Starts a DNS server to which the names in the set are 127.0.0.1, and returns its port. */
export async function startNameServer(t, names) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  t.after(() => socket.close());
  socket.on("message", (query, asker) => {
    const labels = [];
    let at = HEADER_BYTES;
    for (; query[at] > 0; at += query[at] + 1) {
      labels.push(query.toString("latin1", at + 1, at + 1 + query[at]));
    }
    const known = names.has(labels.join("."));
    const records = known && query.readUInt16BE(at + 1) === TYPE_A ? [LOOPBACK_RECORD] : [];
    const header = [
      query[0],
      query[1],
      0x85,
      known ? 0x80 : 0x83,
      0,
      1,
      0,
      records.length,
      0,
      0,
      0,
      0,
    ];
    const question = query.subarray(HEADER_BYTES, at + 5);
    socket.send([Buffer.from(header), question, ...records], asker.port, asker.address);
  });
  await once(socket, "listening");
  return socket.address().port;
}
