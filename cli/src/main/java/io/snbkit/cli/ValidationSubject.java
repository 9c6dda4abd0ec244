package io.snbkit.cli;

import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.ValidationFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a validation file adds to a result's subject. */
final class ValidationSubject {
  private ValidationSubject() {}

  static void addFile(SubjectRecorder subject, Path file) {
    subject.input(List.of(file));
    if (!Files.isRegularFile(file)) {
      return;
    }
    try {
      ValidationFormat.read(
          file,
          line -> {
            if (line.operation() instanceof Update update) {
              subject.firstUpdate(update);
              return false;
            }
            return true;
          });
    } catch (InvalidArgumentException e) {
      // The validation reads the same line, and says what is wrong with it.
    }
  }
}
