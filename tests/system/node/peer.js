// A MAVLink peer on node-mavlink, driven over its standard streams with one JSON object a line.
//
//     node peer.js udp|tcp PORT SYSTEM COMPONENT [PASSPHRASE]
//
// In:  {"name": "HEARTBEAT", "fields": {...}, "version": 1, "passphrase": "signs with this"}
// Out: {"name": ..., "source": "1.1", "version": 2, "signature": "none|good|bad", "fields": {...}}
'use strict';
const dgram = require('node:dgram');
const net = require('node:net');
const readline = require('node:readline');
const { PassThrough } = require('node:stream');
const mavlink = require('node-mavlink');

const [transport, port, system, component, ownPassphrase] = process.argv.slice(2);
const registry = { ...mavlink.minimal.REGISTRY, ...mavlink.standard.REGISTRY, ...mavlink.common.REGISTRY };
const keyOf = mavlink.MavLinkPacketSignature.key;
const print = (object) => console.log(JSON.stringify(object));

function connect(input) {
    if (transport === 'tcp') {
        const stream = net.connect(Number(port), '127.0.0.1');
        stream.pipe(input);
        return (bytes) => stream.write(bytes);
    }
    const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
    socket.on('message', (bytes) => input.write(bytes));
    return (bytes) => socket.send(bytes, Number(port), '127.0.0.1');
}

function describe(packet) {
    const type = registry[packet.header.msgid];
    const { signature } = packet;
    return {
        name: type.MSG_NAME,
        source: `${packet.header.sysid}.${packet.header.compid}`,
        version: packet.protocol instanceof mavlink.MavLinkProtocolV1 ? 1 : 2,
        signature: !signature ? 'none' : signature.matches(keyOf(ownPassphrase ?? '')) ? 'good' : 'bad',
        fields: packet.protocol.data(packet.payload, type),
    };
}

let sequence = 0;
let signedAt = 0;

function compose({ name, fields, version, passphrase }) {
    const Type = Object.values(registry).find((type) => type.MSG_NAME === name);
    const message = Object.assign(new Type(), fields);
    const Protocol = version === 1 ? mavlink.MavLinkProtocolV1 : mavlink.MavLinkProtocolV2;
    const flags = passphrase ? Protocol.IFLAG_SIGNED : 0;
    const protocol = new Protocol(Number(system), Number(component), flags);
    const bytes = protocol.serialize(message, sequence++ & 255);
    signedAt = Math.max(Date.now(), signedAt + 1);
    return passphrase ? protocol.sign(bytes, 1, keyOf(passphrase), signedAt) : bytes;
}

const input = new PassThrough();
const send = connect(input);
mavlink
    .createMavLinkStream(input, { onCrcError: () => print({ name: 'bad checksum' }) })
    .on('data', (packet) => print(describe(packet)));
readline
    .createInterface({ input: process.stdin })
    .on('line', (line) => send(compose(JSON.parse(line))))
    .on('close', () => process.exit());
