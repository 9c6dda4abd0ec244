package io.snbkit.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MaskedLinesTest {
  @Test
  void whatADbPrintsShowsNoPasswordEvenInPieces() {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream shown = new ByteArrayOutputStream();
    System.setErr(new PrintStream(shown, true, UTF_8));
    try {
      AccessOptions.divertOutput(Map.of("password", "hunter2"));
      System.out.print("logging in with hun");
      System.out.println("ter2");
      System.err.println("refused hunter2");
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
    assertThat(shown.toString(UTF_8).lines()).containsExactly("logging in with ***", "refused ***");
  }
}
