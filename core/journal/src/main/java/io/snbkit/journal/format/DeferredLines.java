package io.snbkit.journal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.concurrent.Futures;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Spells and writes lines in batches on a thread of its own, so that a caller pays for neither. A
 * short run ends before its first batch is full. It holds at most two batches, and one thread at a
 * time may call it.
 */
final class DeferredLines {
  /** A batch of updates then takes about a fortieth of a small heap. */
  private static final long BATCH = Math.min(1 << 16, Runtime.getRuntime().maxMemory() >> 13);

  private final Writer out;
  private List<Supplier<String>> batch = new ArrayList<>();
  private Future<?> writing = CompletableFuture.completedFuture(null);

  DeferredLines(OutputStream out) {
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
  }

  void add(Supplier<String> line) throws IOException {
    batch.add(line);
    if (batch.size() >= BATCH) {
      startBatch();
    }
  }

  /** Returns when every line has been written. */
  void finish() throws IOException {
    startBatch();
    awaitBatch();
  }

  private void startBatch() throws IOException {
    awaitBatch();
    List<Supplier<String>> lines = batch;
    batch = new ArrayList<>();
    FutureTask<?> task = new FutureTask<>(() -> write(lines), null);
    Futures.daemons("snbkit-journal").newThread(task).start();
    writing = task;
  }

  private void awaitBatch() throws IOException {
    try {
      Futures.await(writing);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void write(List<Supplier<String>> lines) {
    try {
      for (Supplier<String> line : lines) {
        out.append(line.get()).append('\n');
      }
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
