package io.snbkit.embedded.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.IntFunction;

/** Reads what a {@link ChunkWriter} wrote. */
final class ChunkReader {
  private final IntFunction<byte[]> chunks;
  private ByteBuffer chunk = ByteBuffer.allocate(0);
  private int next;

  /** {@code chunks} returns the chunk with a given number. */
  ChunkReader(IntFunction<byte[]> chunks) {
    this.chunks = chunks;
  }

  /** Returns how many of the wanted values can be read now, which is at least one. */
  private int readable(int wanted, int bytesEach) {
    if (!chunk.hasRemaining()) {
      chunk = ByteBuffer.wrap(chunks.apply(next++)).order(ByteOrder.LITTLE_ENDIAN);
    }
    if (chunk.remaining() < bytesEach) {
      throw new IllegalStateException("a chunk ends within a number");
    }
    return Math.min(wanted, chunk.remaining() / bytesEach);
  }

  int getInt() {
    readable(1, Integer.BYTES);
    return chunk.getInt();
  }

  void getInts(int[] values, int from, int to) {
    for (int at = from; at < to; ) {
      int count = readable(to - at, Integer.BYTES);
      chunk.asIntBuffer().get(values, at, count);
      chunk.position(chunk.position() + count * Integer.BYTES);
      at += count;
    }
  }

  void getLongs(long[] values, int from, int to) {
    for (int at = from; at < to; ) {
      int count = readable(to - at, Long.BYTES);
      chunk.asLongBuffer().get(values, at, count);
      chunk.position(chunk.position() + count * Long.BYTES);
      at += count;
    }
  }

  byte[] getBytes(int length) {
    byte[] values = new byte[length];
    for (int at = 0; at < length; ) {
      int count = readable(length - at, 1);
      chunk.get(values, at, count);
      at += count;
    }
    return values;
  }

  List<String> getTexts() {
    String[] texts = new String[getInt()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = new String(getBytes(getInt()), UTF_8);
    }
    return List.of(texts);
  }
}
