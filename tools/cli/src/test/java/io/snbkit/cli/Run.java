package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command in this process. */
record Run(int exitCode, String out, String err) {
  static Run of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Run(exitCode, out.toString(), err.toString());
  }

  /** Runs a line in which no argument holds a space. */
  static Run line(String line) {
    return of((Object[]) line.split(" "));
  }

  Run expect(int code) {
    assertThat(exitCode).as("the exit code after: %s%s", out, err).isEqualTo(code);
    assertThat(out + err).doesNotContain("\tat ");
    return this;
  }
}
