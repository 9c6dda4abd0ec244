package io.snbkit.files.csv;

import io.snbkit.files.TextFiles;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans text eight bytes at a time, since these loops are half of the cost of reading it. */
final class AsciiBytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
  private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

  private AsciiBytes() {}

  /** Returns the position of the next pipe or line break, which must exist. */
  static int fieldEnd(byte[] text, int from) {
    int at = from;
    while (at + Long.BYTES <= text.length) {
      long word = (long) WORDS.get(text, at);
      long found = below(word ^ ('|' * EACH_BYTE), 1) | below(word, '\r' + 1);
      if (found != 0) {
        at += Long.numberOfTrailingZeros(found) / Byte.SIZE;
        break;
      }
      at += Long.BYTES;
    }
    while (text[at] != '|' && !TextFiles.isLineBreak(text[at])) {
      at++;
    }
    return at;
  }

  /** Returns a word whose lowest set bit is in the first byte that is less than {@code limit}. */
  private static long below(long word, int limit) {
    return (word - limit * EACH_BYTE) & ~word & HIGH_BITS;
  }

  static boolean isAscii(byte[] text, int from, int to) {
    long all = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      all |= (long) WORDS.get(text, at);
    }
    for (; at < to; at++) {
      all |= text[at];
    }
    return (all & HIGH_BITS) == 0;
  }

  /** Parses up to 18 digits. Returns -1 if there are none, or if another byte is among them. */
  static long digits(byte[] text, int from, int to) {
    long value = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long ones = (long) WORDS.get(text, at) ^ ('0' * EACH_BYTE);
      if (((ones | (ones + (0x80 - 10) * EACH_BYTE)) & HIGH_BITS) != 0) {
        return -1;
      }
      long pairs = (ones * 10 + (ones >>> 8)) & 0x00FF_00FF_00FF_00FFL;
      long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
      value = value * 100_000_000 + (fours & 0xFFFF) * 10_000 + (fours >>> 32);
    }
    for (; at < to; at++) {
      int digit = text[at] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return from == to ? -1 : value;
  }
}
