package io.snbkit.bi.targets;

import static io.snbkit.bi.targets.BiStatements.AFTER_LOAD;
import static io.snbkit.bi.targets.BiStatements.DELETE;
import static io.snbkit.bi.targets.BiStatements.INSERT;
import static io.snbkit.bi.targets.BiStatements.LOAD;
import static io.snbkit.bi.targets.BiStatements.SCHEMA;

import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.TableSet;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Loads the snapshot and applies the batches, with a folder's statements or a project's commands.
 */
final class GraphWriter {
  private static final String DAY_VARIABLE = "SNBKIT_DAY";

  /** The statements that are to run on one set of tables. */
  private record Step(StepTables tables, List<LoadStatement<BiTable>> statements) {}

  private final Optional<Project> project;
  private final Optional<ShellCommand> loadCommand;
  private final Optional<ShellCommand> batchCommand;
  private final BiStatements statements;
  private final WatchedConnection connection;
  private final Path scratch;

  GraphWriter(
      Optional<Project> project,
      BiStatements statements,
      WatchedConnection connection,
      Path scratch) {
    this.project = project;
    this.statements = statements;
    this.connection = connection;
    this.scratch = scratch;
    loadCommand = project.flatMap(Project::biLoadCommand);
    batchCommand = project.flatMap(Project::biBatchCommand);
  }

  List<String> commandLines() {
    return Stream.of(loadCommand, batchCommand)
        .map(command -> command.map(ShellCommand::line).orElse(""))
        .toList();
  }

  /** Prepares all the files before it changes anything, so that a faulty one costs no graph. */
  Duration load(BiDataset data, Progress progress) {
    if (loadCommand.isPresent()) {
      return connection.run("the bi.load command", withData(loadCommand.get(), data));
    }
    String file = statements.writes(LOAD).isEmpty() ? INSERT : LOAD;
    require(file, "load the snapshot", LOAD, "bi.load");
    LayoutCheck.require(statements, file, data.layout());
    List<LoadStatement<BiTable>> all =
        statements.writes(SCHEMA, BiStatements.stage(data.layout()), file, AFTER_LOAD);
    Step step = step("snapshot", data.snapshot(), context(data, Optional.empty(), progress), all);
    return run("the load", List.of(step), progress);
  }

  void requireBatches(BiDataset data) {
    if (batchCommand.isEmpty()) {
      require(INSERT, "apply a batch's inserts", INSERT, "bi.batch");
      require(DELETE, "apply a batch's deletes", DELETE, "bi.batch");
      LayoutCheck.require(statements, INSERT, data.layout());
    }
  }

  private void require(String file, String task, String wanted, String key) {
    if (statements.writes(file).isEmpty()) {
      throw new InvalidArgumentException(
          "%1$s has no statement to %2$s; write it in bi/%3$s.sql or bi/%3$s.cypher in the folder of queries, or add the line %4$s=COMMAND to %5$s"
              .formatted(
                  project.map(own -> own.folder().toString()).orElse("the pack"),
                  task,
                  wanted,
                  key,
                  Project.FILE));
    }
  }

  Duration apply(BiDataset data, LocalDate day) {
    if (batchCommand.isPresent()) {
      return connection.run(
          "the bi.batch command for " + day,
          withData(batchCommand.get(), data).with(DAY_VARIABLE, day.toString()));
    }
    requireBatches(data);
    StepTables.Context context = context(data, Optional.of(day), Progress.NONE);
    List<LoadStatement<BiTable>> inserts =
        statements.writes(BiStatements.stage(data.layout()), INSERT);
    return run(
        "the batch of " + day,
        List.of(
            step("inserts-" + day, data.inserts(day), context, inserts),
            step("deletes-" + day, data.deletes(day), context, statements.writes(DELETE))),
        Progress.NONE);
  }

  private static ShellCommand withData(ShellCommand command, BiDataset data) {
    return command.with(Project.DATA_VARIABLE, root(data).toString());
  }

  private static Path root(BiDataset data) {
    return data.root().toAbsolutePath().normalize();
  }

  private StepTables.Context context(BiDataset data, Optional<LocalDate> day, Progress progress) {
    Optional<String> seen = project.flatMap(Project::biDataRoot);
    return new StepTables.Context(
        day,
        statements.style(),
        path -> seen.map(other -> moved(path, root(data), other)).orElse(path.toString()),
        progress);
  }

  private static String moved(Path path, Path root, String otherRoot) {
    Path normal = path.normalize();
    if (!normal.startsWith(root)) {
      throw new InvalidArgumentException(
          "the parts of %s are not all in Datagen's own form, and the database cannot see snbkit's rewritten ones under bi.dataRoot; use Datagen's files as it writes them by default, or remove that key"
              .formatted(root));
    }
    String below = root.relativize(normal).toString().replace(File.separatorChar, '/');
    return otherRoot + (otherRoot.endsWith("/") ? "" : "/") + below;
  }

  /** Each step has a folder of its own, since an engine may keep a file's rows by its path. */
  private Step step(
      String name, TableSet set, StepTables.Context context, List<LoadStatement<BiTable>> all) {
    try {
      Path folder = Files.createDirectories(tableFolder().resolve(name));
      StepTables tables = new StepTables(set, context, folder);
      return new Step(tables, tables.prepare(all));
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  private Path tableFolder() {
    return scratch.resolve("tables");
  }

  private Duration run(String name, List<Step> steps, Progress progress) {
    Duration time =
        connection.write(
            name, session -> steps.forEach(step -> run(name, step, session, progress)));
    try {
      ScratchFolder.delete(tableFolder());
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
    return time;
  }

  private static void run(String name, Step step, TimedSession session, Progress progress) {
    int done = 0;
    for (LoadStatement<BiTable> statement : step.statements()) {
      statement.run(session, step.tables(), name);
      progress.update("Loading", ++done, step.statements().size());
    }
  }
}
