package io.snbkit.results.subject;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.snbkit.files.CompressedFiles;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Optional;

/** The subject of a benchmark run, beside the driver's result files, which have no room for it. */
public record SubjectFile(
    String format, int formatVersion, @JsonSetter(nulls = Nulls.FAIL) ResultSubject subject) {

  /** The system property by which {@code snbkit driver} asks a connector for a copy. */
  public static final String COPY_PROPERTY = "snbkit.subjectFile";

  public static final String FORMAT = "snbkit-subject";
  private static final int VERSION = 1;
  private static final String REMEDY = "restore the file, or remove it";

  public static void write(Path file, ResultSubject subject) {
    JsonFiles.write(file, new SubjectFile(FORMAT, VERSION, subject));
  }

  /**
   * Reads the file, which may be compressed, if it is there.
   *
   * @throws InvalidArgumentException if it is damaged, or of a later version
   */
  public static Optional<ResultSubject> read(Path file) {
    return CompressedFiles.find(file).map(SubjectFile::parse);
  }

  private static ResultSubject parse(Path file) {
    SubjectFile content = JsonFiles.read(file, SubjectFile.class, VERSION, REMEDY);
    if (!content.format.equals(FORMAT) || content.formatVersion < 1) {
      throw new InvalidArgumentException("%s is not a run's subject; %s".formatted(file, REMEDY));
    }
    return content.subject;
  }
}
