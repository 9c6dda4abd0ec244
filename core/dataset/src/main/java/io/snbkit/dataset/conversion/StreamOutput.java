package io.snbkit.dataset.conversion;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.StreamProperties;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** The stream files that are being written into one folder, and their property file. */
final class StreamOutput {
  private static final int BUFFER_BYTES = 30 << 10;

  private final Path folder;
  private final List<Stream> streams = new ArrayList<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();

  /** One file. It is open only while its buffer is emptied, so there can be thousands. */
  final class Stream {
    private final Path file;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private long rows;

    private Stream(Path file) {
      this.file = file;
    }

    void add(StreamLine line) {
      buffer.writeBytes(line.bytes());
      rows++;
      times.accept(line.time());
      if (buffer.size() >= BUFFER_BYTES) {
        flush(StandardOpenOption.APPEND);
      }
    }

    long rows() {
      return rows;
    }

    private void flush(OpenOption... options) {
      try (OutputStream out = Files.newOutputStream(file, options)) {
        buffer.writeTo(out);
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
      buffer.reset();
    }
  }

  StreamOutput(Path folder) {
    TextFiles.createFolder(folder);
    this.folder = folder;
  }

  /** Creates an empty file, in place of any that an earlier attempt has left. */
  Stream create(String name) {
    Stream stream = new Stream(folder.resolve(name));
    stream.flush();
    streams.add(stream);
    return stream;
  }

  /**
   * Completes the files. The input's properties stay as they are, since an audit needs Datagen's
   * own {@code update_interleave}, which cannot be worked out from the rows.
   */
  StreamSummary finish(Path inputFolder, StreamSummary.Repairs repairs) {
    streams.forEach(stream -> stream.flush(StandardOpenOption.APPEND));
    Optional<Path> given = CompressedFiles.find(inputFolder.resolve(StreamNames.PROPERTIES));
    boolean estimated = given.isEmpty() && times.getCount() > 0;
    Path properties = folder.resolve(StreamNames.PROPERTIES);
    given.ifPresent(file -> TextFiles.write(properties, TextFiles.read(file)));
    if (estimated) {
      List<String> lines = StreamProperties.lines(times.getMin(), times.getMax(), times.getCount());
      TextFiles.write(
          properties,
          "# Worked out by snbkit from the rows. These are not Datagen's values.\n"
              + String.join("\n", lines)
              + "\n");
    }
    return new StreamSummary(rowsOf(true), rowsOf(false), repairs, estimated);
  }

  private List<Long> rowsOf(boolean persons) {
    return streams.stream()
        .filter(stream -> UpdateStreams.holdsPersons(stream.file) == persons)
        .map(Stream::rows)
        .toList();
  }
}
