package io.snbkit.acid.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.sdk.InvalidArgumentException;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Reads and writes snbkit's own form: JSON Lines, with a header and then a transaction a line. */
final class HistoryLines {
  private HistoryLines() {}

  static void write(HistoryHeader header, History history, OutputStream out) throws IOException {
    for (Object line : Stream.concat(Stream.of(header), history.transactions().stream()).toList()) {
      out.write(RecordJson.write(line));
      out.write('\n');
    }
  }

  static HistoryFile read(Path file, IntConsumer transactionsRead) throws IOException {
    HistoryHeader header = null;
    List<RecordedTransaction> attempts = new ArrayList<>();
    LongSet ids = new LongOpenHashSet();
    try (LineNumberReader in = new LineNumberReader(TextFiles.open(file))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        try {
          if (line.isBlank()) {
            continue;
          }
          if (header == null) {
            header = HistoryHeader.parse(line.getBytes(UTF_8));
            continue;
          }
          RecordedTransaction attempt =
              RecordJson.read(RecordedTransaction.class, line.getBytes(UTF_8));
          if (attempt.end() < attempt.start()) {
            throw new InvalidArgumentException(
                "the transaction ends before it starts; correct its times");
          }
          if (!ids.add(attempt.id())) {
            throw new InvalidArgumentException(
                "the id %s is used twice; remove the repeated line".formatted(attempt.id()));
          }
          attempts.add(attempt);
          transactionsRead.accept(attempts.size());
        } catch (InvalidArgumentException e) {
          throw TextFiles.atLine(file, in.getLineNumber(), e.getMessage(), e);
        }
      }
    }
    if (header == null) {
      throw new InvalidArgumentException(file + " is empty; save a history with --save-history");
    }
    return header.with(file, attempts, Spelling.NUMBERS);
  }
}
