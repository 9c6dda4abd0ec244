package io.snbkit.cli;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.internal.AtomicFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.validation.internal.Recording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A validation file that a command writes. Nothing in such a file says whose answers it holds, so
 * new answers are drafted beside it, and replace other answers only with {@code --replace}.
 */
final class AnswersOutput {
  private final Outputs outputs;
  private final Path file;

  AnswersOutput(Outputs outputs, Path file) {
    this.outputs = outputs;
    this.file = file;
    outputs.claim(file, OutputKind.ANSWERS);
  }

  private boolean holdsAnswersToKeep() {
    return Outputs.hasContent(file) && !outputs.replaces();
  }

  /** Refuses before any update is sent, if the length alone shows that the files will differ. */
  void requireRoomFor(long lines) {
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
  Path draft() {
    return Recording.unusedName(file, "new");
  }

  /** Keeps the whole lines of a draft that the run did not finish, and says where. */
  void abandon(Path draft) {
    try {
      if (Files.exists(draft)) {
        outputs.tell("%s was not written%s".formatted(file, Recording.keepUnfinished(draft, file)));
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(draft, e);
    }
  }

  /** Puts the finished draft in the file's place, or refuses and leaves both. */
  void accept(Path draft) {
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
