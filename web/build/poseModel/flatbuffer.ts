/**
 * Reads and writes FlatBuffers tables by their fields' names. The library leaves that to classes that its
 * compiler generates from a whole schema. The layout is described on the page “Internals” of
 * FlatBuffers' own docs.
 */

import { type Builder, type ByteBuffer, type Offset, SIZEOF_INT, SIZEOF_SHORT } from "flatbuffers";

/** A table's vtable has two sizes, its own and the table's, and then an entry for each slot. */
const VTABLE_HEADER = 2 * SIZEOF_SHORT;
const SIZEOF_FLOAT = Float32Array.BYTES_PER_ELEMENT;
/** The builder leaves out a field that has its default. No field that is written here declares another. */
const DEFAULT = 0;

/** A table in a file. Positions are in bytes from the start of the file. */
export class FlatTable<Field extends string> {
  readonly bytes: ByteBuffer;
  readonly position: number;
  private readonly fields: readonly Field[];
  private readonly vtable: number;

  /** A file starts with the offset of its root. */
  static root<Field extends string>(bytes: ByteBuffer, fields: readonly Field[]): FlatTable<Field> {
    return new FlatTable(bytes, follow(bytes, 0), fields);
  }

  private constructor(bytes: ByteBuffer, position: number, fields: readonly Field[]) {
    this.bytes = bytes;
    this.position = position;
    this.fields = fields;
    this.vtable = position - bytes.readInt32(position);
  }

  get slotCount(): number {
    return (this.bytes.readUint16(this.vtable) - VTABLE_HEADER) / SIZEOF_SHORT;
  }

  has(field: Field): boolean {
    return this.offsetOf(field) !== 0;
  }

  uint(field: Field): number {
    return this.has(field) ? this.bytes.readUint32(this.position + this.offsetOf(field)) : DEFAULT;
  }

  /** The position of the table, vector or string in a field that the table has. */
  target(field: Field): number {
    return follow(this.bytes, this.position + this.offsetOf(field));
  }

  string(field: Field): string {
    const characters = this.items(field, Uint8Array.BYTES_PER_ELEMENT).map((at) => this.bytes.readUint8(at));
    return new TextDecoder().decode(Uint8Array.from(characters));
  }

  ints(field: Field): number[] {
    return this.items(field, SIZEOF_INT).map((at) => this.bytes.readInt32(at));
  }

  tables<Inner extends string>(field: Field, fields: readonly Inner[]): FlatTable<Inner>[] {
    return this.items(field, SIZEOF_INT).map(
      (at) => new FlatTable(this.bytes, follow(this.bytes, at), fields),
    );
  }

  /** The positions of a vector's items, which follow its length. */
  private items(field: Field, itemSize: number): number[] {
    if (!this.has(field)) return [];
    const vector = this.target(field);
    const length = this.bytes.readUint32(vector);
    return Array.from({ length }, (_, index) => vector + SIZEOF_INT + index * itemSize);
  }

  /** From the start of the table, or 0 if the field is left out. */
  private offsetOf(field: Field): number {
    const slot = this.fields.indexOf(field);
    return slot < this.slotCount
      ? this.bytes.readUint16(this.vtable + VTABLE_HEADER + slot * SIZEOF_SHORT)
      : 0;
  }
}

/** An offset counts from where it is stored. */
const follow = (bytes: ByteBuffer, at: number): number => at + bytes.readUint32(at);

/** Something that the builder has written already, or a number with its type in the schema. */
type Value = Offset | { ubyte: number } | { uint: number };

export function writeTable<Field extends string>(
  builder: Builder,
  fields: readonly Field[],
  values: Partial<Record<NoInfer<Field>, Value>>,
): Offset {
  builder.startObject(fields.length);
  for (const [field, value] of Object.entries(values) as [Field, Value][]) {
    const slot = fields.indexOf(field);
    if (typeof value === "number") builder.addFieldOffset(slot, value, DEFAULT);
    else if ("ubyte" in value) builder.addFieldInt8(slot, value.ubyte, DEFAULT);
    else builder.addFieldInt32(slot, value.uint, DEFAULT);
  }
  return builder.endObject();
}

// A builder writes from the back to the front, so a vector's last item goes in first.

export function writeOffsets(builder: Builder, items: readonly Offset[]): Offset {
  builder.startVector(SIZEOF_INT, items.length, SIZEOF_INT);
  for (const item of items.toReversed()) builder.addOffset(item);
  return builder.endVector();
}

export function writeFloats(builder: Builder, items: readonly number[]): Offset {
  builder.startVector(SIZEOF_FLOAT, items.length, SIZEOF_FLOAT);
  for (const item of items.toReversed()) builder.addFloat32(item);
  return builder.endVector();
}
