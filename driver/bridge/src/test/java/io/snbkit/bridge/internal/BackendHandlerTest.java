package io.snbkit.bridge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bridge.internal.hosted.ResultCapture;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.lang.reflect.Constructor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcNoResult;

class BackendHandlerTest {
  private final ResultCapture report = new ResultCapture();

  private void execute(Operation<?> ours, Backend backend) throws Exception {
    Class<?> driverClass =
        Bindings.driverClasses().stream()
            .filter(type -> type.getSimpleName().equals(ours.type().driverClassName()))
            .findFirst()
            .orElseThrow();
    new BackendHandler()
        .executeOperation(
            (org.ldbcouncil.snb.driver.Operation<?>) construct(driverClass, ours),
            new BackendState(backend),
            report);
  }

  /** By position, so as not to rely on the names that the mapping relies on. */
  private static Object construct(Class<?> driverClass, Object record) throws Exception {
    Constructor<?> constructor = driverClass.getConstructors()[0];
    List<Object> arguments = new ArrayList<>();
    for (RecordField field : RecordSchema.of(record.getClass()).fields()) {
      Object value = field.get(record);
      if (field.kind() == RecordField.ValueKind.RECORD) {
        List<Object> elements = new ArrayList<>();
        for (Object element : (List<?>) value) {
          elements.add(construct(driverClass.getDeclaredClasses()[0], element));
        }
        value = elements;
      } else if (value instanceof Instant date) {
        value =
            constructor.getParameterTypes()[arguments.size()] == Date.class
                ? Date.from(date)
                : (Object) date.toEpochMilli();
      }
      arguments.add(value);
    }
    return constructor.newInstance(arguments.toArray());
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void everyFieldReachesTheBackendAndComesBack(OperationType type) throws Exception {
    List<Operation<?>> received = new ArrayList<>();
    execute(
        Examples.operation(type),
        FakeBackends.answering(
            operation -> {
              received.add(operation);
              return Examples.result(type);
            }));
    assertThat(received).containsExactly(Examples.operation(type));
    if (type.kind() == OperationType.Kind.UPDATE) {
      assertThat(report.result()).isSameAs(LdbcNoResult.INSTANCE);
      assertThat(report.resultCode()).isZero();
      return;
    }
    Class<?> rowClass =
        Class.forName(
            LdbcNoResult.class.getPackageName() + "." + type.driverClassName() + "Result");
    List<Object> expected = new ArrayList<>();
    for (Object row : OperationSchema.rows(Examples.result(type))) {
      expected.add(construct(rowClass, row));
    }
    assertThat(OperationSchema.rows(report.result()))
        .usingRecursiveComparison()
        .isEqualTo(expected);
    assertThat(report.resultCode()).isEqualTo(expected.size());
  }

  @Test
  void aFailureIsThrownAndNeverReported() {
    assertThatThrownBy(
            () ->
                execute(
                    Examples.operation(OperationType.IU2),
                    FakeBackends.refusing(ErrorCode.OUTCOME_UNKNOWN)))
        .isInstanceOf(DbException.class)
        .hasMessage("outcome-unknown: refused on purpose");
    assertThat(report.result()).isNull();
  }

  @Test
  void theDebuggingKeysPrint() throws Exception {
    List<String> log = new ArrayList<>();
    Backend backend = FakeBackends.answering(operation -> new ShortestPath.Row(2));
    execute(
        new ShortestPath(4, 5),
        PrintingBackend.around(
            backend, Map.of("printQueryStrings", "true", "printQueryResults", "TRUE "), log::add));
    assertThat(log)
        .containsExactly("IC13 person1Id=4 person2Id=5", "IC13 -> {shortestPathLength=2}");
    assertThat(PrintingBackend.around(backend, Map.of("printQueryNames", "false"), log::add))
        .isSameAs(backend);
  }
}
