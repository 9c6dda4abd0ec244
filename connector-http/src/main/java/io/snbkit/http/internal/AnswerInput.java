package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.Arrays;

/** Buffers what a server sends, and hands it out as lines and as runs of bytes. */
final class AnswerInput {
  static final int MAX_LINE_BYTES = 64 << 10;

  private static final int BUFFER_BYTES = 16 << 10;

  private final InputStream in;
  private byte[] buffer = new byte[BUFFER_BYTES];
  private int start;
  private int end;

  AnswerInput(InputStream in) {
    this.in = in;
  }

  /** Returns the next line without its end, which may be a bare line feed. */
  String line() throws IOException {
    int length = 0;
    while (true) {
      byte[] bytes = buffer;
      for (int at = start + length, stop = end; at < stop; at++) {
        if (bytes[at] == '\n') {
          int first = start;
          int last = at > first && bytes[at - 1] == '\r' ? at - 1 : at;
          start = at + 1;
          return new String(bytes, first, last - first, ISO_8859_1);
        }
      }
      length = end - start;
      fill();
    }
  }

  /** Tells whether the next line continues the last one. Another line must follow. */
  boolean atFoldedLine() throws IOException {
    if (start == end) {
      fill();
    }
    return buffer[start] == ' ' || buffer[start] == '\t';
  }

  /** Reads as {@link InputStream#read(byte[], int, int)} does. */
  int read(byte[] into, int offset, int length) throws IOException {
    if (start == end) {
      return in.read(into, offset, length);
    }
    int count = Math.min(length, end - start);
    System.arraycopy(buffer, start, into, offset, count);
    start += count;
    return count;
  }

  static ProtocolException lineTooLong() {
    return new ProtocolException("a line of it is over %s KiB".formatted(MAX_LINE_BYTES >> 10));
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    if (end == buffer.length) {
      if (end >= MAX_LINE_BYTES) {
        throw lineTooLong();
      }
      buffer = Arrays.copyOf(buffer, MAX_LINE_BYTES);
    }
    int count = in.read(buffer, end, buffer.length - end);
    if (count < 0) {
      throw new EOFException();
    }
    end += count;
  }
}
