package io.snbkit.journal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Appends the lines of a journal, which are JSON in pure ASCII so that no cut can fall inside a
 * character. After a failed write it appends no more, so only the last line can be torn.
 */
public final class JournalWriter implements AutoCloseable {
  static final String FORMAT = "snbkit-journal";
  static final int VERSION = 2;
  private static final int VERSION_WITHOUT_ANSWERS = 1;
  private static final String HEADER_START = "{\"format\":\"" + FORMAT + "\",\"formatVersion\":";
  private static final int LONGEST_HEADER_BYTES = 1 << 16;

  private final Path file;
  // This is not a channel, which an interrupted thread would close.
  private final FileOutputStream out;
  private final @Nullable DeferredLines deferred;
  private volatile long acknowledgements;
  private boolean runEnded;
  private @Nullable IOException failure;

  /**
   * Starts a journal.
   *
   * @param backend the backend that acknowledges the updates, if that could be asked
   * @param start present if the journal is to hold answers
   * @param survivesCrash whether each line reaches the operating system before its call goes on.
   *     Otherwise the lines of the updates are written in batches, which costs a run far less.
   */
  public JournalWriter(
      Path file, Optional<BackendInfo> backend, Optional<RunStart> start, boolean survivesCrash) {
    this.file = file;
    CompressedFiles.requirePlainName(file);
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !holdsOnlyHeader(file)) {
        throw new InvalidArgumentException(
            "the journal %s already exists; move or remove it, or name another file"
                .formatted(file));
      }
      Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
      Files.writeString(
          file,
          HEADER_START
              + (start.isPresent() ? VERSION : VERSION_WITHOUT_ANSWERS)
              + backend.map(info -> ",\"backend\":" + JsonCodec.ascii(info)).orElse("")
              + start.map(known -> ",\"start\":" + AnswerLines.of(known)).orElse("")
              + "}\n");
      out = new FileOutputStream(file.toFile(), true);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
    deferred = survivesCrash ? null : new DeferredLines(out);
  }

  /** A run that never got to its first update leaves only the header. */
  private static boolean holdsOnlyHeader(Path file) throws IOException {
    if (Files.size(file) > LONGEST_HEADER_BYTES) {
      return false;
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.startsWith(HEADER_START) && text.indexOf('\n') == text.length() - 1;
  }

  public Path file() {
    return file;
  }

  /** Returns how many acknowledgements the journal holds. They are its first so many. */
  public long acknowledgements() {
    return acknowledgements;
  }

  public void sent(long number, Update update) {
    long now = System.currentTimeMillis();
    during(
        () ->
            "{\"sent\":"
                + number
                + ",\"at\":"
                + now
                + ",\"type\":\""
                + update.type()
                + "\",\"update\":"
                + JsonCodec.ascii(update)
                + "}",
        ErrorCode.INVALID_ARGUMENT);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the holder of the lock writes the count.
  public synchronized void acknowledged(long number) {
    during(() -> "{\"acknowledged\":" + number + "}", ErrorCode.OUTCOME_UNKNOWN);
    acknowledgements++;
  }

  public void failed(long number, ErrorCode code) {
    during(() -> "{\"failed\":" + number + ",\"code\":\"" + code.id() + "\"}", code);
  }

  public void outage(ErrorCode code) {
    long now = System.currentTimeMillis();
    during(() -> "{\"outage\":" + now + "}", code);
  }

  /**
   * Refuses further updates, so that the file can be read. Those without an outcome stay in flight.
   */
  public synchronized void endRun() {
    runEnded = true;
    write(
        () -> {
          if (deferred != null) {
            deferred.finish();
          }
        },
        ErrorCode.INVALID_ARGUMENT);
  }

  /** Adds a read, after {@link #endRun}. */
  public void read(SampledRead read) {
    write(() -> writeLine(AnswerLines.of(read)), ErrorCode.INVALID_ARGUMENT);
  }

  /** Marks the sample as complete, and says of how many reads it was drawn. */
  public void sampled(long reads) {
    String line = "{\"sampled\":" + System.currentTimeMillis() + ",\"of\":" + reads + "}";
    write(() -> writeLine(line), ErrorCode.INVALID_ARGUMENT);
  }

  public void lookedUp(UpdateLookUp lookUp) {
    write(() -> writeLine(AnswerLines.of(lookUp)), ErrorCode.INVALID_ARGUMENT);
  }

  private void during(Supplier<String> line, ErrorCode meaning) {
    // A line that is written at once is spelt outside the lock.
    String text = deferred == null ? line.get() : "";
    write(
        () -> {
          if (runEnded) {
            throw meaning.exception("the run of the journal %s has ended".formatted(file), null);
          } else if (deferred == null) {
            writeLine(text);
          } else {
            deferred.add(line);
          }
        },
        meaning);
  }

  private void writeLine(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }

  private interface Write {
    void run() throws IOException;
  }

  /** If the write fails, {@code meaning} tells the caller what became of its update. */
  private synchronized void write(Write write, ErrorCode meaning) {
    try {
      if (failure != null) {
        throw failure;
      }
      write.run();
    } catch (IOException e) {
      failure = e;
      throw meaning.exception(TextFiles.unwritable(file, e).getMessage(), e);
    }
  }

  @Override
  public synchronized void close() {
    if (failure == null) {
      failure = new IOException("it is closed");
      try (out) {
        if (deferred != null) {
          deferred.finish();
        } else if (Files.isRegularFile(file)) {
          out.getFD().sync();
        }
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
    }
  }
}
