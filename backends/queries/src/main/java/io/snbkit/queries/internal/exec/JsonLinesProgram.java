package io.snbkit.queries.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.process.LastLines;
import io.snbkit.files.process.ProcessTree;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.statements.JsonText;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A running program that answers each line of JSON with one. */
final class JsonLinesProgram implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(2);
  // This is shorter than the time that a command has for its report after Ctrl-C.
  private static final Duration GRACE_AT_EXIT = Duration.ofSeconds(5);

  // An engine may write a checkpoint when it closes.
  private static final Duration TIME_TO_END = Duration.ofSeconds(30);

  private final String address;
  private final Secrets secrets;
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;
  private final LastLines errors;
  private final Thread errorReader;
  private final Thread atExit = new Thread(() -> killIfBusyFor(GRACE_AT_EXIT));
  private volatile @Nullable Object pendingRequest;

  JsonLinesProgram(ShellCommand command, String address) {
    this.address = address;
    secrets = command.secrets();
    try {
      process = command.builder().start();
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    }
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
    errors = new LastLines(secrets, line -> System.err.println(line));
    errorReader = Futures.daemons("snbkit-exec-errors").newThread(this::readErrors);
    errorReader.start();
    changeHooks(() -> Runtime.getRuntime().addShutdownHook(atExit));
  }

  private static void changeHooks(Runnable change) {
    try {
      change.run();
    } catch (IllegalStateException e) {
      // The JVM is ending already.
    }
  }

  /** A program that hangs would not see its input end, and would keep its files locked. */
  void killIfBusyFor(Duration grace) {
    Object request = pendingRequest;
    if (request != null) {
      ProcessTree.await(() -> !request.equals(pendingRequest), grace);
      killIfBusyWith(request);
    }
  }

  private void killIfBusyWith(Object request) {
    if (request.equals(pendingRequest)) {
      ProcessTree.kill(process);
    }
  }

  private void readErrors() {
    try {
      process.errorReader(UTF_8).lines().forEach(errors);
    } catch (UncheckedIOException e) {
      // A kill closes the stream.
    }
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Sends a request, and returns its answer unless that is an error. */
  Map<?, ?> ask(Map<String, Object> request, Failures.Sent sent) {
    String line = exchange(request, sent);
    if (!(JsonText.read(line).orElse(null) instanceof Map<?, ?> answer)) {
      // The real answer may still come, and would be taken for that of the next request.
      ProcessTree.kill(process);
      throw wrongAnswer(
          sent, line, "print one JSON object for each request, and all else to standard error");
    }
    Object error = answer.get("error");
    if (error != null) {
      String text =
          Display.cut(secrets.hide(error.toString().strip().replaceAll("\\s*\\R\\s*", " ")));
      throw Failures.inDoubt(sent, ErrorCode.INTERNAL, address + " answered: " + text, null);
    }
    return answer;
  }

  SnbException wrongAnswer(Failures.Sent sent, String line, String remedy) {
    String problem = "it printed %s; %s".formatted(Display.value(secrets.hide(line)), remedy);
    return Failures.unreadable(sent, address, new InternalException(problem));
  }

  private String exchange(Map<String, Object> request, Failures.Sent sent) {
    Object token = new Object();
    try (Cancellation.Registration unused =
        Cancellation.current().onRequest(() -> killIfStillBusy(token))) {
      pendingRequest = token;
      requests.write(JsonText.write(request) + "\n");
      requests.flush();
      String line = answers.readLine();
      while (line != null && line.isBlank()) {
        line = answers.readLine();
      }
      if (line != null) {
        return line;
      }
    } catch (IOException e) {
      // The pipe has broken, and the program's last words say more than that.
    } finally {
      pendingRequest = null;
    }
    ProcessTree.await(() -> !process.isAlive() && !errorReader.isAlive(), GRACE);
    String end =
        process.isAlive() ? "closed its output" : "ended with the code " + process.exitValue();
    ProcessTree.kill(process);
    throw Failures.unanswered(sent, address, new IOException("it %s: %s".formatted(end, errors)));
  }

  /** The protocol cannot cancel a request, and a program that hangs would block all later ones. */
  private void killIfStillBusy(Object token) {
    CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS)
        .execute(() -> killIfBusyWith(token));
  }

  /** Ends the program's input, and kills a program that then goes on. */
  @Override
  public void close() {
    boolean busy = pendingRequest != null;
    try {
      if (!busy) {
        requests.close();
      }
    } catch (IOException e) {
      // The program has ended already.
    }
    ProcessTree.await(() -> !process.isAlive(), busy ? Duration.ZERO : TIME_TO_END);
    ProcessTree.kill(process);
    changeHooks(() -> Runtime.getRuntime().removeShutdownHook(atExit));
  }
}
