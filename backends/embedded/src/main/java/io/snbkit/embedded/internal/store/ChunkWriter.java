package io.snbkit.embedded.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Cuts little-endian numbers and bytes into chunks. No number is split between two chunks. */
final class ChunkWriter {
  static final int CHUNK_BYTES = 256 << 10;

  private final ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private final Consumer<byte[]> chunks;

  ChunkWriter(Consumer<byte[]> chunks) {
    this.chunks = chunks;
  }

  /** Returns how many of the wanted values fit now, which is at least one. */
  private int writable(int wanted, int bytesEach) {
    if (chunk.remaining() < bytesEach) {
      flush();
    }
    return Math.min(wanted, chunk.remaining() / bytesEach);
  }

  void putInt(int value) {
    writable(1, Integer.BYTES);
    chunk.putInt(value);
  }

  void putInts(int[] values, int from, int to) {
    for (int at = from; at < to; ) {
      int count = writable(to - at, Integer.BYTES);
      chunk.asIntBuffer().put(values, at, count);
      chunk.position(chunk.position() + count * Integer.BYTES);
      at += count;
    }
  }

  void putLongs(long[] values, int from, int to) {
    for (int at = from; at < to; ) {
      int count = writable(to - at, Long.BYTES);
      chunk.asLongBuffer().put(values, at, count);
      chunk.position(chunk.position() + count * Long.BYTES);
      at += count;
    }
  }

  void putBytes(byte[] values, int to) {
    for (int at = 0; at < to; ) {
      int count = writable(to - at, 1);
      chunk.put(values, at, count);
      at += count;
    }
  }

  void putTexts(List<String> texts) {
    putInt(texts.size());
    for (String text : texts) {
      byte[] bytes = text.getBytes(UTF_8);
      putInt(bytes.length);
      putBytes(bytes, bytes.length);
    }
  }

  /** Hands over the current chunk. The caller must do this after the last value. */
  void flush() {
    if (chunk.position() > 0) {
      chunks.accept(Arrays.copyOf(chunk.array(), chunk.position()));
      chunk.clear();
    }
  }
}
