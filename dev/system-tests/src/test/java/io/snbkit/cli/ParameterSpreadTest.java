package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.csv.TextValues;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Measures chosen parameters beside random ones and the data set's own, and prints the figures of
 * docs/parameters.md. The work of a read is the number of pages that PostgreSQL touches for it.
 */
class ParameterSpreadTest {
  private static final String QUERIES =
      "backends/queries/src/main/resources/io/snbkit/queries/packs/postgresql/queries/";
  private static final int RANDOM_ROWS = 100;

  @TempDir Path folder;

  static Stream<String> dataSets() {
    return Stream.of(System.getProperty("snbkit.parameterSets", "generated,tiny,sf0.1").split(","));
  }

  @ParameterizedTest
  @MethodSource("dataSets")
  void chosenParametersHaveAnswersAndVaryLessThanRandomOnes(String name) throws Exception {
    LongTests.only("measuring parameters on PostgreSQL");
    Path data = name.equals("generated") ? generated() : TestPaths.inTestData(name);
    Path out = folder.resolve("chosen");
    Run.of("parameters", "--data", data, "--out", out).expect(0);
    Dataset dataset = Dataset.open(data);
    RandomParameters random = new RandomParameters(dataset);
    TextTable table =
        new TextTable(
            name,
            "Empty %",
            "random",
            "own",
            "Spread %",
            "random",
            "own",
            "Pages",
            "random",
            "own");
    List<Operation<?>> chosen = new ArrayList<>();
    List<Operation<?>> own = new ArrayList<>();
    double chosenSpreads = 0;
    double randomSpreads = 0;
    try (LocalDatabase postgres = LocalDatabase.postgres();
        Connection connection = DriverManager.getConnection(postgres.url());
        Backend engine = EmbeddedBackend.load(dataset, Semantics.SPEC, Progress.NONE)) {
      Run.of("load", "--data", data, "--target", postgres.url()).expect(0);
      for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
        List<List<Operation<?>>> sets =
            List.of(
                ParameterFiles.read(out, type),
                random.draw(type, RANDOM_ROWS),
                dataset.parameters(type));
        chosen.addAll(sets.get(0));
        own.addAll(sets.get(2));
        List<double[]> pages = new ArrayList<>();
        for (List<Operation<?>> reads : sets) {
          pages.add(pages(connection, reads));
        }
        List<Object> row = new ArrayList<>(List.of(type));
        sets.forEach(reads -> row.add(Math.round(100.0 * empty(engine, reads) / reads.size())));
        pages.forEach(counts -> row.add(Math.round(100 * RandomParameters.spread(counts))));
        pages.forEach(counts -> row.add(Math.round(Arrays.stream(counts).average().orElseThrow())));
        table.add(row);
        chosenSpreads += RandomParameters.spread(pages.get(0));
        randomSpreads += RandomParameters.spread(pages.get(1));
      }
      PrintWriter printed = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
      table.print(printed);
      assertThat(empty(engine, chosen)).isZero();
      assertThat(chosenSpreads).isLessThan(randomSpreads / 2);

      try (Stream<ScheduledUpdate> updates = dataset.updates()) {
        updates.forEach(line -> engine.execute(line.update()));
      }
      printed.printf(
          "Empty after all updates: %s of %s chosen rows, and %s of %s own rows%n",
          empty(engine, chosen), chosen.size(), empty(engine, own), own.size());
      assertThat(empty(engine, chosen)).isLessThan(chosen.size() / 20);
    }
  }

  private Path generated() {
    Path data = folder.resolve("generated");
    Run.of("generate", "--out", data, "--persons", 3000).expect(0);
    return data;
  }

  private static long empty(Backend engine, List<Operation<?>> reads) {
    return reads.stream().filter(read -> RandomParameters.isEmpty(engine.execute(read))).count();
  }

  private static double[] pages(Connection connection, List<Operation<?>> reads) throws Exception {
    String query = Files.readString(TestPaths.inCheckout(QUERIES + reads.get(0).type() + ".sql"));
    double[] pages = new double[reads.size()];
    for (int i = 0; i < pages.length; i++) {
      try (Statement statement = connection.createStatement()) {
        statement.execute("SET jit = off");
        ResultSet rows =
            statement.executeQuery(
                "EXPLAIN (ANALYZE, BUFFERS, TIMING OFF, FORMAT JSON)\n"
                    + bound(query, reads.get(i)));
        rows.next();
        JsonNode plan = new ObjectMapper().readTree(rows.getString(1)).get(0).get("Plan");
        pages[i] = plan.get("Shared Hit Blocks").asLong() + plan.get("Shared Read Blocks").asLong();
      }
    }
    return pages;
  }

  private static String bound(String query, Operation<?> read) {
    String text = query.replaceAll(":ic2IncludesMaxDate|:ic12MatchesTagName", "false");
    for (RecordField field : RecordSchema.of(read.getClass()).fields()) {
      Object value = field.get(read);
      String literal =
          value instanceof String name
              ? "'" + name.replace("'", "''") + "'"
              : TextValues.format(value);
      text = text.replace(":" + field.name(), literal);
    }
    return text;
  }
}
