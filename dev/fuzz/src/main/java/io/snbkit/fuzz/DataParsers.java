package io.snbkit.fuzz;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.embedded.internal.disk.CommitBytes;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A data set's files, one at a time among sound ones, and the same rows in a store. */
final class DataParsers {
  private DataParsers() {}

  private static Scenario story() {
    Scenario story = new Scenario();
    story.person(1).named("Zoé", "Ng").interestedIn(Scenario.JAZZ, Scenario.JUDO).add();
    story.person(2).worksAt(Scenario.ACME, 2005).add();
    return story
        .knows(1, 2, 1)
        .joins(1, Scenario.WALL, 2)
        .post(100, 1, 3, Scenario.JAZZ)
        .reply(101, 2, 100, 4, Scenario.JUDO)
        .reply(102, 1, 101, 5)
        .likes(2, 100, 6)
        .likes(1, 101, 7);
  }

  static List<Parser> graph(Path folder) throws IOException {
    List<Parser> parsers = new ArrayList<>();
    for (Layout layout : List.of(Layout.BASIC, Layout.COMPOSITE_MERGE_FOREIGN)) {
      Path data = story().write(folder.resolve(layout.name()), layout, true);
      Dataset dataset = Dataset.open(data);
      for (Path file : files(data, ".*\\.csv")) {
        parsers.add(Parser.ofFile(file, () -> BulkLoad.run(dataset, Progress.NONE)));
      }
    }
    return parsers;
  }

  static List<Parser> updates(Path folder) throws IOException {
    List<ScheduledUpdate> schedule = new ArrayList<>();
    for (Update update : story().updates()) {
      schedule.add(new ScheduledUpdate(Scenario.at(schedule.size()), Scenario.at(-1), update));
    }
    try (DatasetWriter writer = new DatasetWriter(folder, Layout.BASIC, DateStyle.TEXT)) {
      writer.updates(schedule);
    }
    Dataset dataset = Dataset.open(folder);
    List<Parser> parsers = new ArrayList<>();
    for (Path file : files(folder, "updateStream.*\\.csv")) {
      parsers.add(
          Parser.ofFile(
              file,
              () -> {
                try (Stream<ScheduledUpdate> updates = dataset.updates()) {
                  updates.forEach(update -> {});
                }
              }));
    }
    return parsers;
  }

  static List<Parser> parameters(Path folder) throws IOException {
    new Generator(10, 1, Layout.BASIC, DateStyle.TEXT).write(folder, Progress.NONE);
    Dataset dataset = Dataset.open(folder);
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      Path file = files(folder, "interactive_%s_.*".formatted(type.name().substring(2))).get(0);
      parsers.add(Parser.ofFile(file, () -> dataset.parameters(type)));
    }
    return parsers;
  }

  static List<Parser> commits(Path folder) {
    byte[] loaded = CommitBytes.of(Dataset.open(story().write(folder, Layout.BASIC, false)));
    byte[] commits = CommitBytes.of(story().updates());
    return List.of(
        new Parser(loaded, input -> restart(input, commits)),
        new Parser(commits, input -> restart(loaded, input)));
  }

  /** A store calls any exception damage, so what counts here is a hang or a full heap. */
  private static void restart(byte[] loaded, byte[] commits) {
    try {
      CommitBytes.read(loaded, commits);
    } catch (RuntimeException e) {
      throw new InvalidArgumentException("damaged", e);
    }
  }

  private static List<Path> files(Path folder, String name) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toFile().getName().matches(name)).sorted().toList();
    }
  }
}
