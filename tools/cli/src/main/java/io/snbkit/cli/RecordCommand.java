package io.snbkit.cli;

import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.AnswersOutput;
import io.snbkit.cli.output.Outputs;
import io.snbkit.cli.output.ReplaceOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.Recorder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "record",
    description = {
      "Writes a validation file from a backend's answers.",
      "The official driver reads that file too."
    },
    footer =
        "%nExample:%n  snbkit record --data data/sample --out data/sample/validation_params.csv")
final class RecordCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Mixin private UpdatesOption updates;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The file to write. If it holds other answers, only --replace overwrites it.")
  private Path file;

  @Option(
      names = "--target",
      paramLabel = "URL",
      description = "A backend freshly loaded with DATA (default: the reference engine).")
  private @Nullable String target;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The number of lines (default: ${DEFAULT-VALUE}).")
  private int count = Recorder.DEFAULT_COUNT;

  @Option(
      names = "--read-only",
      description = "Leave the updates out, so that the file can be played again and again.")
  private boolean readOnly;

  @Mixin private BackendOptions backends;
  @Mixin ReplaceOption replace = new ReplaceOption();

  @Override
  public Integer call() {
    Dataset dataset = announce(updates.open(data));
    Recorder recorder = Recorder.of(dataset).count(count);
    if (readOnly) {
      recorder = recorder.readOnly();
    }
    AnswersOutput output = new AnswersOutput(outputs(), file);
    output.requireSameLength(count);
    Path draft = Outputs.hasContent(file) ? output.draft() : file;
    Map<OperationType, Long> lines;
    try (Backend backend =
            target == null
                ? ReferenceRoute.DIRECT.load(dataset, backends.semantics, progress())
                : WatchedBackend.of(backends.open(target), null, err()::println);
        Interruption unused = new Interruption()) {
      lines = recorder.record(backend, draft, progress());
    }
    if (!draft.equals(file)) {
      output.accept(draft);
    }
    TextTable table = new TextTable("Type", "Operation", "Lines");
    for (OperationType type : OperationType.values()) {
      table.add(List.of(type, type.title(), lines.getOrDefault(type, 0L)));
    }
    table.print(out());
    out()
        .printf(
            "%nWrote %s: %s lines, %s of %s types%n",
            file, count, lines.size(), OperationType.values().length);
    return ExitCode.PASSED;
  }
}
