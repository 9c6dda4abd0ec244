package io.snbkit.audit.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.audit.internal.Jvm;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A server to measure against, in a JVM of its own. It ends when its standard input does, so it
 * cannot outlive this process.
 */
public final class PeerProcess implements AutoCloseable {
  private static final String READY = "ready ";
  private static final String JIT = "jit ";
  private static final int STOP_SECONDS = 10;

  private final Process process;
  private final BufferedReader output;
  private final List<String> addresses;

  /** Returns once {@code main} has called {@link #serve}. */
  public PeerProcess(Class<?> main, String... arguments) throws IOException {
    List<String> words = Stream.concat(Stream.of(main.getName()), Stream.of(arguments)).toList();
    process = new ProcessBuilder(Jvm.command(words)).redirectErrorStream(true).start();
    output = process.inputReader(UTF_8);
    addresses = List.of(awaitLine(READY).split(" "));
  }

  /** The server's JVM calls this to announce its addresses. It returns when it is time to end. */
  public static void serve(String... addresses) throws IOException {
    System.out.println(READY + String.join(" ", addresses));
    while (System.in.read() >= 0) {
      System.out.println(JIT + ownJitMillis());
    }
  }

  static long ownJitMillis() {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    return jit != null && jit.isCompilationTimeMonitoringSupported()
        ? jit.getTotalCompilationTime()
        : 0;
  }

  private String awaitLine(String prefix) throws IOException {
    String first = null;
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.startsWith(prefix)) {
        return line.substring(prefix.length());
      }
      first = first == null || line.contains("Exception in thread") ? line : first;
    }
    throw new IOException(first == null ? "it has ended" : Display.cut(first));
  }

  public String address(int index) {
    return addresses.get(index);
  }

  /** Asks the server how long its compilers have worked so far. */
  long jitMillis() {
    try {
      process.getOutputStream().write('?');
      process.getOutputStream().flush();
      return Long.parseLong(awaitLine(JIT));
    } catch (IOException e) {
      throw lost(e);
    }
  }

  static UnavailableException lost(IOException cause) {
    return new UnavailableException(
        "the server to measure against does not run (%s)".formatted(Failures.reason(cause)), cause);
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  @Override
  public void close() throws IOException {
    try {
      process.getOutputStream().close();
      process.waitFor(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      process.destroyForcibly();
    }
  }
}
