package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.files.ScratchFolder;
import io.snbkit.journal.Journal;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** Operations with any values come back from every file that snbkit writes them to. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class RoundTripTest {
  private static final List<String> AWKWARD =
      List.of(
          " ", "\"", "\"\"", "'", ",", "\t", "\\", "}", "#", "a", "7", "İ", "𠮷", "\0", "\u0085",
          "\u2028", "\uFEFF", "\uFFFD", "\uFFFF");
  private static final Instant START = Instant.parse("2012-01-01T00:00:00Z");

  private ScratchFolder scratch;

  @BeforeTry
  void makeFolder() throws IOException {
    scratch = new ScratchFolder();
  }

  @AfterTry
  void removeFolder() throws IOException {
    scratch.close();
  }

  private static Arbitrary<String> text(String... more) {
    return Arbitraries.of(Stream.concat(AWKWARD.stream(), Stream.of(more)).toList())
        .list()
        .ofMaxSize(5)
        .map(pieces -> String.join("", pieces));
  }

  /** Datagen's files have no escapes, so they cannot hold their own separators. */
  private static Arbitrary<?> value(RecordField field, boolean json) {
    if (field.name().equals(OperationSchema.LIMIT)) {
      return Arbitraries.integers().between(1, 100);
    }
    if (field.name().equals("birthday")) {
      return Arbitraries.longs()
          .between(-20_000, 20_000)
          .map(day -> Instant.ofEpochSecond(day * 86_400));
    }
    return switch (field.kind()) {
      case LONG ->
          switch (field.name()) {
            case "replyToCommentId" -> Arbitraries.just(-1L);
            case "replyToPostId" -> Arbitraries.longs().greaterOrEqual(0);
            default -> Arbitraries.longs();
          };
      case INT ->
          field.name().equals("month")
              ? Arbitraries.integers().between(1, 12)
              : Arbitraries.integers().greaterOrEqual(0);
      case DOUBLE -> Arbitraries.doubles();
      case BOOLEAN -> Arbitraries.of(true, false);
      case TEXT ->
          json
              ? text(";", "|", "\n", "\r")
              : field.isList() ? text().filter(one -> !one.isEmpty()) : text(";");
      case DATE ->
          Arbitraries.longs().between(-1_200_000_000_000L, 1L << 42).map(START::plusMillis);
      case RECORD -> record(field.schema(), json);
    };
  }

  private static Arbitrary<Object> record(RecordSchema shape, boolean json) {
    List<Arbitrary<Object>> fields = new ArrayList<>();
    for (RecordField field : shape.fields()) {
      Arbitrary<?> one = value(field, json);
      fields.add((field.isList() ? one.list().ofMaxSize(3) : one).asGeneric());
    }
    return Combinators.combine(fields).as(values -> shape.create(values.toArray()));
  }

  private static Arbitrary<List<Update>> updates(boolean json) {
    return Arbitraries.of(OperationType.Kind.UPDATE.types())
        .flatMap(type -> record(OperationSchema.of(type).parameters(), json))
        .map(Update.class::cast)
        .list()
        .ofMaxSize(12);
  }

  @Provide
  Arbitrary<List<Update>> updates() {
    return updates(true);
  }

  @Provide
  Arbitrary<List<Update>> datagenUpdates() {
    return updates(false);
  }

  @Provide
  Arbitrary<List<Operation<?>>> parameters() {
    return Arbitraries.of(OperationType.Kind.COMPLEX_READ.types())
        .map(OperationSchema::of)
        .flatMap(
            signature ->
                record(signature.parameters(), false)
                    .<Operation<?>>map(
                        read ->
                            signature.bind(
                                signature.required().stream()
                                    .map(field -> Map.entry(field.name(), field.get(read)))
                                    .toList(),
                                (field, value) -> value))
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(4));
  }

  @Provide
  Arbitrary<ValidationLine> answers() {
    return Arbitraries.of(OperationType.class)
        .map(OperationSchema::of)
        .flatMap(
            signature -> {
              Arbitrary<Object> row = record(signature.row(), true);
              return Combinators.combine(
                      record(signature.parameters(), true),
                      signature.returnsList() ? row.list().ofMaxSize(3).asGeneric() : row)
                  .as((read, result) -> new ValidationLine(1, (Operation<?>) read, result));
            });
  }

  @Property(seed = "1", tries = 30)
  void aGraphAndItsStreams(
      @ForAll("datagenUpdates") List<Update> updates,
      @ForAll Layout layout,
      @ForAll DateStyle dates) {
    List<ScheduledUpdate> scheduled =
        IntStream.range(0, updates.size())
            .mapToObj(i -> new ScheduledUpdate(START.plusMillis(i), Instant.EPOCH, updates.get(i)))
            .toList();
    try (DatasetWriter writer = new DatasetWriter(scratch.path, layout, dates)) {
      updates.forEach(writer::bulk);
      writer.updates(scheduled);
    }
    Dataset dataset = Dataset.open(scratch.path);
    assertThat(GraphElements.of(sink -> dataset.read(sink, Progress.NONE)))
        .containsExactlyInAnyOrderElementsOf(
            GraphElements.of(
                sink -> updates.forEach(update -> UpdateElements.of(update).writeTo(sink))));
    try (Stream<ScheduledUpdate> read = dataset.updates()) {
      assertThat(read.toList()).isEqualTo(scheduled);
    }
  }

  @Property(seed = "2", tries = 40)
  void parameterFiles(@ForAll("parameters") List<Operation<?>> reads) {
    try (DatasetWriter writer =
        new DatasetWriter(scratch.path, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.TEXT)) {
      writer.parameters(reads);
    }
    assertThat(Dataset.open(scratch.path).parameters(reads.get(0).type())).isEqualTo(reads);
  }

  @Property(seed = "3", tries = 150)
  void aValidationLine(@ForAll("answers") ValidationLine line) throws IOException {
    Path file =
        Files.writeString(
            scratch.path.resolve("v.csv"),
            ValidationFormat.format(line.operation(), line.expected()));
    List<ValidationLine> read = new ArrayList<>();
    ValidationFormat.read(file, read::add);
    assertThat(read).containsExactly(line);
  }

  @Property(seed = "4", tries = 30)
  void aJournal(@ForAll("updates") List<Update> updates) {
    Path file = scratch.path.resolve("journal.jsonl");
    try (Backend backend = Journal.record(FakeBackends.canned(), file)) {
      updates.forEach(backend::execute);
    }
    List<Update> read = new ArrayList<>();
    JournalReader.read(file, sent -> read.add(sent.update()));
    assertThat(read).isEqualTo(updates);
  }

  @Provide
  Arbitrary<Map<String, String>> properties() {
    Arbitrary<String> text = text("=", ":", "!", "\n", "\r", "\\u", "http://", "grpc:", "h:1");
    // A key with a zero in it is refused as UTF-16.
    return Arbitraries.maps(text.filter(key -> !key.contains("\0")), text).ofMaxSize(6);
  }

  @Property(seed = "5", tries = 150)
  void aPropertyFile(@ForAll("properties") Map<String, String> properties) {
    Path file = scratch.path.resolve("run.properties");
    DriverProperties.of(properties, "a test").write(file, "A comment\nof two lines");
    assertThat(DriverProperties.read(List.of(file)).asMap()).isEqualTo(properties);
  }

  @Example
  void postsOfAMegabyteEach() throws IOException {
    String content = "é, \"so\" ".repeat(120_000);
    List<Update> post =
        List.of(new AddPost(1, "", START, "", "", "", content, 1, 2, 3, 4, List.of()));
    aGraphAndItsStreams(post, Layout.BASIC, DateStyle.TEXT);
    aJournal(post);
    aValidationLine(
        new ValidationLine(
            1,
            new RecentFriendMessages(1, START),
            Collections.nCopies(20, new RecentFriendMessages.Row(1, "", "", 2, content, START))));
  }
}
