package io.snbkit.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.secrets.Secrets;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Masks what a vendor's code prints. It holds each line back until its end, to see a secret whole.
 */
final class MaskedLines extends OutputStream {
  private final PrintStream out;
  private final Secrets secrets;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  MaskedLines(PrintStream out, Secrets secrets) {
    this.out = out;
    this.secrets = secrets;
  }

  @Override
  public synchronized void write(int value) {
    line.write(value);
    if (value == '\n' || value == '\r') {
      passOn();
    }
  }

  /** Passes on a last line that has no end, and leaves the stream below open. */
  @Override
  public synchronized void close() {
    passOn();
  }

  private void passOn() {
    out.print(secrets.hide(line.toString(UTF_8)));
    out.flush();
    line.reset();
  }
}
