package io.snbkit.acid.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.acid.HistoryFormat;
import io.snbkit.dataset.Progress;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Holds the content of a history's file, and knows the file's form by how it starts.
 *
 * @param run the run of snbkit that made the history, or null for one of Jepsen's
 */
public record HistoryFile(@Nullable SavedRun run, History history) {
  private static final String READING = "Reading the history, transactions";
  private static final int START_BYTES = 64;
  private static final int START_CHARS = 4096;
  private static final Pattern SAVED_BY_SNBKIT =
      Pattern.compile("[\":]" + HistoryHeader.FORMAT + "[\",]");
  // A tool may have sorted the header's fields. Unlike Jepsen's operations, it has no type.
  private static final Pattern OWN_FORM =
      Pattern.compile(
          "\\s*\\{(?!.*\"type\"\\s*:)\\s*\"(format|formatVersion|backend|isolation|oneShot|claim|seed|allowStaleReads|transactions)\"");
  private static final Pattern JSON = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");
  private static final Pattern FRESSIAN = Pattern.compile("(?i).*\\.(fressian|jepsen)");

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
        if (!start.isEmpty() && !SAVED_BY_SNBKIT.matcher(start).find()) {
          throw new InvalidArgumentException(
              file + " already exists, and is not a history that snbkit saved; name another file");
        }
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  public void write(Path file, HistoryFormat format) {
    if (run == null) {
      throw new InvalidArgumentException(
          "the history is Jepsen's, and only one that snbkit recorded can be saved in another form;"
              + " leave out --save-history");
    }
    requireWritable(file);
    HistoryHeader header = HistoryHeader.of(run, history);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      switch (format) {
        case SNBKIT -> HistoryLines.write(header, history, out);
        case JEPSEN_EDN -> EdnOps.write(JepsenWriter.ops(header, history), out);
        case JEPSEN_JSON -> JsonOps.write(JepsenWriter.ops(header, history), out);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  public static HistoryFile read(Path file) {
    return read(file, Progress.NONE);
  }

  public static HistoryFile read(Path file, Progress progress) {
    HistoryFile content = parse(file, count -> progress.update(READING, count, Progress.UNKNOWN));
    progress.update(READING, 1, 1);
    return content;
  }

  private static HistoryFile parse(Path file, IntConsumer transactionsRead) {
    if (FRESSIAN.matcher(CompressedFiles.plainName(file)).matches() && Files.exists(file)) {
      throw new InvalidArgumentException(
          file + " is in Jepsen's binary format, Fressian; name the history.edn of the same test");
    }
    // A JSON array of any size may be one line.
    try (BufferedReader text = TextFiles.openWithoutLineLimit(file)) {
      String start = start(text);
      if (start.isBlank() || OWN_FORM.matcher(start).lookingAt()) {
        return HistoryLines.read(file, transactionsRead);
      }
      return JepsenReader.read(
          file,
          JSON.matcher(start).lookingAt() ? new JsonOps(text) : new EdnOps(text),
          transactionsRead);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Returns the first characters, and leaves them to be read again. */
  private static String start(BufferedReader text) throws IOException {
    char[] start = new char[START_CHARS];
    text.mark(START_CHARS);
    int length = Math.max(0, text.read(start));
    text.reset();
    return new String(start, 0, length);
  }
}
