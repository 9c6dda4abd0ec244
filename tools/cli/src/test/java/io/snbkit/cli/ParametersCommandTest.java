package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.limits.RequestLimits;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersCommandTest {
  private static final List<OperationType> READS = OperationType.Kind.COMPLEX_READ.types();
  private static final String PARAMETERS = "substitution_parameters";
  private static final Instant FUTURE = Instant.parse("2100-01-01T00:00:00Z");
  private static final int ALL = RequestLimits.MAX_ROW_LIMIT;

  @TempDir Path folder;

  private Path graph(String name, int persons, String layout, String dates) throws IOException {
    Path data = folder.resolve(name);
    Run.of("generate", "--out", data, "--persons", persons, "--layout", layout, "--dates", dates)
        .expect(0);
    ScratchFolder.delete(data.resolve(PARAMETERS));
    return data;
  }

  private Path smallGraph() throws IOException {
    return graph("small", 20, "composite", "text");
  }

  private static Run choose(Path data, Path out, Object... more) {
    return Run.of(
        Stream.concat(Stream.of("parameters", "--data", data, "--out", out), Stream.of(more))
            .toArray());
  }

  private static EmbeddedBackend engine(Path data) {
    return EmbeddedBackend.load(Dataset.open(data), Semantics.SPEC, Progress.NONE);
  }

  private static List<String> texts(Path parameters) throws IOException {
    List<String> texts = new ArrayList<>();
    for (OperationType type : READS) {
      texts.add(Files.readString(parameters.resolve(ParameterFiles.fileName(type))));
    }
    return texts;
  }

  private static void keepLines(Path data, String table, int lines) throws IOException {
    Path file = data.resolve("social_network/dynamic/" + table + "_0_0.csv");
    Files.write(file, Files.readAllLines(file).subList(0, lines));
  }

  @Slow
  @Test
  void everyRowHasAnAnswerAndTheWorkVariesLessThanHalfAsMuchAsAtRandom() throws IOException {
    Path data = graph("sample", 300, "composite", "text");
    choose(data, data.resolve(PARAMETERS), "--rows", 20).expect(0);

    Dataset dataset = Dataset.open(data);
    RandomParameters random = new RandomParameters(dataset);
    long emptyAtRandom = 0;
    try (Backend engine = engine(data)) {
      for (OperationType type : READS) {
        List<Operation<?>> chosen = dataset.parameters(type);
        List<Operation<?>> drawn = random.draw(type, 20);
        assertThat(chosen).hasSize(20).doesNotHaveDuplicates();
        assertThat(chosen.stream().map(read -> person(read, 0)).distinct()).hasSizeGreaterThan(13);
        assertThat(empty(engine, chosen)).as("the empty answers of %s", type).isZero();
        assertThat(spread(engine, chosen))
            .as("the spread of %s", type)
            .isLessThan(spread(engine, drawn) / 2);
        emptyAtRandom += empty(engine, drawn);
      }
    }
    assertThat(emptyAtRandom).isGreaterThan(20);
  }

  private static long empty(Backend engine, List<Operation<?>> reads) {
    return reads.stream().filter(read -> RandomParameters.isEmpty(engine.execute(read))).count();
  }

  private static double spread(Backend engine, List<Operation<?>> reads) {
    return RandomParameters.spread(
        reads.stream().mapToDouble(read -> work(engine, read)).toArray());
  }

  /**
   * Counts what a read has to look at by asking the engine, and so shares nothing with the choice.
   */
  private static long work(Backend engine, Operation<?> read) {
    long person = person(read, 0);
    return switch (read.type()) {
      case IC1, IC10, IC11 -> twoHops(engine, person);
      case IC4, IC12 -> engine.execute(new RecentFriendMessages(person, FUTURE, ALL)).size();
      case IC3, IC6 -> engine.execute(new RecentNetworkMessages(person, FUTURE, ALL)).size();
      case IC13 -> twoHops(engine, person) + twoHops(engine, person(read, 1));
      default -> OperationSchema.rows(engine.execute(withoutLimit(read))).size();
    };
  }

  private static long person(Operation<?> read, int position) {
    return (Long) RecordSchema.of(read.getClass()).fields().get(position).get(read);
  }

  private static Operation<?> withoutLimit(Operation<?> read) {
    RecordSchema schema = RecordSchema.of(read.getClass());
    List<Object> values = new ArrayList<>();
    for (RecordField field : schema.fields()) {
      values.add(field.name().equals(OperationSchema.LIMIT) ? ALL : field.get(read));
    }
    return (Operation<?>) schema.create(values.toArray());
  }

  private static long twoHops(Backend engine, long person) {
    return friends(engine, person)
        .flatMap(friend -> Stream.concat(Stream.of(friend), friends(engine, friend)))
        .distinct()
        .count();
  }

  private static Stream<Long> friends(Backend engine, long person) {
    return engine.execute(new PersonFriends(person)).stream().map(PersonFriends.Row::personId);
  }

  @Test
  void theFilesDependOnTheSeedAndNotOnTheFormOfTheGraph() throws IOException {
    Path plain = smallGraph();
    Path other = graph("other", 20, "merge_foreign", "millis");
    try (Stream<Path> files = Files.walk(other)) {
      for (Path file : files.filter(path -> path.toString().endsWith("_0_0.csv")).toList()) {
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        int half = (lines.size() + 1) / 2;
        Files.write(file, lines.subList(0, half));
        lines.subList(1, half).clear();
        Files.write(Path.of(file.toString().replace("_0_0.csv", "_1_0.csv")), lines);
      }
    }
    choose(plain, folder.resolve("a")).expect(0);
    choose(other, folder.resolve("b")).expect(0);
    choose(plain, folder.resolve("c"), "--seed", 2).expect(0);

    assertThat(texts(folder.resolve("a")))
        .isEqualTo(texts(folder.resolve("b")))
        .isNotEqualTo(texts(folder.resolve("c")));
    assertThat(texts(folder.resolve("a")).get(2))
        .matches(
            "personId\\|startDate\\|durationDays\\|countryXName\\|countryYName\n"
                + "([0-9]+\\|[0-9]{8}00000\\|[0-9]+\\|[^|\n]+\\|[^|\n]+\n)+");
  }

  @Test
  void aGraphWithoutParametersGetsThemAndKeepsEarlierOnes() throws IOException {
    Path data = smallGraph();
    Path parameters = data.resolve(PARAMETERS);
    assertThat(Run.of("record", "--data", data, "--out", folder.resolve("v.csv")).expect(2).err())
        .contains("snbkit parameters");

    assertThat(choose(data, data).expect(0).out())
        .contains("Wrote " + parameters, "IC7, IC8, fewer than 25 different rows")
        .doesNotContain("does not use");
    List<String> first = texts(parameters);
    choose(data, parameters).expect(0);
    assertThat(choose(data, parameters, "--rows", 3).expect(2).err()).contains("--replace");
    assertThat(texts(parameters)).isEqualTo(first);

    choose(data, parameters, "--rows", 3, "--replace").expect(0);
    assertThat(Dataset.open(data).parameters(OperationType.IC9)).hasSize(3);
    try (Stream<Path> earlier = Files.list(parameters.resolve("earlier"))) {
      assertThat(texts(earlier.findFirst().orElseThrow())).isEqualTo(first);
    }
    assertThat(choose(data, folder.resolve("elsewhere")).expect(0).out())
        .contains("does not use this folder", "parameters_dir");
  }

  @ParameterizedTest
  @CsvSource({
    "person_knows_person, 'IC1, IC2, IC3, IC4, IC5, IC6, IC9, IC10, IC11, IC12, IC13, IC14'",
    "(.*_)?(post|comment)(_.*)?, 'IC2, IC3, IC4, IC6, IC7, IC8, IC9, IC12'",
    "forum_hasMember_person|person_workAt_organisation|post_hasTag_tag, 'IC4, IC5, IC6, IC11, IC12'"
  })
  void aDegenerateGraphGetsValidRowsAndATrueTable(String emptiedTables, String withoutAnswers)
      throws IOException {
    Path data = smallGraph();
    try (Stream<Path> files = Files.list(data.resolve("social_network/dynamic"))) {
      for (Path file : files.toList()) {
        String table = file.getFileName().toString().replace("_0_0.csv", "");
        if (table.matches(emptiedTables)) {
          keepLines(data, table, 1);
        }
      }
    }
    String out = choose(data, data, "--rows", 60).expect(0).out();

    assertThat(out).contains("for " + withoutAnswers + ", no row with an answer");
    try (Backend engine = engine(data)) {
      for (OperationType type : READS) {
        List<Operation<?>> reads = Dataset.open(data).parameters(type);
        assertThat(reads).doesNotHaveDuplicates();
        assertThat(out)
            .containsPattern(
                "(?m)^%s +%s .* %s$"
                    .formatted(type, reads.size(), 100 * empty(engine, reads) / reads.size()));
      }
    }
  }

  @Test
  void badInputIsNamedAndLeavesNoFile() throws IOException {
    Path data = smallGraph();
    assertThat(choose(data, data, "--rows", 0).expect(2).err()).contains("--rows", "10000");

    keepLines(data, "comment_hasCreator_person", 2);
    assertThat(choose(data, data).expect(2).err()).contains("no creator");

    keepLines(data, "person", 2);
    assertThat(choose(data, data).expect(2).err())
        .contains("_0_0.csv", "line", "there is no person with the id");
    assertThat(data.resolve(PARAMETERS)).doesNotExist();
  }
}
