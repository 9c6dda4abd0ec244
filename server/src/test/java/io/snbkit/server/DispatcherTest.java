package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DispatcherTest {
  private static boolean staysOnTheCallingThread(OperationType type, boolean readsWithoutBlocking) {
    return outcome(type, readsWithoutBlocking, Thread::currentThread) == Thread.currentThread();
  }

  private static Object outcome(
      OperationType type, boolean readsWithoutBlocking, Supplier<Object> answer) {
    try (Dispatcher dispatcher = dispatcher(readsWithoutBlocking, answer)) {
      return outcome(dispatcher, type);
    }
  }

  private static Dispatcher dispatcher(boolean readsWithoutBlocking, Supplier<Object> answer) {
    Backend answering = FakeBackends.answering(operation -> answer.get());
    Backend backend =
        new Backend() {
          @Override
          public <R> R execute(Operation<R> operation) {
            return answering.execute(operation);
          }

          @Override
          public boolean readsWithoutBlocking() {
            return readsWithoutBlocking;
          }
        };
    return new Dispatcher(backend, ServerOptions.DEFAULT);
  }

  private static Object outcome(Dispatcher dispatcher, OperationType type) {
    CompletableFuture<Object> outcome = new CompletableFuture<>();
    dispatcher.execute(
        type,
        () -> Examples.operation(type),
        new Reply<>() {
          @Override
          public void onAbandoned(Runnable action) {}

          @Override
          public void succeed(Object result) {
            outcome.complete(result);
          }

          @Override
          public void fail(SnbException failure) {
            outcome.complete(failure);
          }
        });
    return outcome.join();
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void atFirstOnlyShortReadsOfANonBlockingBackendStayOnTheLoop(OperationType type) {
    assertThat(staysOnTheCallingThread(type, true)).isEqualTo(type.name().startsWith("IS"));
    assertThat(staysOnTheCallingThread(type, false)).isFalse();
  }

  @Test
  void aBackendsBugStillGetsAnAnswer() {
    assertThat(outcome(OperationType.IC1, true, () -> null)).isInstanceOf(InternalException.class);
    assertThat(outcome(OperationType.IU1, true, () -> null)).isInstanceOf(InternalException.class);
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      int port = taken.getLocalPort();
      for (ServerOptions options :
          List.of(
              ServerOptions.DEFAULT.withPorts(port, 0), ServerOptions.DEFAULT.withPorts(0, port))) {
        assertThatThrownBy(() -> SnbServer.start(FakeBackends.canned(), options))
            .isInstanceOf(InvalidArgumentException.class)
            .hasMessageContaining("127.0.0.1:" + port);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"IC8, true, true", "IC8, false, false", "IC14, true, false", "IU2, true, false"})
  void aComplexReadThatHasBeenQuickStaysToo(
      OperationType type, boolean readsWithoutBlocking, boolean stays) {
    try (Dispatcher dispatcher = dispatcher(readsWithoutBlocking, Thread::currentThread)) {
      assertThat(
              IntStream.range(0, 2000)
                  .anyMatch(call -> outcome(dispatcher, type) == Thread.currentThread()))
          .isEqualTo(stays);
    }
  }
}
