package io.snbkit.dataset.conversion;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.files.binary.RecordBytes;
import io.snbkit.files.binary.RecordSpool;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sorts lines by time in bounded memory, through scratch files that are gone afterwards. Lines of
 * one time keep their order.
 */
final class SortedLines implements LineSource {
  /** The lines that are sorted in memory at a time may take about this many bytes. */
  static final long RUN_BYTES = 96 << 20;

  private static final int BYTES_BESIDE_TEXT = 250;
  private static final int MOST_RUNS = 64;
  private static final VertexKey.Kind[] KINDS = VertexKey.Kind.values();

  private final LineSource unsorted;
  private final Path scratch;
  private final long runBytes;

  /** Sorted lines in a scratch file. Its level is the number of merges that they have been in. */
  private static final class Run implements Supplier<@Nullable StreamLine> {
    final RecordSpool spool;
    final int level;
    private long left;

    Run(Path scratch, int level) {
      spool = new RecordSpool(scratch);
      this.level = level;
    }

    void add(StreamLine line) {
      write(line, spool.add());
      left++;
    }

    @Override
    public @Nullable StreamLine get() {
      return left-- > 0 ? read(spool.next()) : null;
    }
  }

  SortedLines(LineSource unsorted, Path scratch, long runBytes) {
    this.unsorted = unsorted;
    this.scratch = scratch;
    this.runBytes = runBytes;
  }

  @Override
  public boolean forEachWhile(Predicate<StreamLine> action) {
    List<Run> runs = new ArrayList<>();
    List<StreamLine> lines = new ArrayList<>();
    long[] bytes = {0};
    try {
      unsorted.forEach(
          line -> {
            lines.add(line);
            bytes[0] += BYTES_BESIDE_TEXT + line.bytes().length;
            if (bytes[0] >= runBytes) {
              spill(lines, runs);
              bytes[0] = 0;
            }
          });
      spill(lines, runs);
      return merged(runs).forEachWhile(action);
    } finally {
      runs.forEach(run -> run.spool.close());
    }
  }

  private void spill(List<StreamLine> lines, List<Run> runs) {
    lines.sort(Comparator.comparingLong(StreamLine::time));
    Run run = new Run(scratch, 0);
    runs.add(run);
    lines.forEach(run::add);
    lines.clear();
    // Each run keeps a file open, so many runs of one level become one of the next.
    int end = runs.size();
    while (end >= MOST_RUNS && runs.get(end - MOST_RUNS).level == runs.get(end - 1).level) {
      Run merged = new Run(scratch, runs.get(end - 1).level + 1);
      runs.add(merged);
      List<Run> parts = runs.subList(end - MOST_RUNS, end);
      merged(parts).forEach(merged::add);
      parts.forEach(part -> part.spool.close());
      parts.clear();
      end = runs.size();
    }
  }

  private static LineSource merged(List<Run> runs) {
    runs.forEach(run -> run.spool.rewind());
    return LineSource.merged(runs);
  }

  @SuppressWarnings("EnumOrdinal") // The file does not outlive the process.
  private static void write(StreamLine line, RecordBytes entry) {
    List<VertexKey> vertices = line.dependencies().all();
    ByteBuffer out = entry.room(2 * Long.BYTES + 2 + vertices.size() * (1 + Long.BYTES));
    out.putLong(line.time()).putLong(line.dependencyTime());
    out.put((byte) vertices.size()).put((byte) line.dependencies().needs().size());
    vertices.forEach(vertex -> out.put((byte) vertex.kind().ordinal()).putLong(vertex.id()));
    entry.room(Integer.BYTES + line.bytes().length).putInt(line.bytes().length).put(line.bytes());
  }

  private static StreamLine read(ByteBuffer in) {
    long time = in.getLong();
    long dependencyTime = in.getLong();
    int count = in.get();
    int created = count - in.get();
    List<VertexKey> vertices = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      vertices.add(new VertexKey(KINDS[in.get()], in.getLong()));
    }
    UpdateDependencies dependencies =
        new UpdateDependencies(
            created == 0 ? Optional.empty() : Optional.of(vertices.get(0)),
            vertices.subList(created, count));
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new StreamLine(time, dependencyTime, dependencies, bytes);
  }
}
