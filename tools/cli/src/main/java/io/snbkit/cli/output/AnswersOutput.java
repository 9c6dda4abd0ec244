package io.snbkit.cli.output;

import static java.util.Objects.requireNonNull;

import io.snbkit.driver.formats.validation.ValidationFileWriter;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A validation file that a command writes. Nothing in such a file says whose answers it holds, so
 * new answers are drafted beside it, and replace other answers only with {@code --replace}.
 */
public final class AnswersOutput {
  private final Outputs outputs;
  private final Path file;

  public AnswersOutput(Outputs outputs, Path file) {
    this.outputs = outputs;
    this.file = file;
    outputs.claim(file, OutputKind.ANSWERS);
  }

  private boolean holdsAnswersToKeep() {
    return Outputs.hasContent(file) && !outputs.replaces();
  }

  /** Refuses before any update is sent, if the length alone shows that the files will differ. */
  public void requireSameLength(long lines) {
    if (holdsAnswersToKeep()) {
      try (BufferedReader text = TextFiles.openAsLatin1(file)) {
        if (text.lines().limit(lines + 1).count() != lines) {
          throw new InvalidArgumentException(
              "%s already exists with other answers; name another file, or give %s"
                  .formatted(file, Outputs.REPLACE));
        }
      } catch (IOException e) {
        throw TextFiles.unreadable(file, e);
      } catch (UncheckedIOException e) {
        throw TextFiles.unreadable(file, requireNonNull(e.getCause()));
      }
    }
  }

  /** Names a file that does not exist yet, for the new answers. */
  public Path draft() {
    return ValidationFileWriter.unusedName(file, "new");
  }

  /** Keeps the whole lines of a draft that the run did not finish, and says where. */
  void abandon(Path draft) {
    try {
      if (Files.exists(draft)) {
        outputs.tell(
            "%s was not written%s"
                .formatted(file, ValidationFileWriter.keepUnfinished(draft, file)));
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(draft, e);
    }
  }

  /** Puts the finished draft in the file's place, or refuses and leaves both. */
  public void accept(Path draft) {
    try {
      if (Outputs.hasContent(file) && Files.mismatch(draft, file) < 0) {
        Files.delete(draft);
        return;
      }
      if (holdsAnswersToKeep()) {
        throw new InvalidArgumentException(
            "%s already exists with other answers, and stays as it is; the new answers are in %s, so move that file into place, or give %s next time"
                .formatted(file, draft, Outputs.REPLACE));
      }
      outputs.setAside(file);
      AtomicFiles.publish(draft, file);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }
}
