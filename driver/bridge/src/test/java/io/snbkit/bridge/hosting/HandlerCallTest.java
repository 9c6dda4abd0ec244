package io.snbkit.bridge.hosting;

import static io.snbkit.bridge.hosting.Vendor.ask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.testkit.Examples;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HandlerCallTest {
  private static Backend scripted;
  private static Backend examples;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    scripted = Vendor.open(Vendor.file(folder, Vendor.SCRIPTED));
    examples =
        Vendor.open(
            Vendor.file(folder, "db=" + ExamplesDb.class.getName(), "mode=validate_database"),
            System.getProperty("java.class.path"));
  }

  @AfterAll
  static void close() {
    scripted.close();
    examples.close();
  }

  private static OutcomeUnknownException failedUpdate(String script) {
    return assertThrows(
        OutcomeUnknownException.class,
        () -> scripted.execute(new AddForum(1, script, Instant.EPOCH, 2, List.of())));
  }

  /** The Db maps them back with MapStruct, which shares nothing with the way there. */
  @ParameterizedTest
  @EnumSource(OperationType.class)
  void everyFieldReachesTheDbAndComesBack(OperationType type) {
    assertThat(examples.execute(Examples.operation(type))).isEqualTo(Examples.result(type));
  }

  @Test
  void aDbThatIsBuiltOnTheSdkKeepsTheTypesOfItsFailures() {
    assertThatThrownBy(() -> examples.execute(new PersonProfile(7)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageStartingWith("not the example");
  }

  @Test
  void anOperationWithoutAHandlerIsNotImplemented() {
    assertThat(scripted.info().operations())
        .containsExactly(OperationType.IC6, OperationType.IS1, OperationType.IU4);
    assertThatThrownBy(() -> scripted.execute(new ShortestPath(1, 2)))
        .isInstanceOf(NotImplementedException.class)
        .hasMessageEndingWith("ScriptedDb registers no handler for LdbcQuery13");
  }

  @Test
  void nullForALookupIsAnUnknownId() {
    assertThatThrownBy(() -> scripted.execute(new PersonProfile(7)))
        .isInstanceOf(NotFoundException.class)
        .hasMessageEndingWith("no row for IS1 personId=7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          silence    | reported nothing, or null
          null       | reported nothing, or null
          null row   | reported null as a row
          null field | reported null as tagName
          other row  | reported java.lang.String as a row, and the driver expects LdbcQuery6Result
          subclass   | as a row, and the driver expects LdbcQuery6Result
          set        | as its result, and the driver expects List
          syntax     | threw java.sql.SQLException: bad syntax
          error      | threw java.lang.StackOverflowError: deep
          """)
  void aFaultyHandlerFailsThatCallAlone(String script, String message) {
    assertThat(ask(scripted, "before")).isEqualTo("before");

    InternalException failure = assertThrows(InternalException.class, () -> ask(scripted, script));

    assertThat(failure).hasMessageContainingAll("the IC6 handler of ScriptedDb", message);
    assertThat(Failures.isOutage(failure)).isFalse();
    assertThat(Failures.asReported(failedUpdate(script))).isInstanceOf(InternalException.class);
    assertThat(ask(scripted, "after")).isEqualTo("after");
  }

  @ParameterizedTest
  @CsvSource({
    "timeout,  INTERNAL,    INTERNAL",
    "shutdown, INTERNAL,    INTERNAL",
    "pool,     UNAVAILABLE, OUTCOME_UNKNOWN",
    "refused,  UNAVAILABLE, OUTCOME_UNKNOWN"
  })
  void aLostConnectionIsAnOutageButOnlyARefusedOneEndsAValidation(
      String script, ErrorCode forRead, ErrorCode forUpdate) {
    SnbException read = assertThrows(SnbException.class, () -> ask(scripted, script));
    SnbException update = failedUpdate(script);

    assertThat(List.of(read, update)).allMatch(Failures::isOutage);
    assertThat(Failures.asReported(read).code()).isEqualTo(forRead);
    assertThat(Failures.asReported(update).code()).isEqualTo(forUpdate);
  }

  @Test
  void eachThreadGetsItsOwnAnswer() {
    List<String> questions = IntStream.range(0, 2000).mapToObj(i -> "tag" + i).toList();
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<CompletableFuture<String>> answers =
        questions.stream()
            .map(tag -> CompletableFuture.supplyAsync(() -> ask(scripted, tag), threads))
            .toList();
    threads.shutdown();

    assertThat(answers).map(CompletableFuture::join).isEqualTo(questions);
  }
}
