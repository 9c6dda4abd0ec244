package io.snbkit.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;

/**
 * A change to a pack's SQL, as a resource such as {@code wrong-variants.txt} describes it.
 *
 * @param lines those below the title, each of which starts with a mark
 */
public record PlantedChange(String title, List<String> lines) {
  public static List<PlantedChange> read(String resource) throws IOException {
    String file =
        Files.readString(TestPaths.inCheckout("dev/system-tests/src/test/resources/" + resource));
    return Arrays.stream(file.split("\n\n"))
        .skip(1)
        .map(entry -> entry.lines().toList())
        .map(entry -> new PlantedChange(entry.get(0), entry.subList(1, entry.size())))
        .toList();
  }

  /** Returns the title's first word, which names the file to change. */
  public String subject() {
    return title.substring(0, title.indexOf(' '));
  }

  /** Returns the text of the lines that start with this mark. */
  public List<String> marked(String mark) {
    return lines.stream()
        .filter(line -> line.startsWith(mark))
        .map(line -> line.substring(mark.length()).strip())
        .toList();
  }

  /** Fails the test if the SQL no longer has a text that is to be replaced. */
  public String applyTo(String original) {
    String sql = original.replaceAll("--.*", "").replaceAll("\\s+", " ");
    List<String> before = marked("-");
    List<String> after = marked("+");
    assertThat(before).as(title).isNotEmpty().hasSameSizeAs(after);
    for (int i = 0; i < before.size(); i++) {
      assertThat(sql).as(title).contains(before.get(i));
      sql = sql.replace(before.get(i), after.get(i));
    }
    return sql;
  }

  @Override
  public String toString() {
    return title;
  }
}
