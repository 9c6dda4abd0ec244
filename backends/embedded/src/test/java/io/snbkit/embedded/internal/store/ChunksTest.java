package io.snbkit.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChunksTest {
  @Test
  void valuesOfAnySizeComeBackAcrossTheEndsOfChunks() {
    Random random = new Random(1);
    int[] ints = random.ints(150_001).toArray();
    long[] longs = random.longs(70_001).toArray();
    // An odd number of bytes, so that the numbers after them do not fill a chunk exactly.
    List<String> texts = List.of("", "é".repeat(200_000) + "x", "𠮷");
    List<byte[]> chunks = new ArrayList<>();
    ChunkWriter out = new ChunkWriter(chunks::add);
    out.putTexts(texts);
    out.putInts(ints, 0, ints.length);
    out.putLongs(longs, 0, longs.length);
    out.putInt(7);
    out.flush();

    ChunkReader in = new ChunkReader(chunks::get);
    int[] intsRead = new int[ints.length];
    long[] longsRead = new long[longs.length];
    assertThat(in.getTexts()).isEqualTo(texts);
    in.getInts(intsRead, 0, ints.length);
    in.getLongs(longsRead, 0, longs.length);

    assertThat(chunks).hasSizeGreaterThan(5);
    assertThat(intsRead).isEqualTo(ints);
    assertThat(longsRead).isEqualTo(longs);
    assertThat(in.getInt()).isEqualTo(7);
  }
}
