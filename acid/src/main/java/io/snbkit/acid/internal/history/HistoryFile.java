package io.snbkit.acid.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.snbkit.acid.Model;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores a history as JSON Lines: a header, and then one transaction a line. */
public record HistoryFile(SavedRun run, History history) {
  private static final String FORMAT = "snbkit-history";
  private static final int FORMAT_VERSION = 2;
  private static final int START_BYTES = 64;

  /** {@code transactions} is the number of lines that follow, so that a cut file is noticed. */
  private record Header(
      String format,
      int formatVersion,
      String backend,
      Isolation isolation,
      boolean oneShot,
      Model claim,
      long seed,
      @Nullable List<String> nodes,
      @Nullable List<RecordedFault> faults,
      int transactions) {}

  /** Checks the path before a run, so that a wrong path costs neither the run nor another file. */
  public static void requireWritable(Path file) {
    CompressedFiles.requirePlainName(file);
    if (AtomicFiles.isStream(file)) {
      return;
    }
    try {
      Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      try (InputStream in = Files.newInputStream(file)) {
        String start = new String(in.readNBytes(START_BYTES), UTF_8);
        if (!start.isEmpty() && !start.contains("\"" + FORMAT + "\"")) {
          throw new InvalidArgumentException(
              file + " already exists, and is not a history; name another file");
        }
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  public void write(Path file) {
    List<RecordedTransaction> attempts = history.transactions();
    Header header =
        new Header(
            FORMAT,
            FORMAT_VERSION,
            run.backend(),
            run.isolation(),
            run.oneShot(),
            run.claim(),
            run.seed(),
            history.nodes(),
            history.faults(),
            attempts.size());
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (Object line : Stream.concat(Stream.of(header), attempts.stream()).toList()) {
        out.write(RecordJson.write(line));
        out.write('\n');
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  public static HistoryFile read(Path file) {
    Header header = null;
    List<RecordedTransaction> attempts = new ArrayList<>();
    LongSet ids = new LongOpenHashSet();
    try (LineNumberReader in = new LineNumberReader(TextFiles.open(file))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        try {
          if (line.isBlank()) {
            continue;
          }
          if (header == null) {
            header = header(line);
            continue;
          }
          RecordedTransaction attempt = parse(line, RecordedTransaction.class);
          if (attempt.end() < attempt.start()) {
            throw new InvalidArgumentException(
                "the transaction ends before it starts; correct its times");
          }
          if (!ids.add(attempt.id())) {
            throw new InvalidArgumentException(
                "the id %s is used twice; remove the repeated line".formatted(attempt.id()));
          }
          attempts.add(attempt);
        } catch (InvalidArgumentException e) {
          throw TextFiles.atLine(file, in.getLineNumber(), e.getMessage(), e);
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    if (header == null) {
      throw new InvalidArgumentException(file + " is empty; save a history with --save-history");
    }
    if (header.transactions() != attempts.size()) {
      throw new InvalidArgumentException(
          "%s has %s transactions, and its first line says %s; a history must be whole to be judged"
              .formatted(file, attempts.size(), header.transactions()));
    }
    long lastEnd =
        attempts.stream()
            .filter(one -> !one.last())
            .mapToLong(RecordedTransaction::end)
            .max()
            .orElse(0);
    for (RecordedTransaction attempt : attempts) {
      if (attempt.last() && attempt.start() < lastEnd) {
        throw new InvalidArgumentException(
            "%s: the transaction %s starts before another has ended, so it is no final read; set its 'last' to false"
                .formatted(file, attempt.id()));
      }
    }
    return new HistoryFile(
        new SavedRun(
            header.backend(), header.isolation(), header.oneShot(), header.claim(), header.seed()),
        History.of(
            attempts,
            requireNonNullElse(header.nodes(), List.of()),
            requireNonNullElse(header.faults(), List.of())));
  }

  private static Header header(String line) {
    JsonCodec.requireHeader(
        JsonCodec.treeOrMissing(line.getBytes(UTF_8)),
        FORMAT,
        FORMAT_VERSION,
        "a history; name a file from --save-history, and leave its lines as they are");
    return parse(line, Header.class);
  }

  private static <T> T parse(String line, Class<T> type) {
    return RecordJson.read(type, line.getBytes(UTF_8));
  }
}
