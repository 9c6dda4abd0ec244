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
   *     Otherwise the lines of the updates are written by {@link #endRun}, which costs it far less.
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
    deferred = survivesCrash ? null : new DeferredLines(file.toAbsolutePath().resolveSibling("."));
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
    DeferredLines later = deferred;
    if (later == null) {
      // The line is spelt outside the lock.
      String line = UpdateLines.sent(number, now, update);
      during(() -> writeLine(line), ErrorCode.INVALID_ARGUMENT);
    } else {
      during(() -> later.sent(number, now, update), ErrorCode.INVALID_ARGUMENT);
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the holder of the lock writes the count.
  public synchronized void acknowledged(long number) {
    DeferredLines later = deferred;
    during(
        later == null
            ? () -> writeLine(UpdateLines.acknowledged(number))
            : () -> later.acknowledged(number),
        ErrorCode.OUTCOME_UNKNOWN);
    acknowledgements++;
  }

  public void failed(long number, ErrorCode code) {
    other("{\"failed\":" + number + ",\"code\":\"" + code.id() + "\"}", code);
  }

  public void outage(ErrorCode code) {
    other("{\"outage\":" + System.currentTimeMillis() + "}", code);
  }

  private void other(String line, ErrorCode meaning) {
    DeferredLines later = deferred;
    during(later == null ? () -> writeLine(line) : () -> later.other(line), meaning);
  }

  /**
   * Refuses further updates, so that the file can be read. Those without an outcome stay in flight.
   */
  public synchronized void endRun() {
    DeferredLines later = deferred;
    if (!runEnded && later != null) {
      write(() -> later.finish(out), ErrorCode.INVALID_ARGUMENT);
    }
    runEnded = true;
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

  private synchronized void during(Write write, ErrorCode meaning) {
    if (runEnded) {
      throw meaning.exception("the run of the journal %s has ended".formatted(file), null);
    }
    write(write, meaning);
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
        if (deferred == null && Files.isRegularFile(file)) {
          out.getFD().sync();
        }
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
    }
  }
}
