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
  private static final long ZEROS = '0' * EACH_BYTE;
  private static final long NINES = 9 * EACH_BYTE;

  private AsciiBytes() {}

  /** Returns the position of the next pipe or line break, which must exist. */
  static int fieldEnd(byte[] text, int from) {
    int at = from;
    while (at + Long.BYTES <= text.length) {
      long word = word(text, at);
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
      all |= word(text, at);
    }
    for (; at < to; at++) {
      all |= text[at];
    }
    return (all & HIGH_BITS) == 0;
  }

  /** Parses up to 18 digits. Returns -1 if there are none, or if another byte is among them. */
  static long digits(byte[] text, int from, int to) {
    int length = to - from;
    if (length == 0 || length > 2 * Long.BYTES || from + Long.BYTES > text.length) {
      return oneByOne(text, from, to);
    }
    // The shift drops what follows the first digits, and puts zeros before them.
    long first = (word(text, from) ^ ZEROS) << (-length * Byte.SIZE);
    long last = length > Long.BYTES ? word(text, to - Long.BYTES) ^ ZEROS : 0;
    if (exceeds(first, NINES) || exceeds(last, NINES)) {
      return -1;
    }
    return length > Long.BYTES ? number(first) * 100_000_000 + number(last) : number(first);
  }

  private static long oneByOne(byte[] text, int from, int to) {
    long value = 0;
    for (int at = from; at < to; at++) {
      int digit = text[at] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return from == to ? -1 : value;
  }

  /** Returns eight bytes, with the first as the lowest. */
  static long word(byte[] text, int at) {
    return (long) WORDS.get(text, at);
  }

  /** Tells whether any byte is above the same byte of {@code limits}, each of which is ASCII. */
  static boolean exceeds(long word, long limits) {
    return ((word | (word + (~HIGH_BITS - limits))) & HIGH_BITS) != 0;
  }

  /** Turns each digit into the number that it forms with the next one. */
  static long pairs(long digits) {
    return digits * 10 + (digits >>> Byte.SIZE);
  }

  private static long number(long digits) {
    long pairs = pairs(digits) & 0x00FF_00FF_00FF_00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000_FFFF_0000_FFFFL;
    return (fours & 0xFFFF) * 10_000 + (fours >>> 32);
  }
}
