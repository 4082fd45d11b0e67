// Decodes a file of frames with node-mavlink, and compares every field with the lines that
// `mavtowerctl dump --format json` gave for them. Usage: node compare_fields.js FRAMES LINES
const fs = require('fs');
const { MavLinkProtocolV1, MavLinkProtocolV2, x25crc } = require('node-mavlink');
const mappings = require('mavlink-mappings');

const registry = Object.assign({}, ...Object.values(mappings).map((dialect) => dialect.REGISTRY));
const frames = fs.readFileSync(process.argv[2]);
// JSON.parse would round 64-bit integers, so long ones become strings first.
const parse = (line) => JSON.parse(line.replace(/(?<=[ \[])-?\d{16,}(?=[,\]}])/g, '"$&"'));
const lines = fs.readFileSync(process.argv[3], 'utf8').trimEnd().split('\n').map(parse);

function agrees(ours, theirs, type) {
  if (Array.isArray(theirs)) {
    return ours.length === theirs.length && theirs.every((each, at) => agrees(ours[at], each, type));
  }
  if (typeof theirs !== 'number') {
    // node-mavlink reads text as Latin-1, where mavtower reads UTF-8.
    return String(ours) === Buffer.from(String(theirs), 'latin1').toString();
  }
  if (!Number.isFinite(theirs)) {
    return ours === null;
  }
  return (type.startsWith('float') ? Math.fround(ours) : Number(ours)) === theirs;
}

let offset = 0;
let compared = 0;
for (const line of lines) {
  const v2 = frames[offset] === 0xfd;
  const length = frames[offset + 1];
  const start = offset + (v2 ? 10 : 6);
  offset = start + length + 2;
  const message = registry[line.id];
  // A few of its definitions are older than ours.
  const checked = frames.subarray(start - (v2 ? 10 : 6), offset);
  const checksum = frames.readUInt16LE(offset - 2);
  if (!line.name || !message || x25crc(checked, 1, 2, message.MAGIC_NUMBER) !== checksum) {
    continue;
  }
  const payload = Buffer.alloc(255);
  frames.copy(payload, 0, start, start + length);
  const decoded = new (v2 ? MavLinkProtocolV2 : MavLinkProtocolV1)().data(payload, message);
  for (const { source, name, type } of message.FIELDS.filter((each) => each.source in line.fields)) {
    if (!agrees(line.fields[source], decoded[name], type)) {
      console.error(`${line.name}.${source}: ${line.fields[source]}, not ${decoded[name]}`);
      process.exitCode = 1;
    }
    ++compared;
  }
}
console.log(compared);
