package io.snbkit.validation;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.FakeBackends;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** Gives a test a small graph, a validation file for it, and the means to plant faults. */
final class SampleRun {
  static final int LINES = 600;

  final Path file;
  private final Path folder;

  /** Keeps all that a run reports while it goes on. */
  static class Heard implements RunListener {
    final List<Mismatch> mismatches = new CopyOnWriteArrayList<>();
    final List<String> notices = new CopyOnWriteArrayList<>();

    @Override
    public void mismatch(Mismatch mismatch, List<?> expectedRows, List<?> actualRows) {
      mismatches.add(mismatch);
    }

    @Override
    public void notice(String text) {
      notices.add(text);
    }
  }

  SampleRun(Path folder) {
    this.folder = folder;
    new Generator(80, 7, Layout.COMPOSITE, DateStyle.MILLIS).write(folder, Progress.NONE);
    file = folder.resolve("v.csv");
    Recorder.of(Dataset.open(folder)).count(LINES).record(engine(), file, Progress.NONE);
  }

  Backend engine() {
    return Backends.open("embedded:" + folder);
  }

  ValidationResult validate(Backend backend, RunOptions options) {
    return Validator.of(file).options(options).run(backend, Progress.NONE);
  }

  ValidationResult compare(Backend target, Backend against, RunOptions options) {
    return Comparer.of(Dataset.open(folder))
        .count(LINES)
        .options(options)
        .run(target, against, Progress.NONE);
  }

  /** Changes each row of one type's answers. */
  static Backend changing(Backend sound, OperationType type, UnaryOperator<Object> row) {
    return FakeBackends.withFault(
        sound,
        type,
        FakeBackends.answering(
            read -> {
              Object result = sound.execute(read);
              return result instanceof List<?> rows
                  ? rows.stream().map(row).toList()
                  : row.apply(result);
            }));
  }

  /** Changes the fields of a row or an operation whose names match. */
  static Object with(Object owner, String names, UnaryOperator<Object> change) {
    RecordSchema schema = RecordSchema.of(owner.getClass());
    return schema.create(
        schema.fields().stream()
            .map(
                field ->
                    field.name().matches(names) ? change.apply(field.get(owner)) : field.get(owner))
            .toArray());
  }
}
